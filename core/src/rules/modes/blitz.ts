import { type MatchMode, matchMode } from '../match/ruleset.ts'

export const blitz: MatchMode = matchMode(
  {
    version: 1,
    title: 'Blitz',
    summary: 'Every swap must match. One minute.',
    emblem: { colour: 4, rows: ['5 6 2 4+ 1', '3 5 1 6 2', '4 1! 5 3 6'] },
    defaults: { cols: 8, rows: 8, colours: 6, seconds: 60, specials: true },
  },
  { freeSwaps: false, pointsPerTile: 10, newColours: 0 },
)
