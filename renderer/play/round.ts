import { type ReadonlySignal, type Signal, batch, signal } from '@preact/signals'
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
  /** A press has cut short what is only for show. */
  skipped?(): void
}

/**
 * What a round shows: a state that moves on with time and with moves. A `Session` is one; the others
 * are in `sources.ts`. The player moves through `Round.play`, and a script or a bot through `perform`.
 */
export type Source = Pick<
  Session,
  'mode' | 'opening' | 'state' | 'time' | 'moveCount' | 'advance' | 'play'
>

/** How the time spent watching becomes game time, and back. */
export interface Clock {
  /** Those that it counts down, if it does. */
  readonly seconds: number | null
  toGame(watch: number): number
  toWatch(game: number): number
}

const EVEN: Clock = { seconds: null, toGame: (time) => time, toWatch: (time) => time }

interface Wait {
  /** The game time at which it ends, as far as is known by now. */
  readonly end: () => number
  readonly resolve: () => void
}

/** A source played on a board by a clock: move → source → events → board and listeners. */
export class Round<S extends Source = Session> {
  readonly view: BoardView
  readonly state: Signal<State>
  /** The score as it counts up. */
  readonly shownScore: Signal<number>
  /** Whole seconds left, or `null` if untimed. */
  readonly secondsLeft = signal<number | null>(null)
  readonly paused: Signal<boolean>
  readonly #loop: FrameLoop
  readonly #listeners = new Set<Listener>()
  #session: S
  #clock: Clock
  #waits: Wait[] = []
  readonly #playersTurn = signal(true)
  #count = { from: 0, at: -Infinity }
  #overAt = Infinity
  #busyUntil = -Infinity
  #closed = false

