import type { Result } from '../base/result.ts'
import type { Board, Colour } from '../board/board.ts'
import type { GameEvent } from './events.ts'
import type { Ending, Goal } from './goals.ts'
import type { Level } from './level.ts'
import type { BySide, Duel } from './sides.ts'
import type { Move, Refusal } from './move.ts'
import type { Amount, Limits, Options } from './options.ts'

/** Points fill a bar, and each full bar is a stage. It changes only while the board is still. */
export interface Stage {
  /** From 1. */
  readonly number: number
  /** The scores at which its bar is empty, and full. */
  readonly from: number
  readonly to: number
}

/** What every mode's state has. It is plain data, and is never changed in place. */
export interface State extends Ending {
  readonly options: Options
  readonly board: Board
  /** In a duel, the points that both sides have made. */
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
  readonly stage?: Stage
  /** In a game that ends for want of one: how many swaps there were when the board was last still. */
  readonly swapsOpen?: number
  readonly duel?: Duel
}

export interface Step<S extends State = State> {
  readonly state: S
  readonly events: readonly GameEvent[]
}

/** How a board behaves. Each floor above has a table with an entry for each, and asks no more. */
export type RulesetId = 'match' | 'collapse'

export interface Setup {
  readonly options: Options
  readonly seed: number
  /** A start position, in place of the one that the seed deals. */
  readonly board?: Board
  readonly level?: Level
  /** With a start position: no new gems fall. */
  readonly refill?: false
  readonly goals?: readonly Goal[]
  /** With a start position: the points made before it. */
  readonly score?: number
  /** In a duel: the points that each side starts with. */
  readonly headStart?: BySide<number>
  /** In a duel from a start position: each column's gems to come, the next one first. */
  readonly sight?: readonly (readonly Colour[])[]
}

/** What a mode's own file says of it. */
export interface About {
  /** Of the rules. A change that alters any replay is a new version, and the old one stays. */
  readonly version: number
  readonly title: string
  /** One line of English, for the terminal. */
  readonly summary: string
  /** The gem that stands for it in lists, and a corner of a board that shows what it is like. */
  readonly emblem: { readonly colour: Colour; readonly rows: readonly string[] }
  readonly defaults: Options
}

/** A game on the menu: a ruleset, with its settings and default options. */
export interface Mode<S extends State = State> extends About {
  readonly ruleset: RulesetId
  readonly canUndo: boolean
  /** Two sides take turns. */
  readonly hasSides?: true
  /** For a game without end: the seed that deals on from this still board as the game itself would. */
  seedFrom?(state: S): number
  /** For a game that refuses some boards: the seed that it deals from, in place of the one given. */
  dealtSeed?(setup: Setup): number
  readonly limits: Limits
  /** The amounts of the board that the options screen offers. */
  readonly offered: readonly Extract<Amount, 'cols' | 'rows' | 'colours'>[]
  readonly presets: readonly Pick<Options, 'cols' | 'rows' | 'colours'>[]
  /** Whether a game can start from this position, or this level. */
  accepts(setup: Setup): boolean
  start(setup: Setup): Step<S>
  /** Exactly the moves that `play` accepts at that time, each group or pair of cells once. */
  moves(state: S, at: number): readonly Move[]
  play(state: S, move: Move, at: number): Result<Step<S>, Refusal>
  /** What happens at `state.due`. */
  tick(state: S): Step<S>
}

/** Where the rules come to rest. */
export function settledState(mode: Mode, moving: State): State {
  let state = moving
  while (!state.settled && state.due !== null) state = mode.tick(state).state
  return state
}

/** Whether two moves are one: a swap either way round, or a group by any of its tiles. */
export function haveSameEffect(
  mode: Mode,
  state: State,
  moves: readonly [Move, Move],
  at: number,
): boolean {
  const [a, b] = moves.map((move) => {
    const played = mode.play(state, move, at)
    return played.ok ? played.value.state.board.tiles.map((tile) => tile?.id).join() : null
  })
  return a !== null && a === b
}
