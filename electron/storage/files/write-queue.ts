import { errorCode } from './error-code.ts'
import type { Notices } from './notices.ts'
import { isBusy, retryWhileBusy } from './write-file.ts'

const RETRY_MS = 3000

type Job = () => Promise<void>

function causeOf(error: unknown): 'full' | 'read-only' | 'locked' | 'other' {
  const code = errorCode(error)
  if (['ENOSPC', 'EDQUOT', 'EFBIG'].includes(code)) return 'full'
  if (isBusy(error)) return 'locked'
  return ['EROFS', 'EACCES'].includes(code) ? 'read-only' : 'other'
}

/** Every write goes through here. One that fails is kept and tried again, so play goes on. */
export class WriteQueue {
  readonly #notices: Notices
  /** For each key, the latest job that has not yet succeeded. */
  readonly #owed = new Map<string, Job>()
  readonly #running = new Map<string, Promise<boolean>>()
  readonly #failed = new Set<string>()
  #retry: NodeJS.Timeout | undefined

  constructor(notices: Notices) {
    this.#notices = notices
  }

  /** Jobs with one key run in turn, and a newer one replaces one that waits. Gives whether it worked. */
  write(key: string, job: Job): Promise<boolean> {
    this.#owed.set(key, job)
    return this.#run(key)
  }

  /** Tries all that is owed, and whatever that leads to, once more. */
  async flush(): Promise<void> {
    for (const key of this.#owed.keys()) void this.#run(key)
    while (this.#running.size > 0) await Promise.all(this.#running.values())
  }

  #retryLater(): void {
    if (this.#retry) return
    this.#retry = setTimeout(() => {
      this.#retry = undefined
      void this.flush()
    }, RETRY_MS).unref()
  }

  #run(key: string): Promise<boolean> {
    const before = this.#running.get(key) ?? Promise.resolve(true)
    const run = before.then(async () => {
      const written = await this.#attempt(key)
      if (this.#running.get(key) === run) this.#running.delete(key)
      return written
    })
    this.#running.set(key, run)
    return run
  }

  async #attempt(key: string): Promise<boolean> {
    const job = this.#owed.get(key)
    if (!job) return true
    try {
      // Once the player has been told, there is nothing to wait for.
      await (this.#failed.size > 0 ? job() : retryWhileBusy(job))
    } catch (error) {
      this.#retryLater()
      if (this.#failed.size === 0) this.#notices.cannotSave(causeOf(error))
      this.#failed.add(key)
      return false
    }
    if (this.#owed.get(key) === job) this.#owed.delete(key)
    if (this.#failed.delete(key) && this.#failed.size === 0) this.#notices.savingAgain()
    return true
  }
}
