import type { Result } from '../base/result.ts'
import type { Board } from '../board/board.ts'
import type { GameEvent } from './events.ts'
import type { Move, Refusal } from './move.ts'
import type { Limits, Options } from './options.ts'

/** What every mode's state has. It is plain data, and is never changed in place. */
export interface State {
  readonly options: Options
  readonly board: Board
  readonly score: number
  /** Of the latest wave. In Collapse, the size of the latest group. */
  readonly combo: number
  /** The largest `combo` so far. */
  readonly largest: number
  /** When `tick` must next be called, or `null` if nothing happens until a move. */
  readonly due: number | null
  /** No chain is under way. */
  readonly settled: boolean
  readonly over: boolean
}

export interface Step<S extends State = State> {
  readonly state: S
  readonly events: readonly GameEvent[]
}

export interface Mode<S extends State = State> {
  /** Of the rules. A change that alters any replay is a new version, and the old one stays. */
  readonly version: number
  readonly title: string
  /** What a move is: a swap with 4 or with 8 neighbours, or the pick of a group. */
  readonly input: 'swap' | 'free-swap' | 'pick'
  readonly canUndo: boolean
  readonly defaults: Options
  readonly limits: Limits
  /** A mode of picks can start from a given board instead of dealing one. */
  start(options: Options, seed: number, board?: Board): Step<S>
  /** Exactly the moves that `play` accepts at that time, each group or pair of cells once. */
  moves(state: S, at: number): readonly Move[]
  play(state: S, move: Move, at: number): Result<Step<S>, Refusal>
  /** What happens at `state.due`. */
  tick(state: S): Step<S>
}
