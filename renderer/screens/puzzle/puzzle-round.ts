import { type Board, findTile, tileAt } from 'gemfall-core/internal/board'
import {
  DEAL_MS,
  type GameEvent,
  type Mode,
  type Move,
  type Refusal,
  type State,
  type Step,
  cellsOf,
} from 'gemfall-core/internal/rules'
import { BoardView } from '../../board/board-view.ts'
import { FrameLoop } from '../../board/frame-loop.ts'
import type { Playable } from '../../play/controls.ts'
import { sound } from '../../sound/index.ts'

const TAKE_BACK_MS = 380

type Listener = Parameters<Playable['listen']>[0]

interface Judge {
  played(move: Move, before: State): void
  refused(refusal: Refusal): void
}

/** A puzzle has no score and its own ending, so the game's points and fanfares are left out. */
function unscored(events: readonly GameEvent[]): GameEvent[] {
  return events
    .filter(({ kind }) => kind !== 'bonus' && kind !== 'over')
    .map((event) => (event.kind === 'wave' ? { ...event, points: 0 } : event))
}

/**
 * A board in real time that, unlike a game's, can be played by the program and put back.
 * Once it is closed its promises never settle, so whatever waits on them stops with it.
 */
export class PuzzleRound implements Playable {
  readonly session: { state: State; readonly mode: Mode; moveCount: number }
  readonly view: BoardView
  /** It is the player's turn. */
  open = false
  readonly #judge: Judge
  readonly #loop: FrameLoop
  readonly #listeners: Listener[] = []
  #waiting: { readonly until: number; readonly resolve: () => void }[] = []
  #busyUntil = -Infinity
  #closed = false

  /** The gems drop in from game time `at`. */
  constructor(mode: Mode, state: State, at: number, judge: Judge) {
    const { board } = state
    this.session = { state, mode, moveCount: 0 }
    this.view = new BoardView(board)
    this.#judge = judge
    this.#loop = new FrameLoop(at, (time) => this.#frame(time))
    void this.view.ready.then(() => {
      if (this.#closed) return
      this.#take({ state, events: [{ kind: 'deal', at, duration: DEAL_MS, board }] })
      this.#loop.start()
    })
  }

  get time(): number {
    return this.#loop.time
  }

  get live(): boolean {
    return this.open && this.#loop.running
  }

  setSpeed(speed: number): void {
    this.wake()
    this.#loop.speed = speed
  }

  wake(): void {
    this.#loop.wake()
  }

  stayBusy(milliseconds: number): void {
    this.#busyUntil = this.time + milliseconds * this.#loop.speed
  }

  listen(listener: Listener): void {
    this.#listeners.push(listener)
  }

  play(move: Move): Refusal | null {
    if (!this.live) return 'over'
    const before = this.session.state
    const refusal = this.#make(move)
    if (!refusal) {
      this.session.moveCount++
      this.#judge.played(move, before)
      return null
    }
    const [grabbed, other] = cellsOf(move).map((cell) => tileAt(before.board, cell))
    if (refusal === 'no-match' && grabbed && other)
      this.view.swapBack(grabbed.id, other.id, this.time)
    this.#judge.refused(refusal)
    return refusal
  }

  /** Makes a move for the player, and waits until it has come to rest. */
  perform(move: Move): Promise<void> {
    this.#make(move)
    return this.rest()
  }

  /** The gems go back to where they were. */
  takeBack(state: State): Promise<void> {
    const { board } = state
    const now = this.session.state.board
    // A special that was made since has no place to go back to.
    const kept: Board = {
      ...now,
      tiles: now.tiles.map((tile) => (tile && findTile(board, tile.id) ? tile : null)),
    }
    this.wake()
    this.view.reset(kept)
    this.#take({
      state,
      events: [{ kind: 'restore', at: this.time, duration: TAKE_BACK_MS, board }],
    })
    return this.rest()
  }

  /** Settles when the gems are still, and so much game time has passed. */
  rest(milliseconds = 0): Promise<void> {
    this.wake()
    return new Promise((resolve) => {
      this.#waiting.push({ until: this.time + milliseconds, resolve })
    })
  }

  close(): void {
    this.#closed = true
    this.#loop.stop()
  }

  #make(move: Move): Refusal | null {
    this.wake()
    const { mode, state } = this.session
    const played = mode.play(state, move, Math.ceil(this.time))
    if (!played.ok) return played.error
    this.#take(played.value)
    return null
  }

  #take({ state, events: all }: Step): void {
    const events = unscored(all)
    this.session.state = state
    this.view.apply(events, state.board)
    this.view.scene.skipCelebration(this.time)
    sound.events(events, this.time, this.view.size)
    for (const listener of this.#listeners) listener.events(events)
  }

  #frame(time: number): number | null {
    const { session, view } = this
    while (!session.state.settled && (session.state.due ?? Infinity) <= time)
      this.#take(session.mode.tick(session.state))
    const moving = !session.state.settled || time < view.scene.movingUntil
    const due = this.#waiting.filter(({ until }) => !moving && until <= time)
    this.#waiting = this.#waiting.filter((each) => !due.includes(each))
    for (const { resolve } of due) resolve()
    const busy = moving || time < this.#busyUntil || this.#waiting.length + due.length > 0
    view.draw(time, busy)
    return busy || view.isBusy(time) ? time : null
  }
}
