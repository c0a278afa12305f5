import type { Summary } from './summary.ts'

/** Up to this many games are all drawn. */
const MAX_DOTS = 240
const TREND_POINTS = 40
/** How far a game pulls on the trend: this share of the series, but at least this many games. */
const TREND_SPREAD = 0.06
const LEAST_SPREAD = 1.5

/** `x` runs from 0, the first game, to 1, the last. */
export interface Point {
  readonly x: number
  readonly value: number
}

export interface Dot extends Point {
  readonly game: Summary
}

export interface Series {
  readonly count: number
  readonly low: number
  readonly high: number
  /** In order. Of a long series: an even sample, the two ends, and the lowest and highest game. */
  readonly dots: readonly Dot[]
  readonly trend: readonly Point[]
}

/** A moving average in which nearer games weigh more. */
function trendOf(dots: readonly Dot[]): Point[] {
  const spread = Math.max(TREND_SPREAD, LEAST_SPREAD / dots.length)
  return Array.from({ length: TREND_POINTS }, (_, step) => {
    const x = step / (TREND_POINTS - 1)
    let [sum, weights] = [0, 0]
    for (const dot of dots) {
      const distance = Math.abs(dot.x - x) / spread
      if (distance > 4) continue
      const weight = Math.exp((-distance * distance) / 2)
      sum += weight * dot.value
      weights += weight
    }
    return { x, value: sum / weights }
  })
}

/** One figure of games that come oldest first, or `null` if none of them has it. */
export function seriesOf(
  games: readonly Summary[],
  figure: 'score' | 'accuracy' | ((game: Summary) => number | undefined),
): Series | null {
  const valueOf = typeof figure === 'string' ? (game: Summary) => game[figure] : figure
  const known = games.filter((game) => valueOf(game) !== undefined)
  if (known.length === 0) return null
  const all = known.map((game, index) => ({
    x: known.length === 1 ? 0.5 : index / (known.length - 1),
    value: valueOf(game) ?? 0,
    game,
  }))
  const lowest = all.reduce((least, dot) => (dot.value < least.value ? dot : least))
  const highest = all.reduce((most, dot) => (dot.value > most.value ? dot : most))
  const step = Math.ceil(all.length / MAX_DOTS)
  const always = [lowest, highest, all.at(-1)]
  return {
    count: all.length,
    low: lowest.value,
    high: highest.value,
    dots: all.filter((dot, index) => index % step === 0 || always.includes(dot)),
    trend: trendOf(all),
  }
}

/** Round values for an axis, from 0 to the first that reaches `high`. */
export function axisTicks(high: number): number[] {
  const least = Math.max(1, high / 5)
  const unit = 10 ** Math.floor(Math.log10(least))
  const step = unit * ([1, 2, 5].find((times) => times * unit >= least) ?? 10)
  return Array.from({ length: Math.max(1, Math.ceil(high / step)) + 1 }, (_, index) => index * step)
}
