import { appendFile } from 'node:fs/promises'
import type { Disk } from './disk.ts'
import { writeWhole } from './write-file.ts'
import { FORMAT_VERSION, parseJson, parseOrNull, versionOf } from './json.ts'
import { inSlices } from './slices.ts'
import { copyOf } from './stored-file.ts'
import type * as v from 'valibot'

interface Entry {
  readonly id: string
}

interface Found<T> {
  readonly state: 'good' | 'missing' | 'damaged' | 'newer'
  readonly entries: readonly T[]
}

/** Reads every line that can be read, and changes nothing. */
export async function readJournal<T>(
  disk: Disk,
  file: string,
  schema: v.GenericSchema<unknown, T>,
): Promise<Found<T>> {
  const text = disk.read(file)
  if (!text.ok) return { state: text.error === 'missing' ? 'missing' : 'damaged', entries: [] }
  const [header = '', ...lines] = text.value.split('\n').filter((line) => line !== '')
  const version = versionOf(parseJson(header))
  if (version === 'newer') return { state: 'newer', entries: [] }
  const entries: T[] = []
  await inSlices(lines, (line) => {
    const entry = parseOrNull(schema, parseJson(line))
    if (entry) entries.push(entry)
  })
  const whole = version === 'ours' && entries.length === lines.length && text.value.endsWith('\n')
  return { state: whole ? 'good' : 'damaged', entries }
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
  readonly #schema: v.GenericSchema<unknown, T>
  readonly #entries = new Map<string, T>()
  #unwritten: T[] = []
  /** `stale` must be written whole before a line can be added. */
  #state: Found<T>['state'] | 'stale' = 'missing'
  #loading: Promise<void> | undefined

  constructor(disk: Disk, file: string, schema: v.GenericSchema<unknown, T>) {
    this.#disk = disk
    this.#file = file
    this.#schema = schema
  }

  /** It must have finished before anything else is called. */
  load(): Promise<void> {
    return (this.#loading ??= this.#load())
  }

  get(id: string): T | undefined {
    return this.#entries.get(id)
  }

  put(entry: T): void {
    this.#entries.set(entry.id, entry)
    this.#unwritten.push(entry)
    this.#save()
  }

  async #load(): Promise<void> {
    const [disk, file] = [this.#disk, this.#file]
    const { state, entries } = await readJournal(disk, file, this.#schema)
    const copyMatches = state === 'good' && disk.stat(file)?.size === disk.stat(copyOf(file))?.size
    const copy = copyMatches ? null : await readJournal(disk, copyOf(file), this.#schema)
    for (const entry of [...entries, ...(copy?.entries ?? [])]) this.#entries.set(entry.id, entry)
    this.#state = state
    if (state === 'newer') disk.notices.newer(file)
    if (state === 'damaged') disk.notices.recovered(file)
    const mostlyOutdated = entries.length > 2 * this.#entries.size
    if (state === 'good' && (mostlyOutdated || !copyMatches)) this.#state = 'stale'
    if (this.#state === 'damaged' || this.#state === 'stale') this.#save()
  }

  #save(): void {
    if (this.#state !== 'newer') void this.#disk.writer.write(this.#file, () => this.#write())
  }

  async #write(): Promise<void> {
    const [disk, file] = [this.#disk, this.#file]
    const files = [copyOf(file), file]
    if (this.#state === 'damaged') await disk.moveAside(file)
    const canAdd = this.#state === 'good' && files.every((each) => disk.has(each))
    const text = toLines(
      canAdd ? this.#unwritten : [{ formatVersion: FORMAT_VERSION }, ...this.#entries.values()],
    )
    this.#unwritten = []
    // A write that fails may leave half a line.
    this.#state = 'stale'
    for (const each of files) await (canAdd ? appendFile : writeWhole)(disk.path(each), text)
    this.#state = 'good'
  }
}
