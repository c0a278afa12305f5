import { setImmediate as nextTurn } from 'node:timers/promises'
import pLimit from 'p-limit'
import type { Disk } from '../files/disk.ts'
import { fieldAt, parseJson } from '../files/json.ts'
import { readText } from '../files/read-text.ts'
import { writeWhole } from '../files/write-file.ts'
import { CACHE_FOLDER, CACHE_VERSION, MAX_CACHE_BYTES, sealOf } from './file-index.ts'

/** Where a cache lies between runs. It may give anything, or fail. */
export interface CacheFile {
  read(): Promise<unknown>
  write(contents: Record<string, unknown>): Promise<void>
}

export function plainCacheFile(disk: Disk, name: string): CacheFile {
  const file = `${CACHE_FOLDER}/${name}.json`
  return {
    async read() {
      const text = readText(disk.path(file), MAX_CACHE_BYTES)
      return text.ok ? parseJson(text.value) : undefined
    },
    async write(contents) {
      if (!disk.isLocked(file)) await writeWhole(disk.path(file), JSON.stringify(contents), false)
    },
  }
}

interface Source {
  readonly version: number
  readonly fingerprint: string | null
  list(): Promise<void>
}

interface CacheOptions<T> {
  readonly cacheFile: CacheFile | undefined
  readonly sources: readonly Source[]
  /** Changes with all else that the value depends on. */
  readonly key: () => string
  /** Brings the sources up to date. */
  readonly refresh: () => Promise<unknown>
  readonly make: () => T | Promise<T>
  /** Not worth a file. */
  readonly isEmpty: (value: T) => boolean
}

/** A value that follows from some collections. While their files are the same, none is read for it. */
export class Cache<T> {
  readonly #options: CacheOptions<T>
  readonly #inTurn = pLimit(1)
  #held: { readonly value: T; readonly state: string; isShelved: boolean } | undefined
  #hasFile = false

  constructor(options: CacheOptions<T>) {
    this.#options = options
  }

  get(): Promise<T> {
    return this.#inTurn(() => this.#get())
  }

  /** For one change to a source. `work` gives whether it has made the same change to the value. */
  update(work: (value: T) => Promise<boolean>): Promise<void> {
    return this.#inTurn(async () => {
      const value = await this.#get()
      const [key, before] = [this.#options.key(), this.#versions()]
      const isCurrent = this.#held?.state === this.#state()
      const followed = await work(value)
      const isAlone = this.#versions() - before <= 1 && this.#options.key() === key
      const state = isCurrent && followed && isAlone ? this.#state() : ''
      this.#held = { value, state, isShelved: false }
    })
  }

  /** Puts it away for the next run, if it has been wanted in this one. */
  save(): Promise<void> {
    return this.#inTurn(async () => {
      const { cacheFile, isEmpty } = this.#options
      if (!cacheFile || !this.#held) return
      if (this.#held.state !== this.#state()) await this.#get().then(() => nextTurn())
      const held = this.#held
      if (held.isShelved || held.state !== this.#state()) return
      const seal = this.#seal(held.value)
      if (!seal || (isEmpty(held.value) && !this.#hasFile)) return
      held.isShelved = this.#hasFile = true
      await cacheFile
        .write({ formatVersion: CACHE_VERSION, seal, value: held.value })
        .catch(() => {})
    })
  }

  #versions(): number {
    return this.#options.sources.reduce((sum, { version }) => sum + version, 0)
  }

  #state(): string {
    return `${this.#versions()} ${this.#options.key()}`
  }

  #seal(value: unknown): string | null {
    const prints = this.#options.sources.map(({ fingerprint }) => fingerprint)
    return prints.includes(null)
      ? null
      : sealOf(JSON.stringify([prints, this.#options.key(), value]))
  }

  async #get(): Promise<T> {
    const { sources, cacheFile, refresh, make } = this.#options
    const [saved] = await Promise.all([
      this.#held ? undefined : cacheFile?.read().catch(() => undefined),
      ...sources.map((source) => source.list()),
    ])
    if (this.#held?.state === this.#state()) return this.#held.value
    const [seal, found] = [fieldAt(saved, 'seal'), fieldAt(saved, 'value')]
    this.#hasFile ||= saved !== undefined
    if (seal && seal === this.#seal(found)) {
      this.#held = { value: found as T, state: this.#state(), isShelved: true }
    } else {
      // With twenty thousand records, each step is as long as the window can bear to wait.
      await nextTurn()
      await refresh()
      await nextTurn()
      this.#held = { state: this.#state(), value: await make(), isShelved: false }
    }
    return this.#held.value
  }
}
