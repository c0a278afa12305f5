import { type Result, fail, ok } from '../base/result.ts'
import { type Work, atOnce } from '../base/work.ts'
import { boardToRows } from '../board/rows.ts'
import type { GameEvent } from '../rules/events.ts'
import type { Mode, State, Step } from '../rules/mode.ts'
import { type Move, type Refusal, type TimedMove, isMove } from '../rules/move.ts'
import { RESTORE_MS } from '../rules/timing.ts'
import { type Deal, modeOf, requireDeal, startDeal } from './deal.ts'
import { replayOver } from './growing-replay.ts'
import { MAX_MOVES, type Replay, advance, movesMade } from './replay.ts'

/** A game without end is recorded in stretches of this many moves, so it opens quickly at any age. */
export const STRETCH_MOVES = 5000

/** A game being played: the rules, the time and the record of moves. */
export class Session {
  readonly mode: Mode
  /** The events of the deal itself. */
  readonly opening: readonly GameEvent[]
  #deal: Deal
  #state: State
  #time = 0
  /** The game time at which the present stretch began. */
  #origin = 0
  /** Only ever added to, or replaced. */
  #moves: TimedMove[] = []
  /** The state before each move, in a mode with undo. */
  readonly #past: State[] = []
  #undone: Move[] = []

  /** Throws if the deal's options are out of range. */
  constructor(deal: Deal) {
    requireDeal(deal)
    const { state, events } = startDeal(deal)
    this.#deal = deal
    this.mode = modeOf(deal)
    this.opening = events
    this.#state = state
  }

  /** Carries on from the end of a replay, which must be a legal one, with these moves to redo. */
  static resume(replay: Replay, undone: readonly Move[] = []): Session {
    return atOnce(Session.resuming(replay, undone))
  }

  static *resuming({ deal, moves, end }: Replay, undone: readonly Move[] = []): Work<Session> {
    const session = new Session(deal)
    for (const [index, { at, move }] of moves.entries()) {
      session.advance(at)
      const played = session.play(move)
      if (!played.ok) throw new RangeError(`move ${index + 1} is refused: ${played.error}`)
      yield index / moves.length
    }
    session.advance(end)
    session.#undone = [...undone]
    return session
  }

  /** In a game without end, that of the present stretch. */
  get deal(): Deal {
    return this.#deal
  }

  get state(): State {
    return this.#state
  }

  /** Game time, in whole milliseconds. */
  get time(): number {
    return this.#time
  }

  get moveCount(): number {
    return this.#moves.length
  }

  get canUndo(): boolean {
    return this.#past.length > 0 && !this.#state.over
  }

  get canRedo(): boolean {
    return this.#undone.length > 0 && !this.#state.over
  }

  /** The moves that can be redone, the next one last. */
  get undone(): readonly Move[] {
    return [...this.#undone]
  }

  /** The game so far. Moves that were undone are not in it. */
  replay(): Replay {
    return { deal: this.deal, moves: [...this.#moves], end: this.#time - this.#origin }
  }

  /** The same, at a cost that does not grow with the game, until its moves are read. */
  lazyReplay(): Replay {
    return replayOver(this.deal, this.#moves, this.#time - this.#origin)
  }

  /** The moves that `play` would accept now. */
  moves(): readonly Move[] {
    return this.#state.over || this.#full ? [] : this.mode.moves(this.#state, this.#time)
  }

  /** Runs the clock on to `time`. It never runs back, and it stops when the game is over. */
  advance(time: number): readonly GameEvent[] {
    if (typeof time !== 'number') throw new RangeError('advance needs a time in milliseconds')
    if (this.#state.over || Number.isNaN(time) || time < this.#time) return []
    const step = advance(this.mode, this.#state, Math.floor(time))
    const reached = step.events.find(({ kind }) => kind === 'over')?.at ?? Math.floor(time)
    if (!Number.isSafeInteger(reached)) throw new RangeError(`this game never reaches ${time} ms`)
    this.#time = reached
    const events = this.#take(step)
    return this.#full && this.#state.settled ? [...events, ...this.end()] : events
  }

  /** Runs the clock on until no chain is under way. */
  settle(): readonly GameEvent[] {
    const events: GameEvent[] = []
    while (!this.#state.settled && this.#state.due !== null)
      events.push(...this.advance(this.#state.due))
    return events
  }

  /** Plays a move at the present time. */
  play(move: Move): Result<readonly GameEvent[], Refusal> {
    if (!isMove(move)) throw new RangeError('a move is a swap of two cells, or the pick of one')
    if (this.#state.over || this.#full) return fail('over')
    const played = this.mode.play(this.#state, move, this.#time)
    if (!played.ok) return played
    if (this.mode.canUndo) this.#past.push(this.#state)
    this.#undone = []
    if (this.#moves.length >= STRETCH_MOVES) this.#beginStretch()
    this.#moves.push({ at: this.#time - this.#origin, move })
    return ok(this.#take(played.value))
  }

  undo(): readonly GameEvent[] {
    const state = this.canUndo ? this.#past.pop() : undefined
    const last = state && this.#moves.at(-1)
    if (!state || !last) return []
    this.#moves = this.#moves.slice(0, -1)
    this.#undone.push(last.move)
    const { board } = state
    return this.#take({
      state,
      events: [{ kind: 'restore', at: this.#time, duration: RESTORE_MS, board }],
    })
  }

  redo(): readonly GameEvent[] {
    const undone = this.#undone
    const move = undone.at(-1)
    const played = move && this.play(move)
    if (!played?.ok) return []
    this.#undone = undone.slice(0, -1)
    return played.value
  }

  /** End game: the score stands as it is, with no finale. */
  end(): readonly GameEvent[] {
    if (this.#state.over) return []
    const state = { ...this.#state, due: null, settled: true, over: true }
    return this.#take({ state, events: [{ kind: 'over', at: this.#time, duration: 0 }] })
  }

  /** A replay holds no more moves, so the game ends with its last chain. */
  get #full(): boolean {
    return this.#moves.length >= MAX_MOVES
  }

  #beginStretch(): void {
    const { board, score } = this.#state
    const seed = this.mode.seedFrom?.(this.#state)
    if (seed === undefined) return
    const moves = movesMade(this.lazyReplay())
    this.#deal = { ...this.#deal, carried: { moves, score, board: boardToRows(board), seed } }
    this.#moves = []
    this.#origin = this.#time
  }

  #take({ state, events }: Step): readonly GameEvent[] {
    this.#state = state
    return events
  }
}