  /** A source with no time in it starts with its opening. */
  constructor(session: S, clock = EVEN, paused = false) {
    const { state, opening, time, moveCount } = session
    const fresh = time === 0 && moveCount === 0
    this.#session = session
    this.#clock = clock
    this.view = new BoardView(state)
    this.state = signal(state)
    this.shownScore = signal(state.score)
    this.paused = signal(paused && !state.over)
    const start = clock.toWatch(fresh ? (opening[0]?.at ?? 0) : time)
    this.#loop = new FrameLoop(start, (watch) => {
      const time = this.time
      const next = this.#frame(time)
      return next === Infinity ? null : next <= time ? watch : this.#clock.toWatch(next)
    })
    if (state.over) this.#overAt = time
    this.#countDown()
    void this.view.ready.then(() => {
      if (this.#closed) return
      if (fresh) this.#take(opening)
      else if (this.view.scene.grand && !state.over) this.view.scene.greet(this.time)
      if (!this.paused.value) this.#loop.start()
    })
  }

  /** A game that goes on from the end of its replay, against its deal's clock. */
  static of(replay: Replay, paused = false, undone: readonly Move[] = []): Round {
    const { seconds } = replay.deal.options
    return new Round(Session.resume(replay, undone), { ...EVEN, seconds }, paused)
  }

  get session(): S {
    return this.#session
  }

  /** The game time on screen. It runs on after the game is over, while the last effects fade. */
  get time(): number {
    return this.#clock.toGame(this.#loop.time)
  }

  /** Whether the player can move at all. */
  get live(): boolean {
    return (
      this.#playersTurn.peek() &&
      this.#loop.running &&
      this.time >= 0 &&
      !this.session.state.over &&
      this.secondsLeft.peek() !== 0
    )
  }

  /** The deal is dropping in, and the player can move as soon as it has. */
  get dealing(): boolean {
    return this.#playersTurn.peek() && this.#loop.running && this.time < 0
  }

  /** While it is not, the board is a script's or a bot's, or nobody's. */
  get playersTurn(): ReadonlySignal<boolean> {
    return this.#playersTurn
  }

  setPlayersTurn(theirs: boolean): void {
    this.view.grid.element.ariaReadOnly = String(!theirs)
    if (!theirs) this.view.letGo()
    this.#playersTurn.value = theirs
    this.#loop.wake()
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

  /** A move of a script or a bot, whoever's turn it is. One that the rules refuse does nothing. */
  perform(move: Move): void {
    this.change((session) => {
      const played = session.play(move)
      return played.ok ? played.value : []
    })
  }

  /** Shows what comes of doing something to the source. */
  change(act: (session: S) => readonly GameEvent[]): void {
    this.wake()
    this.#take(act(this.session))
  }

  /**
   * Settles when the gems are still, and so much game time has passed. After a cut or once the round
   * is closed it never does, so a script that waits on it stops there.
   */
  rest(milliseconds = 0): Promise<void> {
    this.wake()
    const until = this.time + milliseconds
    return this.#wait(() => Math.max(until, this.view.scene.movingUntil))
  }

  /** The same, when the last effect has gone too. */
  faded(): Promise<void> {
    this.wake()
    return this.#wait(() => this.view.scene.busyUntil)
  }

  /** Jumps to another source or time. What the source does up to `time` is seen, and not heard. */
  cut(session: S, clock = EVEN, time = session.time): void {
    const { view } = this
    this.#loop.wake()
    this.#loop.time = clock.toWatch(time)
    this.#session = session
    this.#clock = clock
    this.#waits = []
    this.#count.at = this.#busyUntil = -Infinity
    this.#overAt = session.state.over ? time : Infinity
    view.letGo()
    view.reset(session.state)
    view.apply(session.advance(time), session.state)
    view.draw(time)
    this.state.value = session.state
  }

  skipShow(): void {
    for (const listener of this.#listeners) listener.skipped?.()
  }

  /** Keeps the grid marked busy for a while, of real time, in which not every move would be taken. */
  stayBusy(milliseconds: number): void {
    this.#busyUntil = this.time + milliseconds * this.#loop.speed
  }

  undo(this: Round): void {
    this.change((session) => (this.live ? session.undo() : []))
  }

  redo(this: Round): void {
    this.change((session) => (this.live ? session.redo() : []))
  }

  end(this: Round): void {
    this.#take(this.session.end())
    this.#finish()
  }

  /** For a game that needs no more moves: shows its last board at once. */
  skipToEnd(this: Round): void {
    this.session.settle()
    this.cut(this.session, this.#clock, this.time)
  }

  pause(): void {
    this.wake()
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
    const { seconds } = this.#clock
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
    this.view.apply(events, state)
    batch(() => {
      this.state.value = state
      for (const listener of this.#listeners) listener.events?.(events, this.time)
    })
  }

  #finish(): void {
    this.#overAt = Infinity
    for (const listener of this.#listeners) listener.over?.()
  }

  #wait(end: () => number): Promise<void> {
    return new Promise((resolve) => this.#waits.push({ end, resolve }))
  }

  /** Gives the game time of the next frame that is needed. */
  #frame(time: number): number {
    this.#advance()
    const { score, settled, due } = this.session.state
    const counted = progress(time, this.#count.at, COUNT_MS)
    this.shownScore.value = Math.round(
      this.#count.from + (score - this.#count.from) * easeOut(counted),
    )
    const ended = settled ? this.#waits.filter(({ end }) => end() <= time) : []
    this.#waits = this.#waits.filter((wait) => !ended.includes(wait))
    for (const { resolve } of ended) resolve()
    const busy = counted < 1 || time < this.#busyUntil || ended.length > 0
    this.view.draw(time, !settled || busy || this.#waits.length > 0)
    const wanted = [...this.#listeners].map((listener) => listener.frame?.(time) ?? null)
    if (time >= this.#loop.limit) return Infinity
    if (this.view.isBusy(time) || busy) return time
    if (time >= this.#overAt) this.#finish()

    const nextSecond = this.secondsLeft.peek() ? (Math.floor(time / 1000) + 1) * 1000 : null
    const waits = settled ? this.#waits.map(({ end }) => end()) : []
    const times = [due, nextSecond, this.#overAt, ...wanted, ...waits]
    return Math.min(...times.map((each) => each ?? Infinity))
  }
}
