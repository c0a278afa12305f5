import { type Signal, batch, signal } from '@preact/signals'
import { tileAt } from 'gemfall-core/internal/board'
import { type Replay, Session } from 'gemfall-core/internal/game'
import type { GameEvent, Move, Refusal, State } from 'gemfall-core/internal/rules'
import { BoardView } from '../board/board-view.ts'
import { easeOut, progress } from '../board/easing.ts'
import { FrameLoop } from '../board/frame-loop.ts'

const COUNT_MS = 260
export const COUNTDOWN_SECONDS = 5

/** What the parts of a game on screen may want to hear. */
export interface Listener {
  events?(events: readonly GameEvent[], time: number): void
  /** The player has made this move, in that state. It is not heard for a redo. */
  played?(move: Move, before: State): void
  refused?(refusal: Refusal, move: Move): void
  /** May give a game time at which it needs a frame. */
  frame?(time: number): number | null
  /** The game is over, and its last event has been shown. */
  over?(): void
}

/** A session played in real time on a board: input → move → session → events → board and listeners. */
export class Round {
  readonly session: Session
  readonly view: BoardView
  readonly state: Signal<State>
  /** The score as it counts up. */
  readonly shownScore: Signal<number>
  /** Whole seconds left, or `null` if untimed. */
  readonly secondsLeft = signal<number | null>(null)
  readonly paused: Signal<boolean>
  readonly #loop: FrameLoop
  readonly #listeners = new Set<Listener>()
  #count = { from: 0, at: -Infinity }
  #overAt = Infinity
  #busyUntil = -Infinity
  #closed = false

  /** A replay with no time in it starts with the deal dropping in. */
  constructor(replay: Replay, paused: boolean, undone: readonly Move[] = []) {
    this.session = Session.resume(replay, undone)
    const { state, opening, time } = this.session
    const fresh = time === 0 && replay.moves.length === 0
    this.view = new BoardView(state.board)
    this.state = signal(state)
    this.shownScore = signal(state.score)
    this.paused = signal(paused && !state.over)
    this.#loop = new FrameLoop(fresh ? (opening[0]?.at ?? 0) : time, (now) => this.#frame(now))
    if (state.over) this.#overAt = time
    this.#countDown()
    void this.view.ready.then(() => {
      if (this.#closed) return
      if (fresh) this.#take(opening)
      if (!this.paused.value) this.#loop.start()
    })
  }

  /** The game time on screen. It runs on after the game is over, while the last effects fade. */
  get time(): number {
    return this.#loop.time
  }

  /** Whether a move can be made at all. */
  get live(): boolean {
    return (
      this.#loop.running &&
      this.time >= 0 &&
      !this.session.state.over &&
      this.secondsLeft.peek() !== 0
    )
  }

  setSpeed(speed: number): void {
    this.#loop.wake()
    this.#loop.speed = speed
  }

  /** While it is held, the deal drops in but game time does not pass 0. */
  holdClock(held: boolean): void {
    this.#loop.wake()
    this.#loop.limit = held ? 0 : Infinity
  }

  /** Gives a function that stops listening. */
  listen(listener: Listener): () => void {
    this.#listeners.add(listener)
    return () => void this.#listeners.delete(listener)
  }

  /** Brings the rules up to the time on screen, and asks for a frame. Input starts with this. */
  wake(): void {
    this.#loop.wake()
    this.#advance()
  }

  play(move: Move): Refusal | null {
    this.wake()
    if (!this.live) return 'over'
    const { scene } = this.view
    const [grabbed, other] =
      move.kind === 'swap'
        ? [move.from, move.to].map((cell) => tileAt(this.session.state.board, cell))
        : []
    // A swap back is not a move, so only the scene knows that those two tiles are moving.
    const knocking = [grabbed, other].some((tile) => tile && scene.isMoving(tile.id, this.time + 1))
    const before = this.session.state
    const played = knocking ? ({ ok: false, error: 'moving' } as const) : this.session.play(move)
    if (played.ok) {
      for (const listener of this.#listeners) listener.played?.(move, before)
      this.#take(played.value)
      return null
    }
    if (played.error === 'no-match' && grabbed && other)
      this.view.swapBack(grabbed.id, other.id, this.time)
    if (played.error === 'fixed' && move.kind === 'swap') this.view.strain(move, this.time)
    for (const listener of this.#listeners) listener.refused?.(played.error, move)
    return played.error
  }

  /** Keeps the grid marked busy for a while in which not every move would be taken. */
  stayBusy(milliseconds: number): void {
    this.#busyUntil = this.time + milliseconds
  }

  undo(): void {
    this.wake()
    if (this.live) this.#take(this.session.undo())
  }

  redo(): void {
    this.wake()
    if (this.live) this.#take(this.session.redo())
  }

  end(): void {
    this.#take(this.session.end())
    this.#finish()
  }

  /** For a game that needs no more moves: shows its last board at once. */
  skipToEnd(): void {
    this.session.settle()
    const { state } = this.session
    this.view.reset(state.board)
    this.state.value = state
    this.#count = { from: state.score, at: -Infinity }
    this.#overAt = this.time
    this.#loop.wake()
  }

  /** A game that is over is left to run on to its results. */
  pause(): void {
    this.wake()
    if (this.session.state.over) return
    this.#loop.stop()
    this.paused.value = true
  }

  resume(): void {
    this.paused.value = false
    void this.view.ready.then(() => this.#closed || this.paused.value || this.#loop.start())
  }

  close(): void {
    this.#closed = true
    this.#listeners.clear()
    this.#loop.stop()
  }

  #advance(): void {
    this.#take(this.session.advance(this.time))
    this.#countDown()
  }

  #countDown(): void {
    const { seconds } = this.session.deal.options
    if (seconds === null) return
    const left = Math.max(0, seconds - Math.floor(this.session.time / 1000))
    this.view.scene.countdown = left <= COUNTDOWN_SECONDS ? left : null
    this.secondsLeft.value = left
  }

  #take(events: readonly GameEvent[]): void {
    const { state } = this.session
    if (state === this.state.peek() && events.length === 0) return
    if (state.score !== this.state.peek().score)
      this.#count = { from: this.shownScore.peek(), at: this.time }
    this.#overAt = events.find(({ kind }) => kind === 'over')?.at ?? this.#overAt
    this.view.apply(events, state.board)
    batch(() => {
      this.state.value = state
      for (const listener of this.#listeners) listener.events?.(events, this.time)
    })
  }

  #finish(): void {
    this.#overAt = Infinity
    for (const listener of this.#listeners) listener.over?.()
  }

  #frame(time: number): number | null {
    this.#advance()
    const { score, settled, due } = this.session.state
    const counted = progress(time, this.#count.at, COUNT_MS)
    this.shownScore.value = Math.round(
      this.#count.from + (score - this.#count.from) * easeOut(counted),
    )
    const busy = counted < 1 || time < this.#busyUntil
    this.view.draw(time, !settled || busy)
    const wanted = [...this.#listeners].map((listener) => listener.frame?.(time) ?? null)
    if (time >= this.#loop.limit) return null
    if (this.view.isBusy(time) || busy) return time
    if (time >= this.#overAt) this.#finish()

    const nextSecond = this.secondsLeft.peek() ? (Math.floor(time / 1000) + 1) * 1000 : null
    const next = Math.min(
      ...[due, nextSecond, this.#overAt, ...wanted].map((each) => each ?? Infinity),
    )
    return next === Infinity ? null : next
  }
}
