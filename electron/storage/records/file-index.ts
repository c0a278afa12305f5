import { appendFile } from 'node:fs/promises'
import pLimit from 'p-limit'
import type { Disk } from '../files/disk.ts'
import { digest } from '../files/json.ts'
import { readText } from '../files/read-text.ts'
import { inSlices } from '../files/slices.ts'
import { makeFolder, writeWhole } from '../files/write-file.ts'

export const CACHE_FOLDER = 'cache'
export const MAX_CACHE_BYTES = 256 * 2 ** 20
/** Raise it when anything that is cached changes its shape or its meaning. */
export const CACHE_VERSION = 8
const ENTRIES_A_LINE = 500

/** A cache has no schema. It is believed only if it is, to the letter, what this version wrote. */
export function sealOf(text: string): string {
  return digest(`${CACHE_VERSION} ${text}`).slice(0, 16)
}

export type IndexEntry<S> = readonly [name: string, stamp: string, summary: S]

/** Saves reading every file of a folder again. Any program may add to it, and no failure is news. */
export class FileIndex<S> {
  readonly #disk: Disk
  readonly #file: string
  readonly #inTurn = pLimit(1)
  #added: IndexEntry<S>[] = []
  /** The entries on the disk. A bad line counts as more than can be borne. */
  #length = 0

  constructor(disk: Disk, name: string) {
    this.#disk = disk
    this.#file = `${CACHE_FOLDER}/${name}.jsonl`
  }

  /** A later entry for a name stands for an earlier one. */
  async read(): Promise<Map<string, IndexEntry<S>>> {
    const text = readText(this.#disk.path(this.#file), MAX_CACHE_BYTES)
    const entries = new Map<string, IndexEntry<S>>()
    await inSlices(text.ok ? text.value.split('\n') : [], (line) => {
      const [seal, json] = [line.slice(0, 16), line.slice(17)]
      const some = seal === sealOf(json) ? (JSON.parse(json) as IndexEntry<S>[]) : null
      for (const entry of some ?? []) entries.set(entry[0], entry)
      this.#length += some?.length ?? (line === '' ? 0 : Infinity)
    })
    return entries
  }

  add(entry: IndexEntry<S>): void {
    if (this.#added.push(entry) >= ENTRIES_A_LINE) void this.flush()
  }

  /** Whether so much of it is out of date that it should be written anew. */
  isStale(live: number): boolean {
    return this.#length > 1.25 * live + 100
  }

  flush(): Promise<void> {
    return this.#write(this.#added, async (path, text) => {
      if (text === '') return
      await makeFolder(this.#disk.path(CACHE_FOLDER))
      await appendFile(path, text)
    })
  }

  replace(entries: readonly IndexEntry<S>[]): Promise<void> {
    this.#length = 0
    return this.#write(entries, (path, text) => writeWhole(path, text, false))
  }

  #write(
    entries: readonly IndexEntry<S>[],
    put: (path: string, text: string) => Promise<void>,
  ): Promise<void> {
    this.#added = []
    this.#length += entries.length
    const count = Math.ceil(entries.length / ENTRIES_A_LINE)
    return this.#inTurn(async () => {
      let text = ''
      await inSlices(Array(count).keys(), (line) => {
        const json = JSON.stringify(
          entries.slice(line * ENTRIES_A_LINE, (line + 1) * ENTRIES_A_LINE),
        )
        text += `${sealOf(json)} ${json}\n`
      })
      if (!this.#disk.isLocked(this.#file))
        await put(this.#disk.path(this.#file), text).catch(() => {})
    })
  }
}
