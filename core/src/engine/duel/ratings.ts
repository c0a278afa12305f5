import type { Rung } from '../../game/versus.ts'

/** Fitted by the bots' games against each other: nobody's play went into them. */
export const RUNG_RATINGS: Readonly<Record<Rung, number>> = {
  1: 600,
  2: 800,
  3: 1000,
  4: 1200,
  5: 1400,
  6: 1600,
  7: 1800,
  8: 2000,
}
