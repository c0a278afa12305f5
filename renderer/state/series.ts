import type { Miss, Rush, TrySource } from 'gemfall-core/internal/progress'

/** What a puzzle is a part of, which decides where Next leads. */
export interface Series {
  /** How the puzzle was first come by, if this is a second go. */
  readonly after?: TrySource | undefined
  readonly miss?: Miss | undefined
  readonly rush?: Rush | undefined
}
