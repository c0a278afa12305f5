import { COLOURS } from '../../board.ts'
import { points } from './grid.ts'
import type { Style } from './judge.ts'

/** What a pass aims at. */
export interface Plan extends Style {
  /** All seven colours: the one to save up first, then the second, then the rest. */
  readonly order: readonly number[]
}

/** Every choice of first and second colour, the most promising first. */
export function listOrders(counts: readonly number[]): number[][] {
  const ranked = COLOURS.toSorted((a, b) => counts[b]! - counts[a]!)
  const present = ranked.slice(0, Math.max(2, counts.filter((count) => count > 0).length))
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
