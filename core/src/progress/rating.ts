// The one rating, Glicko-2, of puzzles and of duels.
import glicko2 from 'glicko2-lite'

export interface Rating {
  readonly rating: number
  readonly deviation: number
  readonly volatility: number
  /** It still moves far with each result. */
  readonly provisional: boolean
}

/** Below the middle of the puzzles, so that a newcomer's first ones teach. */
export const NEW_RATING: Rating = {
  rating: 1000,
  deviation: 350,
  volatility: 0.06,
  provisional: true,
}
const SETTLED_DEVIATION = 110
/** A puzzle's rating is only an estimate, and so is a bot's. */
const OPPONENT_DEVIATION = 100

/** `points` is 1 for a win, a half for a draw and 0 for a loss. */
export function ratingAgainst(before: Rating, against: number, points: number): Rating {
  const next = glicko2(before.rating, before.deviation, before.volatility, [
    [against, OPPONENT_DEVIATION, points],
  ])
  return {
    rating: next.rating,
    deviation: next.rd,
    volatility: next.vol,
    provisional: next.rd > SETTLED_DEVIATION,
  }
}
