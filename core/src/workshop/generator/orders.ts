// Which level the generator makes for each day, after the journey, and in a series.
import { seedFromText } from '../../base/rng.ts'
import { dayNumber } from '../../progress/days.ts'
import type { Level } from '../../rules/level.ts'

export interface LevelOrder {
  /** Neighbouring seeds give other shapes and other obstacles. */
  readonly seed: number
  /** The share of its tries that `casual` should win, from 0.25 to 0.9. */
  readonly aim: number
  readonly place?: Pick<Level, 'day' | 'endless'>
}

export { FIRST_ENDLESS } from '../../progress/made-levels.ts'

/** A level is fitted on these seeds alone, so that it can be measured on any others. */
export const FITTING_SEEDS = { min: 100_001, max: 101_000 }
/** From Monday to Sunday. */
const WEEK = [0.8, 0.72, 0.63, 0.55, 0.47, 0.4, 0.32]
const A_MONDAY = dayNumber('0001-01-01')
/** As in a region: a gentle start, a small peak, a breather and a big peak. */
const TEETH = [0.72, 0.58, 0.48, 0.4, 0.33, 0.62, 0.47, 0.39, 0.33, 0.27]
const [EASIEST, HARDEST] = [0.9, 0.25]
/** A series has come half way from the one to the other after so many levels. */
const HALF_WAY = 6

/** For a date as `YYYY-MM-DD`. The week grows harder. */
export function dayOrder(day: string): LevelOrder {
  const days = dayNumber(day) - A_MONDAY
  return { seed: days, aim: WEEK.at(days % WEEK.length) ?? EASIEST, place: { day } }
}

/** From `FIRST_ENDLESS` on. */
export function endlessOrder(endless: number): LevelOrder {
  return { seed: endless, aim: TEETH[(endless - 1) % TEETH.length] ?? EASIEST, place: { endless } }
}

/** Counting from 0, each harder than the last, however many are asked for. */
export function seriesOrder(seed: number, index: number): LevelOrder {
  const aim = EASIEST - ((EASIEST - HARDEST) * index) / (index + HALF_WAY)
  return { seed: seedFromText(`series ${seed}`) + index, aim }
}
