// Written by build/generate/medal-targets.ts.
import type { Targets } from './medals.ts'

export const DEFAULT_TARGETS: Readonly<Record<string, Targets>> = {
  'gemmatch-8x8x4-120-specials-bots1': { bronze: 1290, silver: 3450, gold: 6800, diamond: 16800 },
  'gemmatch-8x8x4-30moves-specials-bots1': { bronze: 610, silver: 1390, gold: 2100, diamond: 2750 },
  'blitz-8x8x6-60-specials-bots1': { bronze: 2460, silver: 3600, gold: 6500, diamond: 23700 },
  'blitz-8x8x6-30moves-specials-bots1': { bronze: 2500, silver: 3600, gold: 5000, diamond: 6100 },
  'classic-8x8x6-untimed-specials-bots1': {
    bronze: 25500,
    silver: 65000,
    gold: 117000,
    diamond: 350000,
  },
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
  'classic-8x8x6-untimed-specials-bots1': {
    bronze: 26090,
    silver: 17020,
    gold: 109480,
    diamond: 122900,
  },
}
