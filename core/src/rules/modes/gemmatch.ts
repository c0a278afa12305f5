import { type MatchMode, matchMode } from '../match/ruleset.ts'

export const gemmatch: MatchMode = matchMode(
  {
    version: 1,
    title: 'Gem Match',
    defaults: { cols: 8, rows: 8, colours: 4, seconds: 120, specials: true },
  },
  { freeSwaps: true, pointsPerTile: 1, newColours: 3 },
)
