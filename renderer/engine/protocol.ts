import type { Deal } from '../../core/src/deal.ts'
import type { State } from '../../core/src/mode.ts'
import type { Replay } from '../../core/src/replay.ts'
import type { Review } from '../../core/src/review/index.ts'
import type { Line } from '../../core/src/review/lines.ts'
import type { Puzzle, Solution } from '../../core/src/solver/collapse/index.ts'
import type { RatedSwap } from '../../core/src/solver/match/index.ts'

export interface SearchOrder {
  readonly puzzle: Puzzle
  /** Games found earlier. One that passes through the position is kept unless a better is found. */
  readonly known: readonly Line[]
  /** By `Date.now()`, so that the time a worker takes to start counts too. */
  readonly until: number
  readonly lane: number
  readonly lanes: number
}

/** What each job is given, what it tells on the way, and what it answers. */
export interface Jobs {
  swap: { input: { deal: Deal; state: State; at: number }; news: never; output: RatedSwap | null }
  par: { input: Deal; news: never; output: Line }
  search: { input: SearchOrder; news: Solution; output: Solution }
  review: { input: Replay; news: number; output: Review }
}

export type JobName = keyof Jobs

export interface Order<Name extends JobName> {
  readonly name: Name
  readonly input: Jobs[Name]['input']
}

export type Reply<Name extends JobName> =
  | { readonly kind: 'news'; readonly news: Jobs[Name]['news'] }
  | { readonly kind: 'done'; readonly output: Jobs[Name]['output'] }
