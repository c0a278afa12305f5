import type {
  Attempt,
  DuelView,
  Tried,
  KnownGame,
  Position,
  Hint,
  HintedReplay,
  Review,
  Measured,
  Medal,
  Solution,
  Targets,
} from 'gemfall-core/internal/engine'
import type { LevelDraft, LevelFile, Mistake } from 'gemfall-core/internal/formats'
import type { Deal, DuelBot, Replay, SharedGame } from 'gemfall-core/internal/game'
import type {
  Answers,
  FoundMiss,
  Puzzle,
  PuzzlePosition,
  Refutation,
} from 'gemfall-core/internal/puzzles'
import type { State, Swap } from 'gemfall-core/internal/rules'
import type { LevelOrder } from 'gemfall-core/internal/workshop'

export interface SearchOrder {
  readonly position: Position
  /** Games found earlier. One that passes through the position is kept unless a better is found. */
  readonly known: readonly KnownGame[]
  /** By `Date.now()`, so that the time a worker takes to start counts too. */
  readonly until: number
  readonly lane: number
  readonly lanes: number
}

/** What each job is given, what it tells on the way, and what it answers. */
export interface Jobs {
  hint: { input: { deal: Deal; state: State; at: number }; news: never; output: Hint | null }
  par: { input: Deal; news: never; output: KnownGame }
  search: { input: SearchOrder; news: Solution; output: Solution }
  attempt: { input: Attempt; news: never; output: Tried }
  targets: { input: Deal; news: never; output: Targets | null }
  bot: { input: { deal: Deal; bot: Medal }; news: never; output: SharedGame }
  duelSwap: { input: { bot: DuelBot; view: DuelView }; news: never; output: Swap }
  answers: { input: Puzzle; news: never; output: Answers }
  refute: { input: { puzzle: Puzzle; position: PuzzlePosition }; news: never; output: Refutation }
  misses: { input: HintedReplay; news: never; output: FoundMiss[] }
  review: { input: Replay; news: number; output: Review }
  mistakes: { input: LevelDraft; news: never; output: Mistake[] }
  measure: { input: LevelDraft; news: number; output: Measured }
  stars: { input: LevelDraft; news: number; output: LevelFile }
  generate: { input: LevelOrder; news: number; output: LevelFile }
}

export type JobName = keyof Jobs

export interface Order<Name extends JobName> {
  readonly name: Name
  readonly input: Jobs[Name]['input']
}

export type Reply<Name extends JobName> =
  | { readonly kind: 'news'; readonly news: Jobs[Name]['news'] }
  | { readonly kind: 'done'; readonly output: Jobs[Name]['output'] }
