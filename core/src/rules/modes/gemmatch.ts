import { type MatchMode, matchMode } from '../match/ruleset.ts'

export const gemmatch: MatchMode = matchMode(
  {
    version: 1,
    title: 'Gem Match',
    summary: 'Swap any two neighbours to line up three. Two minutes.',
    emblem: { colour: 3, rows: ['3 1 4 2 3', '2 4 * 1 4', '1 2 1 3 2'] },
    defaults: { cols: 8, rows: 8, colours: 4, seconds: 120, specials: true },
  },
  { freeSwaps: true, pointsPerTile: 1, newColours: 3 },
)
