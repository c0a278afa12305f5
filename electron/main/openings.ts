import { type Work, stoppable } from 'gemfall-core/internal/base'
import { inSteps } from '../storage/files/slices.ts'

/** What opens sooner than this shows no progress. */
const QUIET_MS = 250
const PROGRESS_MS = 100

/** Opens one file or game at a time for the player, who sees how far it is and can cancel it. */
export class Openings {
  readonly #tell: (share: number | null) => void
  #current: object | null = null
  #shown = false

  /** `tell` hears the share that is done, and `null` once there is no more to show. */
  constructor(tell: (share: number | null) => void) {
    this.#tell = tell
  }

  /** Gives `null` if it is cancelled, or another is begun. */
  async open<T>(work: Work<T>): Promise<T | null> {
    this.cancel()
    const mine = (this.#current = {})
    let due = performance.now() + QUIET_MS
    const goesOn = (share: number): boolean => {
      if (this.#current !== mine) return false
      if (performance.now() < due) return true
      due = performance.now() + PROGRESS_MS
      this.#shown = true
      this.#tell(share)
      return true
    }
    try {
      return await inSteps(stoppable(work, goesOn))
    } finally {
      if (this.#current === mine) this.cancel()
    }
  }

  cancel(): void {
    if (this.#shown) this.#tell(null)
    this.#shown = false
    this.#current = null
  }
}
