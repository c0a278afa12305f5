import { type ReadonlySignal, signal } from '@preact/signals'
import { deviceInUse } from '../input/actions.ts'
import { sound } from '../sound/index.ts'
import { t } from '../text/text.ts'
import { announce } from '../ui/announce.tsx'
import type { Round } from './round.ts'

const GO_MS = 600
/** How long the clock waits for a tip to be read, if the player does nothing. */
export const READING_MS = 7000

/** `reading` is "Ready…" with a tip under it. */
type Phase = 'reading' | 'ready' | 'go' | null

/**
 * "Ready…" while the deal drops in, and "Go!" as the clock starts. It takes no time of its own,
 * unless there is a tip to read: then game time stands at 0 until the player goes on.
 */
export class ReadyGo {
  readonly #phase = signal<Phase>(null)
  readonly #round: Round
  #timer: number | undefined

  constructor(round: Round, hasTip: boolean) {
    this.#round = round
    if (round.time >= 0 || round.secondsLeft.peek() === null) return
    this.#phase.value = hasTip ? 'reading' : 'ready'
    if (hasTip) {
      round.holdClock(true)
      this.#timer = setTimeout(() => this.goOn(), READING_MS)
      announce(howToStart())
      // Resume is as good as any key, and the tip stays below the board.
      round.paused.subscribe((paused) => paused && this.goOn())
    }
    round.listen({
      events: (events) => events.some(({ kind }) => kind === 'deal') && sound.cue('ready'),
      frame: (time) => this.#follow(time),
    })
  }

  get phase(): ReadonlySignal<Phase> {
    return this.#phase
  }

  goOn(): void {
    if (this.#phase.peek() !== 'reading') return
    this.close()
    this.#phase.value = 'ready'
    this.#round.holdClock(false)
  }

  close(): void {
    clearTimeout(this.#timer)
  }

  #follow(time: number): number | null {
    if (this.#phase.peek() === 'ready' && time >= 0) {
      this.#phase.value = 'go'
      sound.cue('go')
    }
    if (time >= GO_MS) this.#phase.value = null
    const phase = this.#phase.peek()
    return phase === 'ready' ? 0 : phase === 'go' ? GO_MS : null
  }
}

export function howToStart(): string {
  const { game } = t()
  return deviceInUse() === 'pad' ? game.anyButton : game.anyKey
}
