import type { Board, Cell } from 'gemfall-core/internal/board'
import type { Hint } from 'gemfall-core/internal/engine'
import type { Mode, Options, State, WaveEvent } from 'gemfall-core/internal/rules'

/** Words about some cells of the board. */
export interface Pointer {
  readonly text: string
  readonly cells: readonly Cell[]
}

/** All that the terminal says in one way for one ruleset, and in another for the next. */
export interface Ruleset {
  howToMove(mode: Mode): string
  rules(mode: Mode, options: Options): readonly string[]
  /** A move as it is typed. */
  readonly example: string
  /** For a move of another ruleset's kind. */
  readonly wrongKind: string
  /** What follows "are not neighbours". */
  reach(mode: Mode): string
  describeWave(wave: WaveEvent): string
  /** Why the game is over, if the board is the reason. */
  describeEnd(state: State): string | null
  describeHint(hint: Hint, board: Board): Pointer
  figures(state: State): readonly string[]
  largest(largest: number): readonly [label: string, value: string]
}
