import glicko2 from 'glicko2-lite'

export interface Rating {
  readonly rating: number
  readonly deviation: number
  readonly volatility: number
  /** It still moves far with each puzzle. */
  readonly provisional: boolean
}

/** A rating, and the number of the latest day on which it moved. */
export interface DatedRating extends Rating {
  readonly day: number | null
}

export interface RatedTry {
  /** The puzzle's rating. */
  readonly against: number
  readonly passed: boolean
  readonly day: number
}

/** Below the bank's middle, so that a newcomer's first puzzles teach. */
export const FIRST_RATING: DatedRating = {
  rating: 1000,
  deviation: 350,
  volatility: 0.06,
  provisional: true,
  day: null,
}
const SETTLED_DEVIATION = 110
/** A puzzle's rating is only an estimate. */
const PUZZLE_DEVIATION = 100
/** Each such time without a try is one of Glicko's idle periods, in which the deviation grows. */
const PERIOD_DAYS = 5
const GLICKO_SCALE = 173.7178

export function ratingAfter(before: DatedRating, tried: RatedTry): DatedRating {
  const { rating, deviation, volatility } = before
  const day = Math.max(tried.day, before.day ?? tried.day)
  const idle = Math.floor((day - (before.day ?? day)) / PERIOD_DAYS)
  const grown = Math.sqrt(deviation ** 2 + idle * (volatility * GLICKO_SCALE) ** 2)
  const next = glicko2(rating, Math.min(grown, FIRST_RATING.deviation), volatility, [
    [tried.against, PUZZLE_DEVIATION, Number(tried.passed)],
  ])
  return {
    rating: next.rating,
    deviation: next.rd,
    volatility: next.vol,
    provisional: next.rd > SETTLED_DEVIATION,
    day,
  }
}

export function chanceToPass(rating: number, against: number): number {
  return 1 / (1 + 10 ** ((against - rating) / 400))
}
