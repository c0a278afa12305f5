import type { Rng } from '../../../base/rng.ts'
import { COLOURS } from '../../../board/board.ts'
import { points } from './grid.ts'

/**
 * The weights are fitted to a player who looks one move ahead, and a search can afford to want more.
 */
export interface Style {
  /** More weight for the score and the saved colour. */
  readonly thrift: number
  /** For the second colour. */
  readonly ambition: number
  /** For the score and every group as it lies, which suits a board with many middling groups in it. */
  readonly greed: number
}

export const NO_STYLE: Style = { thrift: 0, ambition: 0, greed: 0 }

/** What a pass aims at. */
export interface Plan extends Style {
  /** All seven colours: the one to save up first, then the second, then the rest. */
  readonly order: readonly number[]
  /** What an empty board counts for, if less than its bonus. */
  readonly bonus?: number
  /** A seed for likings of its own, move by move. */
  readonly whims?: number
}

export function coloursIn(counts: readonly number[]): number {
  return counts.filter((count) => count > 0).length
}

/** With few colours a second one can be saved too. With seven, even the first is hard to keep. */
export function usualStyle(counts: readonly number[]): Style {
  const colours = coloursIn(counts)
  return {
    thrift: colours < 7 ? 0.75 : 1.25,
    ambition: colours > 4 ? 0 : colours === 4 ? 0.15 : 0.5,
    greed: 1,
  }
}

/** A style near the usual one, so that a pass over old ground finds something new. */
export function anyStyle(counts: readonly number[], rng: Rng): Style {
  const usual = usualStyle(counts)
  const draw = (): number => rng.below(100) / 100
  return {
    thrift: 2 * usual.thrift * draw(),
    ambition: (usual.ambition + 0.7 * draw()) * (0.3 + draw()),
    greed: 6 * draw() * draw(),
  }
}

/** Every choice of first and second colour, the most promising first. */
export function listOrders(counts: readonly number[]): number[][] {
  const ranked = COLOURS.toSorted((a, b) => counts[b]! - counts[a]!)
  const present = ranked.slice(0, Math.max(2, coloursIn(counts)))
  // Each plan that saves a colour lowers its promise, by more on a small board, where luck counts more.
  const discount = 1 - 1 / Math.sqrt(counts[ranked[0]!]! + 2)
  return present
    .flatMap((first) => {
      let promise = points(counts[first]!)
      return present
        .filter((second) => second !== first)
        .map((second) => ({
          order: [...new Set([first, second, ...ranked])],
          promise: (promise *= discount),
        }))
    })
    .toSorted((a, b) => b.promise - a.promise)
    .map(({ order }) => order)
}
