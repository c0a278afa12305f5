import { NEW_RATING, type Rating, ratingAgainst } from './rating.ts'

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

export const FIRST_RATING: DatedRating = { ...NEW_RATING, day: null }
/** Each such time without a try is one of Glicko's idle periods, in which the deviation grows. */
const PERIOD_DAYS = 5
const GLICKO_SCALE = 173.7178

export function ratingAfter(before: DatedRating, tried: RatedTry): DatedRating {
  const { deviation, volatility } = before
  const day = Math.max(tried.day, before.day ?? tried.day)
  const idle = Math.floor((day - (before.day ?? day)) / PERIOD_DAYS)
  const grown = Math.sqrt(deviation ** 2 + idle * (volatility * GLICKO_SCALE) ** 2)
  const rested = { ...before, deviation: Math.min(grown, NEW_RATING.deviation) }
  return { ...ratingAgainst(rested, tried.against, Number(tried.passed)), day }
}

export function chanceToPass(rating: number, against: number): number {
  return 1 / (1 + 10 ** ((against - rating) / 400))
}
