import { rmdir } from 'node:fs/promises'
import { posix } from 'node:path'
import type { Fields } from 'gemfall-core/internal/formats'
import { type Disk, copyOf } from '../files/disk.ts'
import { isFields, parseJson } from '../files/json.ts'
import { inSlices } from '../files/slices.ts'

/** The files of an older Gemfall, as they are read. None goes until what it held is stored anew. */
export class OldFiles {
  readonly #disk: Disk
  readonly #spent: string[] = []
  readonly #damaged = new Set<string>()

  constructor(disk: Disk) {
    this.#disk = disk
  }

  /** A JSON file, or failing that its last good copy. `take` gives what is wrong with it, if anything. */
  async read(file: string, take: (fields: Fields) => unknown): Promise<void> {
    const disk = this.#disk
    for (const each of [file, copyOf(file)]) {
      const text = disk.read(each)
      if (!text.ok && (text.error === 'unreadable' || (text.error === 'missing' && each === file)))
        return
      const json = text.ok ? parseJson(text.value) : undefined
      const fate = isFields(json) ? await take(json) : 'damaged'
      if (fate === 'newer') return disk.notices.block(file, 'newer-data')
      if (fate !== 'damaged') break
      this.#damaged.add(file)
    }
    this.spend(file)
  }

  /** A file with a version on its first line and an entry on each other, together with its copy. */
  async readLines(file: string, take: (fields: Fields) => Promise<unknown>): Promise<void> {
    const disk = this.#disk
    const [copy, main] = [disk.read(copyOf(file)), disk.read(file)]
    const errors = [copy, main].map((text) => (text.ok ? null : text.error))
    if (errors.includes('unreadable') || errors.every((error) => error === 'missing')) return
    const linesOf = (text: typeof main): string[] =>
      text.ok ? text.value.split('\n').filter(Boolean) : []
    const own = new Set(linesOf(main))
    if (main.ok && own.size === 0) this.#damaged.add(file)
    const entries = new Map<unknown, Fields>()
    for (const line of [...linesOf(copy), ...linesOf(main)]) {
      const json = parseJson(line)
      if (!isFields(json)) {
        if (own.has(line)) this.#damaged.add(file)
      } else if (Number(json.formatVersion) > 2) return disk.notices.block(file, 'newer-data')
      else if ('id' in json) entries.set(json.id, json)
    }
    await inSlices(entries.values(), async (fields) => {
      if ((await take(fields)) === 'damaged') this.#damaged.add(file)
    })
    this.spend(file)
  }

  spend(file: string): void {
    this.#spent.push(file)
  }

  /** The last to be read goes first. Damage is left for the window, which can tell of it. */
  async clear(): Promise<void> {
    const disk = this.#disk
    const files = this.#spent.splice(0).reverse()
    await inSlices(files, async (file) => {
      const isDamaged = this.#damaged.has(file)
      if (disk.isLocked(file) || (isDamaged && disk.terminal)) return
      if (isDamaged) await disk.moveAside(file)
      if (!disk.isLocked(copyOf(file))) disk.removeNow(copyOf(file))
      disk.removeNow(file)
    })
    const folders = new Set(files.map((file) => posix.dirname(file)))
    for (const folder of [...folders, 'deleted'])
      if (folder !== '.') await rmdir(disk.path(folder)).catch(() => {})
  }

  tellOfDamage(): void {
    for (const file of this.#damaged) this.#disk.notices.recovered(file)
  }
}
