import type { Rung } from '../../game/versus.ts'

/** Fitted by bots: from 400, each adds its gap in `npm run bench -- duel`. Nobody's play went into them. */
export const RUNG_RATINGS: Readonly<Record<Rung, number>> = {
  1: 400,
  2: 930,
  3: 1190,
  4: 1500,
  5: 1800,
  6: 1940,
  7: 2050,
  8: 2180,
}
