import type { Size } from 'gemfall-core/internal/board'
import type { WaveEvent } from 'gemfall-core/internal/rules'

/** How much is made of a wave, in sound and on the board: 0 is a plain match, and 4 all but a wipe. */
export type Magnitude = 0 | 1 | 2 | 3 | 4

/** The share of the board from which each magnitude starts, largest first. */
const SHARES = [
  [4, 0.8],
  [3, 0.45],
  [2, 0.25],
  [1, 0.11],
] as const
/** On a tiny board three gems are a large share, and still no feat. */
const FEWEST_CELLS = 48

/** A `plain` wave is an opponent's, and stops short of praise. */
export function magnitudeOf(
  { cleared }: WaveEvent,
  { cols, rows }: Size,
  plain = false,
): Magnitude {
  const share = cleared.length / Math.max(FEWEST_CELLS, cols * rows)
  return SHARES.find(([magnitude, least]) => share >= least && (magnitude < 2 || !plain))?.[0] ?? 0
}
