import { appendFile } from 'node:fs/promises'
import { isDeepStrictEqual } from 'node:util'
import { ok } from 'gemfall-core/internal/base'
import { type Fields, type Format, latestVersion, migrate } from 'gemfall-core/internal/formats'
import type { Disk } from './disk.ts'
import { copyOf, isUnknown } from './guarded-file.ts'
import { inTurn } from './in-turn.ts'
import { fieldAt, isFields, parseJson } from './json.ts'
import { inSlices } from './slices.ts'
import { writeWhole } from './write-file.ts'
import { NotNow } from './writer.ts'

interface Entry {
  readonly id: string
}

export interface JournalKind<T> {
  readonly format: Format
  readonly read: (line: Fields) => T | 'newer' | null
  /** Settles between what is known here and what another program wrote of the same game. */
  readonly merge: (ours: T, theirs: T) => T
}

interface Found<T> {
  /** A `stale` file is sound, but must be written whole before a line can be added. */
  readonly state: 'good' | 'stale' | 'missing' | 'damaged' | 'newer' | 'unreadable'
  readonly entries: ReadonlyMap<string, T>
}

/** Reads every line that can be read, and changes nothing. */
export async function readJournal<T extends Entry>(
  disk: Disk,
  file: string,
  { format, read }: JournalKind<T>,
): Promise<Found<T>> {
  const entries = new Map<string, T>()
  const text = disk.read(file)
  if (!text.ok) return { state: text.error, entries }
  const [first = '', ...lines] = text.value.split('\n').filter((line) => line !== '')
  const header = parseJson(first)
  const latest = migrate(format, header)
  if (!latest.ok) return { state: latest.error === 'newer' ? 'newer' : 'damaged', entries }
  const formatVersion = fieldAt(header, 'formatVersion')
  const isOld = formatVersion !== latestVersion(format)
  const faults = new Set<'newer' | null>()
  await inSlices(lines, (line) => {
    const json = parseJson(line)
    const fields =
      isFields(json) && (isOld ? migrate(format, { ...json, formatVersion }) : ok(json))
    const entry = fields && fields.ok ? read(fields.value) : null
    if (entry === null || entry === 'newer') faults.add(entry)
    else entries.set(entry.id, entry)
  })
  if (faults.has('newer')) return { state: 'newer', entries }
  if (faults.has(null) || !text.value.endsWith('\n')) return { state: 'damaged', entries }
  return { state: isOld || lines.length > 2 * entries.size ? 'stale' : 'good', entries }
}

function toLines(values: readonly object[]): string {
  return values.map((value) => `${JSON.stringify(value)}\n`).join('')
}

/**
 * A line of JSON for each game, the last one counting, with a copy beside it. Adding a game costs
 * one line however long the history is.
 */
export class Journal<T extends Entry> {
  readonly #disk: Disk
  readonly #file: string
  readonly #kind: JournalKind<T>
  readonly #entries = new Map<string, T>()
  readonly #unwritten = new Set<string>()
  readonly #inTurn = inTurn()
  #state: Found<T>['state'] = 'missing'
  #stamp: string | undefined

  constructor(disk: Disk, file: string, kind: JournalKind<T>) {
    this.#disk = disk
    this.#file = file
    this.#kind = kind
  }

  /** Catches up with the disk. It must have finished once before anything else is called. */
  load(): Promise<void> {
    return this.#inTurn(async () => {
      if (await this.#load()) this.#save()
    })
  }

  ids(): string[] {
    return [...this.#entries.keys()]
  }

  get(id: string): T | undefined {
    return this.#entries.get(id)
  }

  put(entry: T): void {
    this.#entries.set(entry.id, entry)
    this.#unwritten.add(entry.id)
    this.#save()
  }

  drop(ids: readonly string[]): void {
    if (ids.filter((id) => this.#entries.delete(id)).length === 0) return
    if (this.#state === 'good') this.#state = 'stale'
    this.#save()
  }

  /** Gives whether the file lacks something that it should have. */
  async #load(): Promise<boolean> {
    const [disk, file] = [this.#disk, this.#file]
    const stamp = disk.stamp(file)
    if (stamp === this.#stamp && this.#state !== 'unreadable') return false
    this.#stamp = stamp
    const main = await readJournal(disk, file, this.#kind)
    const sound = main.state === 'good' || main.state === 'stale'
    const copy =
      sound && this.#copyMatches() ? null : await readJournal(disk, copyOf(file), this.#kind)
    for (const entry of [...(copy?.entries.values() ?? []), ...main.entries.values()]) {
      const ours = this.#entries.get(entry.id)
      this.#entries.set(entry.id, ours ? this.#kind.merge(ours, entry) : entry)
    }
    // Unless the file itself is sound, its copy may be all that there is.
    this.#state = !sound && !isUnknown(main) && copy && isUnknown(copy) ? copy.state : main.state
    if (this.#state === 'newer') disk.notices.hinder(file, 'newer-data')
    if (isUnknown({ state: this.#state })) return false
    if (this.#state === 'damaged') disk.notices.recovered(file)
    else disk.notices.release(file)
    const lacks = this.ids().some((id) => !isDeepStrictEqual(this.get(id), main.entries.get(id)))
    const copyLacks = sound && copy !== null && !isUnknown(copy)
    if (this.#state === 'good' && (lacks || copyLacks)) this.#state = 'stale'
    return lacks || copyLacks || this.#state === 'damaged'
  }

  #copyMatches(): boolean {
    const [main, copy] = [this.#disk.stat(this.#file), this.#disk.stat(copyOf(this.#file))]
    return main.ok && copy.ok && main.value.size === copy.value.size
  }

  #save(): void {
    void this.#disk.writer.write(this.#file, () => this.#inTurn(() => this.#write()))
  }

  async #write(): Promise<void> {
    const [disk, file, copy] = [this.#disk, this.#file, copyOf(this.#file)]
    await this.#load()
    if (isUnknown({ state: this.#state })) throw new NotNow()
    if (this.#state === 'damaged') await disk.moveAside(file)
    const canAdd = this.#state === 'good'
    const withCopy = canAdd
      ? this.#copyMatches()
      : !isUnknown(await readJournal(disk, copy, this.#kind))
    const text = toLines(
      canAdd
        ? [...this.#unwritten].flatMap((id) => this.get(id) ?? [])
        : [{ formatVersion: latestVersion(this.#kind.format) }, ...this.#entries.values()],
    )
    this.#unwritten.clear()
    const write = canAdd ? appendFile : writeWhole
    this.#state = 'good'
    try {
      // A copy that falls behind is made good at the next start.
      if (withCopy) await write(disk.path(copy), text).catch(() => {})
      await write(disk.path(file), text)
    } catch (error) {
      // It may have left half a line.
      this.#state = 'stale'
      throw error
    } finally {
      this.#stamp = disk.stamp(file)
    }
  }
}
