import { countTiles } from 'gemfall-core/internal/board'
import { DEAL_MS } from 'gemfall-core/internal/rules'
import { progress } from '../board/easing.ts'
import { LEAVE_MS, type Leaving } from '../board/flourish.ts'
import type { Cue } from '../sound/effects.ts'
import { sound } from '../sound/index.ts'
import type { Round } from './round.ts'

const SWEEP_MS = 320
/** So that the press which skips the show is over before the results can take it. */
const SKIP_MS = 80

/** How a game that is over leaves the screen. */
export interface Parting {
  /** How long the last board stays in view. */
  readonly lookMs: number
  readonly gems: Leaving
  /** In place of the usual chord. `null` if the end has had its sound. */
  readonly cue?: Cue | null
}

export const USUAL_PARTING: Parting = { lookMs: 600, gems: 'fly' }

/** A game's board as it comes on and goes off. It is picture and sound, and takes no game time. */
export class Curtain {
  readonly #round: Round
  #skipped = false
  #leaving = false
  #timer: number | undefined
  #done: (() => void) | null = null

  constructor(round: Round) {
    const { view } = round
    this.#round = round
    view.scene.grand = true
    if (round.time >= 0 || round.paused.peek()) return
    view.swept.value = 0
    const stop = round.listen({
      frame(time) {
        view.swept.value = progress(time, -DEAL_MS, SWEEP_MS)
        if (view.swept.peek() === 1) stop()
        return null
      },
    })
  }

  /** Settles when the last board has been seen and its gems have left, or a press has cut that short. */
  fall({ lookMs, gems }: Parting): Promise<void> {
    return new Promise((resolve) => {
      this.#done = resolve
      if (this.#skipped) this.#after(SKIP_MS, resolve)
      else this.#after(lookMs, () => this.#leave(gems, resolve))
    })
  }

  skip(): void {
    const { state, deal } = this.#round.session
    // When a clock has just run out, a press was meant for the gems.
    if (this.#skipped || !state.over || (deal.options.seconds !== null && !this.#leaving)) return
    this.#skipped = true
    if (this.#done) this.#after(SKIP_MS, this.#done)
  }

  close(): void {
    clearTimeout(this.#timer)
  }

  #after(milliseconds: number, act: () => void): void {
    this.close()
    this.#timer = setTimeout(act, milliseconds)
  }

  #leave(gems: Leaving, done: () => void): void {
    const round = this.#round
    if (countTiles(round.session.state.board) === 0) return done()
    this.#leaving = true
    round.setSpeed(1)
    round.view.scene.leave(round.time, gems)
    sound.cue('leave')
    this.#after(LEAVE_MS, done)
  }
}
