import { signal } from '@preact/signals'
import type { Round } from './round.ts'

const SHOWN_MS = 4200

export interface Reaction<Mood> {
  readonly mood: Mood
  /** Empty if it says nothing. */
  readonly line: string
  /** Game time, so that a pause does not use it up. */
  readonly until: number
}

/** A bot's face and words, each for a moment. Its face answers every time, but it seldom speaks. */
export class Reactions<Mood> {
  readonly shown = signal<Reaction<Mood> | null>(null)
  readonly #round: Pick<Round, 'time'>
  readonly #quiet: number
  #spokeAt = -Infinity

  /** `quiet` passes between two lines, in whatever `react` is given as `now`. */
  constructor(round: Pick<Round, 'time' | 'listen'>, quiet: number) {
    this.#round = round
    this.#quiet = quiet
    round.listen({
      frame: (time) => {
        if ((this.shown.peek()?.until ?? Infinity) <= time) this.hush()
        return this.shown.peek()?.until ?? null
      },
    })
  }

  maySpeak(now: number): boolean {
    return now >= this.#spokeAt + this.#quiet
  }

  /** Gives the line, if it is spoken. */
  react(mood: Mood, now: number, words: () => string): string {
    const line = this.maySpeak(now) ? words() : ''
    if (line) this.#spokeAt = now
    this.shown.value = { mood, line, until: Math.max(0, this.#round.time) + SHOWN_MS }
    return line
  }

  hush(): void {
    this.shown.value = null
  }
}
