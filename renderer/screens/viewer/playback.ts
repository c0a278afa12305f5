import { type Signal, batch, signal } from '@preact/signals'
import { groupAt, tileAt } from 'gemfall-core/internal/board'
import { type Timeline, modeOf } from 'gemfall-core/internal/game'
import type { Move, State } from 'gemfall-core/internal/rules'
import { BoardView } from '../../board/board-view.ts'
import { FrameLoop } from '../../board/frame-loop.ts'
import { playClip, showStill } from '../../replay/clip.ts'
import { sound } from '../../sound/index.ts'
import { Pacing } from './pacing.ts'

export const SPEEDS = [0.5, 1, 2, 4] as const

/** No effect lasts longer, so a seek shows all that was on screen, and the end is a still board. */
const EFFECTS_MS = 1200
/** A group is lit this long before it is picked, as it was under the player's pointer. */
const POINTING_MS = 400

/** A replay on a board. `position` is in watching time, which skips long waits. */
export class Playback {
  readonly timeline: Timeline
  readonly view: BoardView
  readonly duration: number
  readonly position = signal(0)
  readonly state: Signal<State>
  /** How many moves have been made. */
  readonly made = signal(0)
  /** Whole seconds of game time. */
  readonly second = signal(0)
  /** The move about to be made, while going move by move. */
  readonly coming = signal<Move | null>(null)
  readonly playing = signal(false)
  readonly speed = signal<number>(1)
  readonly #pacing: Pacing
  readonly #loop = new FrameLoop(0, (position) => this.#frame(position))
  /** The game time up to which the board has been told of events. */
  #told = 0
  #stopClip: (() => void) | null = null

  constructor(timeline: Timeline) {
    this.timeline = timeline
    this.#pacing = new Pacing(timeline)
    this.duration = this.#pacing.toWatch(timeline.replay.end) + EFFECTS_MS
    this.state = signal(timeline.stateBefore(0))
    this.view = new BoardView(this.state.peek().board)
  }

  scoreAt(position: number): number {
    return this.timeline.scoreAt(this.#pacing.toGame(position))
  }

  play(): void {
    const position = this.position.peek()
    this.seek(position < this.duration ? position : 0)
    this.playing.value = true
    this.#loop.start()
  }

  pause(): void {
    this.#loop.stop()
    this.playing.value = false
    sound.stop()
  }

  toggle(): void {
    if (this.playing.peek()) this.pause()
    else this.play()
  }

  setSpeed(speed: number): void {
    this.speed.value = this.#loop.speed = speed
  }

  seek(position: number): void {
    const time = this.#pacing.toGame(position)
    this.#dropClip()
    this.#loop.time = position
    this.#told = time - EFFECTS_MS
    this.view.reset(this.timeline.stateAt(this.#told).board)
    this.#show(position, false)
    this.view.draw(time)
  }

  /** Stops just before a move, counted from 0, and marks it. Past the last move it is the end. */
  standBefore(index: number): void {
    const next = this.#goBefore(index)
    showStill(this.view, this.state.peek(), this.#pacing.toGame(this.position.peek()))
    this.coming.value = next
  }

  stepBack(): void {
    this.standBefore(Math.max(0, this.made.peek() - 1))
  }

  /** Shows the next move being made, and stops before the one after it. */
  stepOn(): void {
    const { deal, moves, end } = this.timeline.replay
    const index = this.made.peek()
    const next = moves[index]
    if (!next) return this.standBefore(index)
    const state = this.timeline.stateBefore(index)
    const until = moves[index + 1]?.at ?? end
    const script = { mode: modeOf(deal), state, at: next.at, moves: [next.move], until }
    this.#goBefore(index + 1)
    this.#stopClip = playClip(
      this.view,
      script,
      () => this.standBefore(index + 1),
      this.speed.peek(),
    )
  }

  close(): void {
    this.pause()
    this.#dropClip()
  }

  #goBefore(index: number): Move | null {
    const { moves, end } = this.timeline.replay
    const next = moves[index]
    this.close()
    batch(() => {
      this.position.value = next ? Math.max(0, this.#pacing.toWatch(next.at) - 1) : this.duration
      this.state.value = this.timeline.stateBefore(index)
      this.made.value = Math.min(index, moves.length)
      this.second.value = Math.floor((next?.at ?? end) / 1000)
    })
    return next?.move ?? null
  }

  #dropClip(): void {
    this.#stopClip?.()
    this.#stopClip = null
    this.coming.value = null
    this.view.scene.lit = new Set()
  }

  #show(position: number, aloud: boolean): void {
    const { timeline } = this
    const time = this.#pacing.toGame(position)
    const events = timeline.eventsBetween(this.#told, time)
    this.#told = time
    batch(() => {
      this.position.value = position
      this.made.value = timeline.movesAt(time)
      this.second.value = Math.floor(Math.min(time, timeline.replay.end) / 1000)
      if (aloud && events.length === 0) return
      this.state.value = timeline.stateAt(time)
      this.view.apply(events, this.state.peek().board)
    })
    // Sounds that follow an event are timed for the speed of play.
    const heard = this.speed.peek() === 1 ? events : events.filter(({ kind }) => kind === 'wave')
    if (aloud) sound.events(heard, time, this.view.size)
  }

  /** Lights the group about to be picked, and says whether that changed anything. */
  #point(time: number): boolean {
    const { scene } = this.view
    const { board } = this.state.peek()
    const next = this.timeline.replay.moves[this.made.peek()]
    const cells =
      next?.move.kind === 'pick' && next.at - time < POINTING_MS
        ? groupAt(board, next.move.cell)
        : []
    const changed = cells.length !== scene.lit.size
    scene.lit = new Set(cells.flatMap((cell) => tileAt(board, cell)?.id ?? []))
    return changed
  }

  #frame(position: number): number | null {
    const wasBusy = this.view.isBusy(this.#told)
    this.#show(Math.min(position, this.duration), true)
    const time = this.#told
    if (this.#point(time) || wasBusy || this.view.isBusy(time)) this.view.draw(time)
    if (position < this.duration) return position
    this.standBefore(this.made.peek())
    return null
  }
}
