import { type Signal, batch, effect, signal } from '@preact/signals'
import { type Timeline, modeOf } from 'gemfall-core/internal/game'
import type { Move, State } from 'gemfall-core/internal/rules'
import { lightGroup } from '../../play/controls.ts'
import { Round, type Source } from '../../play/round.ts'
import { Position, Recording, showLine } from '../../play/sources.ts'
import { sound } from '../../sound/index.ts'
import { keepAwakeFor } from '../../state/awake.ts'
import { Pacing, SHOWN_MS } from './pacing.ts'

export const SPEEDS = [0.5, 1, 2, 4] as const

/** No effect lasts longer, so a seek shows all that was on screen, and the end is a still board. */
const EFFECTS_MS = 1200
/** A group is lit this long before it is picked, as it was under the player's pointer. */
const POINTING_MS = 400

/** Where the viewer was left. `before` is the move that it stood before, if it was going move by move. */
export interface Place {
  readonly position: number
  readonly before: number | null
  readonly speed: number
  readonly playing: boolean
}

/** Play, pause, seek and step, over a replay. `position` is in watching time, which skips long waits. */
export class Transport {
  readonly timeline: Timeline
  readonly round: Round<Source>
  readonly duration: number
  readonly position = signal(0)
  /** While a step is being shown, it is the state that the step leads to. */
  readonly state: Signal<State>
  /** How many moves have been made. */
  readonly made = signal(0)
  /** Whole seconds of game time. */
  readonly second = signal(0)
  /** The move about to be made, while going move by move. In a duel, before each swap. */
  readonly coming = signal<Move | null>(null)
  readonly playing = signal(false)
  readonly speed = signal<number>(1)
  readonly #pacing: Pacing

  constructor(timeline: Timeline) {
    this.timeline = timeline
    this.#pacing = new Pacing(timeline)
    this.duration = this.#pacing.toWatch(timeline.replay.end) + EFFECTS_MS
    this.state = signal(timeline.stateBefore(0))
    this.round = new Round<Source>(this.#before(0))
    this.round.listen({
      events: (events, time) => {
        // Sounds that follow an event are timed for the speed of play.
        const all = this.speed.peek() === 1 || !this.playing.peek()
        const heard = events.filter(({ kind }) => all || kind === 'wave')
        sound.events(heard, time, this.round.view.size)
      },
      frame: (time) => (this.playing.peek() ? this.#follow(time) : null),
    })
    effect(() => (this.playing.value ? keepAwakeFor(this.round.state) : undefined))
  }

  get place(): Place {
    return {
      position: this.position.peek(),
      before: this.playing.peek() ? null : this.coming.peek() && this.made.peek(),
      speed: this.speed.peek(),
      playing: this.playing.peek(),
    }
  }

  comeBackTo({ position, before, speed, playing }: Place): void {
    this.setSpeed(speed)
    if (before === null) this.seek(position)
    else this.standBefore(before)
    if (playing) this.play()
  }

  scoreAt(position: number): number {
    return this.timeline.scoreAt(this.#pacing.toGame(position))
  }

  play(): void {
    const position = this.position.peek()
    this.seek(position < this.duration ? position : 0)
    this.playing.value = true
    this.round.resume()
  }

  pause(): void {
    if (this.playing.peek()) this.round.pause()
    this.playing.value = false
    sound.stop()
  }

  toggle(): void {
    if (this.playing.peek()) this.pause()
    else this.play()
  }

  setSpeed(speed: number): void {
    this.speed.value = speed
    this.round.setSpeed(speed)
  }

  seek(position: number): void {
    const { round, timeline } = this
    const time = this.#pacing.toGame(position)
    if (!this.playing.peek()) round.pause()
    round.cut(new Recording(timeline, time - EFFECTS_MS), this.#pacing, time)
    this.#place(position, round.session.moveCount, time, round.session.state, this.#shownAt(time))
  }

  /** To where a move of a duel is first marked. It plays on from there if it was playing. */
  seekMove(index: number): void {
    if (!this.playing.peek() || index >= this.timeline.replay.moves.length) this.standBefore(index)
    else this.seek(this.#pacing.toWatch(this.#timeOf(index) - SHOWN_MS))
  }

  /** Stops just before a move, counted from 0, and marks it. Past the last move it is the end. */
  standBefore(index: number): void {
    this.#stopBefore(index)
    this.round.cut(this.#before(index))
    this.coming.value = this.timeline.replay.moves[index]?.move ?? null
  }

  stepBack(): void {
    this.standBefore(Math.max(0, this.made.peek() - 1))
  }

  /** Shows the next move being made, and stops before the one after it. */
  async stepOn(): Promise<void> {
    const index = this.made.peek()
    const next = this.timeline.replay.moves[index]
    if (!next) return this.standBefore(index)
    this.#stopBefore(index + 1)
    this.round.resume()
    await showLine(this.round, this.#before(index), [next.move])
    this.standBefore(index + 1)
  }

  close(): void {
    this.pause()
    this.round.close()
  }

  #timeOf(index: number): number {
    const { moves, end } = this.timeline.replay
    return moves[index]?.at ?? end
  }

  /** Its move plays on only as far as it had when the next was made. */
  #before(index: number): Position {
    const { timeline } = this
    const [at, until] = [this.#timeOf(index), this.#timeOf(index + 1)]
    return new Position(modeOf(timeline.replay.deal), timeline.stateBefore(index), at, until)
  }

  #stopBefore(index: number): void {
    const { length } = this.timeline.replay.moves
    const time = this.#timeOf(index)
    const position = index < length ? Math.max(0, this.#pacing.toWatch(time) - 1) : this.duration
    this.pause()
    this.#place(position, Math.min(index, length), time, this.timeline.stateBefore(index))
  }

  #shownAt(time: number): Move | null {
    const { mode, moveCount } = this.round.session
    const next = this.timeline.replay.moves[moveCount]
    return mode.hasSides && next && next.at - time <= SHOWN_MS ? next.move : null
  }

  #place(
    position: number,
    made: number,
    time: number,
    state: State,
    coming: Move | null = null,
  ): void {
    batch(() => {
      this.position.value = position
      this.made.value = made
      this.second.value = Math.floor(Math.min(time, this.timeline.replay.end) / 1000)
      this.state.value = state
      this.coming.value = coming
    })
  }

  #follow(time: number): number {
    const { moveCount, state } = this.round.session
    const position = this.#pacing.toWatch(time)
    const next = this.timeline.replay.moves[moveCount]
    lightGroup(this.round, next && next.at - time < POINTING_MS ? next.move : null)
    if (position < this.duration) this.#place(position, moveCount, time, state, this.#shownAt(time))
    else this.standBefore(moveCount)
    return time
  }
}
