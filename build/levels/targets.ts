import { LEVELS_IN_REGION, regionOf } from 'gemfall-core/internal/journey'

export const LESSONS = 5
/** The first region has its own line: five lessons, then a first climb. */
const OPENING = [0.98, 0.97, 0.96, 0.96, 0.96, 0.92, 0.85, 0.78, 0.72, 0.62]
/** The mean of each later region. */
const REGION_MEANS = [0.68, 0.55, 0.47, 0.38, 0.3]
/** In log-odds: a gentle teacher, a climb to a small peak, a breather, and a climb to the big one. */
const TEETH = [1.5, 0.5, 0.05, -0.25, -0.55, 0.65, 0, -0.3, -0.55, -0.8]

/** The share of its tries that `casual` should win. */
export function casualTarget(number: number): number {
  const mean = REGION_MEANS[regionOf(number) - 1]
  const place = (number - 1) % LEVELS_IN_REGION
  if (mean === undefined) return OPENING[place] ?? 1
  const odds = (mean / (1 - mean)) * Math.exp((TEETH[place] ?? 0) - 0.05)
  return odds / (1 + odds)
}
