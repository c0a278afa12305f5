import { tileAt } from 'gemfall-core/internal/board'
import { atRest } from 'gemfall-core/internal/engine'
import {
  type Mode,
  type Move,
  type Refusal,
  type State,
  cellsOf,
} from 'gemfall-core/internal/rules'
import { BoardView } from '../../board/board-view.ts'
import { FrameLoop } from '../../board/frame-loop.ts'
import type { Playable } from '../../play/controls.ts'
import { playClip, showStill } from '../../replay/clip.ts'

type Listener = Parameters<Playable['listen']>[0]

/** Hears of a move, with a promise that settles when it has been shown to its end. */
export interface Judge {
  played(move: Move, shown: Promise<void>): void
  refused(refusal: Refusal): void
}

/** A position that waits for one move at a time. Its picture moves, and its game time never does. */
export class StillRound implements Playable {
  readonly session: { state: State; readonly mode: Mode; moveCount: number }
  readonly view: BoardView
  readonly #at: number
  readonly #judge: Judge
  readonly #loop: FrameLoop
  readonly #listeners: Listener[] = []
  #stopClip: (() => void) | null = null

  constructor(mode: Mode, state: State, at: number, judge: Judge) {
    this.session = { state, mode, moveCount: 0 }
    this.view = new BoardView(state.board)
    this.#at = at
    this.#judge = judge
    this.#loop = new FrameLoop(at, (time) => {
      this.view.draw(time)
      return this.view.isBusy(time) ? time : null
    })
  }

  get time(): number {
    return this.#loop.time
  }

  get live(): boolean {
    return this.#loop.running
  }

  /** Shows this position, and takes no move. */
  show(state: State): void {
    this.close()
    this.session.state = atRest(state)
    showStill(this.view, state, this.time)
  }

  /** Waits for another move, once the last has come to rest. */
  offerNext(): void {
    const { mode } = this.session
    let { state } = this.session
    while (!state.settled) state = mode.tick(state).state
    this.offer(state)
  }

  /** Waits for a move in this position. */
  offer(state: State): void {
    this.show(state)
    this.#loop.start()

    for (const listener of this.#listeners) listener.events([])
  }

  wake(): void {
    this.#loop.wake()
  }

  /** No second move can follow by mistake, since each is judged first. */
  stayBusy(): void {}

  listen(listener: Listener): void {
    this.#listeners.push(listener)
  }

  play(move: Move): Refusal | null {
    if (!this.live) return 'over'
    this.wake()
    const { mode, state } = this.session
    const played = mode.play(state, move, this.#at)
    if (!played.ok) {
      const [grabbed, other] = cellsOf(move).map((cell) => tileAt(state.board, cell))
      if (played.error === 'no-match' && grabbed && other)
        this.view.swapBack(grabbed.id, other.id, this.time)
      if (played.error === 'fixed' && move.kind === 'swap') this.view.strain(move, this.time)
      this.#judge.refused(played.error)
      return played.error
    }
    this.close()
    this.session.state = played.value.state
    this.session.moveCount++
    const shown = new Promise<void>((resolve) => {
      this.#stopClip = playClip(this.view, { mode, state, at: this.#at, moves: [move] }, resolve)
    })
    this.#judge.played(move, shown)
    return null
  }

  close(): void {
    this.#loop.stop()
    this.#stopClip?.()
    this.#stopClip = null
    this.view.select(null)
    this.view.scene.lit = new Set()
  }
}
