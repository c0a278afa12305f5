import { type MatchMode, matchMode } from '../match/ruleset.ts'

export const blitz: MatchMode = matchMode(
  {
    version: 1,
    title: 'Blitz',
    defaults: { cols: 8, rows: 8, colours: 6, seconds: 60, specials: true },
  },
  { freeSwaps: false, pointsPerTile: 10, newColours: 0 },
)
