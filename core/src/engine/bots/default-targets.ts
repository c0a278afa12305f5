// Written by build/medal-targets.ts.
import type { Targets } from './medals.ts'

export const DEFAULT_TARGETS: Readonly<Record<string, Targets>> = {
  'gemmatch-8x8x4-120-specials-bots1': { bronze: 1420, silver: 3750, gold: 6000, diamond: 16500 },
  'gemmatch-8x8x4-30moves-specials-bots1': { bronze: 640, silver: 1370, gold: 2190, diamond: 2450 },
  'blitz-8x8x6-60-specials-bots1': { bronze: 2500, silver: 3350, gold: 6000, diamond: 26000 },
  'blitz-8x8x6-30moves-specials-bots1': { bronze: 2550, silver: 3400, gold: 5100, diamond: 6000 },
}

/** Each bot's score on the first seed, by which a test sees that the bots still play as they did. */
export const FIRST_SCORES: Readonly<Record<string, Targets>> = {
  'gemmatch-8x8x4-120-specials-bots1': { bronze: 1885, silver: 4231, gold: 5990, diamond: 16541 },
  'gemmatch-8x8x4-30moves-specials-bots1': {
    bronze: 1080,
    silver: 1948,
    gold: 1915,
    diamond: 2682,
  },
  'blitz-8x8x6-60-specials-bots1': { bronze: 2910, silver: 2300, gold: 4650, diamond: 26070 },
  'blitz-8x8x6-30moves-specials-bots1': { bronze: 2630, silver: 2740, gold: 5960, diamond: 4660 },
}
