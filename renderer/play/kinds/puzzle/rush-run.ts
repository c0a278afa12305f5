import { type Signal, batch, effect, signal } from '@preact/signals'
import { type Rush, rushStreaks } from 'gemfall-core/internal/progress'
import { type RatedPuzzle, type TrySteps, openAttempt } from 'gemfall-core/internal/puzzles'
import { FrameLoop } from '../../../board/frame-loop.ts'
import { LAST_SECONDS } from '../../soundtrack.ts'
import { sound } from '../../../sound/index.ts'
import { rushMood, tuneOf } from '../../../sound/music.ts'
import { t } from '../../../text/text.ts'
import { announce } from '../../../ui/announce.tsx'
import { CAMPS, campAt } from './camps.ts'
import { LivePuzzle } from './live-puzzle.ts'

export const RUSH_SECONDS = 180
export const RUSH_MISTAKES = 3
const WARNINGS = [60, 30, 10]

export type Ending = 'time-up' | 'out' | 'ended'

interface Terms {
  /** All of its record but how it goes. */
  readonly label: Omit<Rush, 'solved' | 'mistakes' | 'puzzles' | 'missed'>
  /** The puzzle that follows these. */
  readonly choose: (earlier: readonly RatedPuzzle[]) => RatedPuzzle
  /** Hears of each puzzle as it is shown and decided, so that a Rush that is cut short is kept too. */
  readonly onChange: (rush: Rush) => void
}

/** One Rush. Its clock starts when the first puzzle can be played. */
export class RushRun {
  /** As it is stored. */
  readonly rush: Signal<Rush>
  readonly secondsLeft = signal(RUSH_SECONDS)
  readonly paused = signal(false)
  readonly ending = signal<Ending | null>(null)
  readonly live
  readonly #terms: Terms
  readonly #dealt: RatedPuzzle[] = []
  readonly #clock = new FrameLoop(0, (time) => this.#tick(time))
  readonly #stops: readonly (() => void)[]

  constructor(terms: Terms) {
    this.#terms = terms
    this.rush = signal({ ...terms.label, solved: 0, mistakes: 0, puzzles: [], missed: [] })
    this.live = signal(this.#deal())
    this.#stops = [
      effect(() => {
        if (this.live.value.isOver) queueMicrotask(() => this.#goOn())
      }),
      effect(() => {
        const running = !this.paused.value && !this.ending.value
        const last = this.secondsLeft.value <= LAST_SECONDS
        const height = CAMPS.indexOf(campAt(this.rush.value.solved))
        sound.music(running ? tuneOf(rushMood(height, last)) : null)
        // A slow machine's search is not the player's time.
        if (running && this.live.value.ready.value) this.#clock.start()
        else this.#clock.stop()
      }),
    ]
  }

  end(why: Ending): void {
    if (this.ending.peek()) return
    this.live.peek().close()
    batch(() => {
      this.ending.value = why
      this.paused.value = false
    })
    for (const stop of this.#stops) stop()
    this.#clock.stop()
    sound.music(null)
  }

  #note(change: Partial<Rush>): void {
    this.rush.value = { ...this.rush.peek(), ...change }
    this.#terms.onChange(this.rush.peek())
  }

  #deal(): LivePuzzle {
    const puzzle = this.#terms.choose(this.#dealt)
    this.#dealt.push(puzzle)
    this.#note({ puzzles: this.#dealt.map(({ id }) => id) })
    const onStep = (steps: TrySteps): void => {
      const { solved, mistakes, missed = [] } = this.rush.peek()
      if (steps.solved) this.#note({ solved: solved + 1 })
      if (steps.mistakes > 0) this.#note({ mistakes: mistakes + 1, missed: [...missed, puzzle.id] })
    }
    return new LivePuzzle(openAttempt(puzzle, { sudden: true }), onStep)
  }

  #goOn(): void {
    if (this.ending.peek()) return
    const { kind } = this.live.peek().stage.peek()
    if (kind === 'solved') sound.solved(rushStreaks(this.rush.peek()).now)
    if (kind === 'broken') this.end('ended')
    else if (this.rush.peek().mistakes >= RUSH_MISTAKES) this.end('out')
    else this.live.value = this.#deal()
  }

  #tick(time: number): number | null {
    const passed = Math.floor(time / 1000)
    const left = Math.max(0, RUSH_SECONDS - passed)
    if (left !== this.secondsLeft.peek()) {
      this.secondsLeft.value = left
      if (WARNINGS.includes(left)) announce(t().speech.secondsLeft(left))
      if (left === 0) this.end('time-up')
      else if (left <= LAST_SECONDS) sound.cue('tick')
    }
    return left > 0 ? (passed + 1) * 1000 : null
  }
}
