import type { Disk } from './disk.ts'
import { writeWhole } from './write-file.ts'
import { FORMAT_VERSION, parseJson, versionOf } from './json.ts'

/** What could be read. It is not `whole` if a part had to be left out. */
export interface Reading<T> {
  readonly value: T
  readonly whole: boolean
}

export type Reader<T> = (json: unknown) => Reading<T> | 'newer' | null
export type Contents = Record<string, unknown>

interface Found<T> {
  readonly state: 'good' | 'missing' | 'damaged' | 'newer'
  readonly value: T | null
}

export function wholeOrNull<T>(value: T | null): Reading<T> | null {
  return value === null ? null : { value, whole: true }
}

export function copyOf(file: string): string {
  return `${file}.bak`
}

function inspect<T>(disk: Disk, file: string, read: Reader<T>): Found<T> {
  const text = disk.read(file)
  if (!text.ok) return { state: text.error === 'missing' ? 'missing' : 'damaged', value: null }
  const json = parseJson(text.value)
  const version = versionOf(json)
  const reading = version === 'ours' ? read(json) : null
  if (version === 'newer' || reading === 'newer') return { state: 'newer', value: null }
  return { state: reading?.whole ? 'good' : 'damaged', value: reading?.value ?? null }
}

/** Reads a stored file, or else its last good copy, and changes nothing. */
export function readStored<T>(disk: Disk, file: string, read: Reader<T>): Found<T> {
  const found = inspect(disk, file, read)
  if (found.value !== null || found.state === 'missing') return found
  const copy = inspect(disk, copyOf(file), read)
  return copy.state === 'newer' ? copy : { ...found, value: copy.value }
}

/** A small JSON file that is replaced whole, with a last good copy beside it. Memory is the truth. */
export class StoredFile<T extends object> {
  readonly #disk: Disk
  readonly #file: string
  readonly #put: ((contents: Contents) => Promise<void>) | undefined
  #state: Found<T>['state']
  #value: T | null

  /** `put` writes the file itself, where that is a store's job. */
  constructor(
    disk: Disk,
    file: string,
    read: Reader<T>,
    put?: (contents: Contents) => Promise<void>,
  ) {
    this.#disk = disk
    this.#file = file
    this.#put = put
    const { state, value } = readStored(disk, file, read)
    this.#state = state
    this.#value = value
    if (state === 'newer') disk.notices.newer(file)
    if (state !== 'damaged') return
    disk.notices.recovered(file)
    void this.set(value)
  }

  get value(): T | null {
    return this.#value
  }

  /** `null` deletes the file. Gives whether the disk now agrees. */
  set(value: T | null): Promise<boolean> {
    this.#value = value
    if (this.#state === 'newer') return Promise.resolve(false)
    return this.#disk.writer.write(this.#file, () => this.#write(value))
  }

  async #write(value: T | null): Promise<void> {
    const [disk, file] = [this.#disk, this.#file]
    const contents = { formatVersion: FORMAT_VERSION, ...value }
    const text = JSON.stringify(contents)
    // The copy goes first. It finds a read-only folder without blocking, where a store would spin.
    await (value ? writeWhole(disk.path(copyOf(file)), text, false) : disk.remove(copyOf(file)))
    if (this.#state === 'damaged') await disk.moveAside(file)
    this.#state = 'good'
    if (!value) await disk.remove(file)
    else await (this.#put ? this.#put(contents) : writeWhole(disk.path(file), text))
  }
}
