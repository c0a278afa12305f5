import { setImmediate as nextTurn } from 'node:timers/promises'
import pLimit from 'p-limit'
import type { Disk } from '../files/disk.ts'
import { fieldAt, parseJson } from '../files/json.ts'
import { readText } from '../files/read-text.ts'
import { writeWhole } from '../files/write-file.ts'
import { CACHE_FOLDER, CACHE_VERSION, MAX_CACHE_BYTES, sealOf } from './file-index.ts'

/** Where a cache lies between runs. It may give anything, or fail. */
export interface Shelf {
  read(): Promise<unknown>
  write(contents: Record<string, unknown>): Promise<void>
}

export function fileShelf(disk: Disk, name: string): Shelf {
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

interface Recipe<T> {
  readonly shelf: Shelf | undefined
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
  readonly #recipe: Recipe<T>
  readonly #inTurn = pLimit(1)
  #held: { readonly value: T; readonly state: string; isShelved: boolean } | undefined
  #hasFile = false

  constructor(recipe: Recipe<T>) {
    this.#recipe = recipe
  }

  get(): Promise<T> {
    return this.#inTurn(() => this.#get())
  }

  /** For one change to a source. `work` gives whether it has made the same change to the value. */
  update(work: (value: T) => Promise<boolean>): Promise<void> {
    return this.#inTurn(async () => {
      const value = await this.#get()
      const [key, before] = [this.#recipe.key(), this.#versions()]
      const isCurrent = this.#held?.state === this.#state()
      const followed = await work(value)
      const isAlone = this.#versions() - before <= 1 && this.#recipe.key() === key
      const state = isCurrent && followed && isAlone ? this.#state() : ''
      this.#held = { value, state, isShelved: false }
    })
  }

  /** Puts it away for the next run, if it has been wanted in this one. */
  shelve(): Promise<void> {
    return this.#inTurn(async () => {
      const { shelf, isEmpty } = this.#recipe
      if (!shelf || !this.#held) return
      if (this.#held.state !== this.#state()) await this.#get().then(() => nextTurn())
      const held = this.#held
      if (held.isShelved || held.state !== this.#state()) return
      const seal = this.#seal(held.value)
      if (!seal || (isEmpty(held.value) && !this.#hasFile)) return
      held.isShelved = this.#hasFile = true
      await shelf.write({ formatVersion: CACHE_VERSION, seal, value: held.value }).catch(() => {})
    })
  }

  #versions(): number {
    return this.#recipe.sources.reduce((sum, { version }) => sum + version, 0)
  }

  #state(): string {
    return `${this.#versions()} ${this.#recipe.key()}`
  }

  #seal(value: unknown): string | null {
    const prints = this.#recipe.sources.map(({ fingerprint }) => fingerprint)
    return prints.includes(null)
      ? null
      : sealOf(JSON.stringify([prints, this.#recipe.key(), value]))
  }

  async #get(): Promise<T> {
    const { sources, shelf, refresh, make } = this.#recipe
    const [shelved] = await Promise.all([
      this.#held ? undefined : shelf?.read().catch(() => undefined),
      ...sources.map((source) => source.list()),
    ])
    if (this.#held?.state === this.#state()) return this.#held.value
    const [seal, found] = [fieldAt(shelved, 'seal'), fieldAt(shelved, 'value')]
    this.#hasFile ||= shelved !== undefined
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
