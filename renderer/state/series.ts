import type { Miss, PastPuzzle, Rush, TrySource } from 'gemfall-core/internal/progress'

export type PastList = 'all' | 'failed' | 'favourites'

/** What a puzzle is a part of, which decides where Next leads. */
export interface Series {
  /** How the puzzle was first come by, if this is a second go. */
  readonly after?: TrySource | undefined
  readonly miss?: Miss | undefined
  readonly rush?: Rush | undefined
  /** What is left of one of the history's lists, from this puzzle on. */
  readonly past?: { readonly list: PastList; readonly left: readonly PastPuzzle[] } | undefined
}
