import { isDeepStrictEqual } from 'node:util'
import { type Fields, type Format, latestVersion, migrate } from 'gemfall-core/internal/formats'
import { addToList, confirmAdded } from './add-to-list.ts'
import type { Disk } from './disk.ts'
import { errorCode } from './error-code.ts'
import { parseJson } from './json.ts'
import { type Guard, replaceFile } from './replace-file.ts'
import { writeWhole } from './write-file.ts'
import { NotNow } from './writer.ts'

/** How long a file that turns up cut short is given to arrive in full. */
export const ARRIVAL_MS = 60_000
/** A file that has grown by this much is written whole, so that reading it stays quick. */
const MAX_ADDED_BYTES = 2 * 2 ** 20

/** A file that is `damaged` or `newer` may still give a value, from the parts that can be used. */
export interface Reading<T> {
  readonly state: 'good' | 'damaged' | 'newer'
  readonly value: T | null
}

export interface FileKind<T> {
  readonly format: Format
  readonly read: (fields: Fields) => Reading<T>
  readonly write: (value: T) => Fields
  /** For a file whose last field is a list: the item that turns one value into the next, if any can. */
  readonly addition?: (before: T, after: T) => object | null
  /** Another program adds such files, so one may be on its way when it is first seen. */
  readonly arrives?: boolean
  /** Gives what writes the file, where that is a store's job. */
  readonly store?: () => Promise<(text: string) => void>
}

export interface Found<T> {
  /** `cut` is damage that may be no more than a file on its way. */
  readonly state: Reading<T>['state'] | 'cut' | 'missing' | 'unreadable'
  readonly value: T | null
  readonly stamp: string
}

/** A file and its copy as they were last written here, with the same text. */
interface Written<T> {
  readonly main: Found<T>
  readonly copy: Found<T>
  readonly size: number
  /** How many of those bytes were added since it was written whole. */
  readonly added: number
}

export function wholeOrDamaged<T>(value: T | null): Reading<T> {
  return { state: value === null ? 'damaged' : 'good', value }
}

export function copyOf(file: string): string {
  return `${file}.bak`
}

/** Whether a file in this state may hold something that we have not understood. */
export function isUnknown({ state }: { readonly state: string }): boolean {
  return state === 'unreadable' || state === 'newer'
}

export function textOf<T>({ format, write }: FileKind<T>, value: T): string {
  return JSON.stringify({ formatVersion: latestVersion(format), ...write(value) })
}

/** Reads a file, unless it is as it was `before`, and changes nothing. */
export function inspect<T>(
  disk: Disk,
  file: string,
  { format, read }: FileKind<T>,
  before?: Found<T>,
): Found<T> {
  const stamp = disk.stamp(file)
  if (before?.stamp === stamp && before.state !== 'unreadable') return before
  const text = disk.read(file)
  if (!text.ok) return { state: text.error, value: null, stamp }
  const json = parseJson(text.value)
  if (json === undefined) return { state: 'cut', value: null, stamp }
  const fields = migrate(format, json)
  if (fields.ok) return { ...read(fields.value), stamp }
  return { state: fields.error === 'newer' ? 'newer' : 'damaged', value: null, stamp }
}

/**
 * A JSON file that is replaced whole or added to, with a last good copy beside it. Neither is ever
 * changed or deleted unless it has been read, as it is now.
 */
export class GuardedFile<T> {
  readonly file: string
  readonly #disk: Disk
  readonly #kind: FileKind<T>
  #main: Found<T> | undefined
  #copy: Found<T> | undefined
  #written: Written<T> | undefined
  #arrivingUntil = 0
  #state: 'good' | 'damaged' | 'held' = 'good'
  #value: T | null = null
  #writing = false

  constructor(disk: Disk, file: string, kind: FileKind<T>) {
    this.file = file
    this.#disk = disk
    this.#kind = kind
  }

  /** As of the last look or write. It stays the same object while the file does not change. */
  get value(): T | null {
    return this.#value
  }

  /** It is unreadable, newer or on its way, so it must be left alone for now. */
  get isHeld(): boolean {
    return this.#state === 'held'
  }

  /** The next write moves it aside. */
  get isDamaged(): boolean {
    return this.#state === 'damaged'
  }

  /** Catches up with the disk. */
  look(): void {
    if (this.#writing) return
    const { notices } = this.#disk
    const before = this.#main
    const main = (this.#main = inspect(this.#disk, this.file, this.#kind, before))
    if (before && before.stamp !== main.stamp) {
      this.#arrivingUntil = Date.now() + ARRIVAL_MS
      notices.changes++
    } else if (!before && main.state === 'cut' && this.#kind.arrives) {
      const stats = this.#disk.stat(this.file)
      this.#arrivingUntil = stats.ok ? stats.value.ctimeMs + ARRIVAL_MS : 0
    }
    const spoilt = main.state === 'cut' || main.state === 'damaged'
    const copy = spoilt && main.value === null ? this.#inspectCopy() : null
    const arriving = main.state === 'cut' && Date.now() < this.#arrivingUntil
    this.#value = arriving ? null : (main.value ?? copy?.value ?? null)
    this.#state = 'held'
    if (main.state === 'unreadable') return
    if (main.state === 'newer' || copy?.state === 'newer') {
      notices.hinder(this.file, 'newer-data')
    } else if (arriving || copy?.state === 'unreadable') {
      notices.hinder(this.file, 'incomplete')
    } else {
      this.#state = spoilt ? 'damaged' : 'good'
      if (spoilt) notices.recovered(this.file)
      else notices.release(this.file)
    }
  }

  /** What the copy holds if the file is good but differs, as when the file alone was overwritten. */
  strayCopy(): T | null {
    if (this.#main?.state !== 'good') return null
    const [main, copy] = [this.file, copyOf(this.file)].map((file) => this.#disk.read(file))
    return isDeepStrictEqual(main, copy) ? null : this.#inspectCopy().value
  }

  /** For a writer's job, after a look. `null` deletes the file. `whenWritten` precedes any look. */
  async write(value: T | null, whenWritten?: () => void): Promise<void> {
    if (this.isHeld) throw new NotNow()
    this.#writing = true
    try {
      if (!(await this.#add(value))) await this.#write(value)
      whenWritten?.()
    } finally {
      this.#writing = false
    }
  }

  /** For a writer's job. A copy that has not been understood is left as it is. */
  async writeCopy(value: T): Promise<void> {
    if (this.#inspectCopy().value !== value) await this.#writeCopy(value, textOf(this.#kind, value))
  }

  async #writeCopy(value: T | null, text: string | null): Promise<Found<T> | null> {
    if (isUnknown(this.#inspectCopy())) return null
    const [disk, copy] = [this.#disk, copyOf(this.file)]
    await (text === null ? disk.remove(copy) : writeWhole(disk.path(copy), text, false))
    return (this.#copy = this.#asWritten(copy, value))
  }

  async #write(value: T | null): Promise<void> {
    const [disk, file] = [this.#disk, this.file]
    const text = value === null ? null : textOf(this.#kind, value)
    // The copy goes first. It finds a read-only folder without blocking, where a store would spin.
    const copy = await this.#writeCopy(value, text)
    let stamp = this.#main?.stamp
    if (this.isDamaged) {
      if (disk.stamp(file) !== stamp) throw new NotNow()
      await disk.moveAside(file)
      stamp = 'missing'
    }
    const guard = this.#guard(stamp, value)
    if (text === null) guard(() => disk.removeNow(file))
    else await this.#put(text, guard)
    const main = this.#main
    if (main && copy && text)
      this.#written = { main, copy, size: Buffer.byteLength(text), added: 0 }
  }

  /** Gives whether it could. The copy is on the disk before the file is touched, so one is always whole. */
  async #add(value: T | null): Promise<boolean> {
    const [disk, file, was, before] = [this.#disk, this.file, this.#written, this.#value]
    this.#written = undefined
    if (!was || value === null || before === null || was.added > MAX_ADDED_BYTES) return false
    if (was.main !== this.#main || was.copy !== this.#inspectCopy()) return false
    const item = this.#kind.addition?.(before, value)
    if (!item) return false
    const text = `${was.added > 0 ? ',' : ''}\n${JSON.stringify(item)}`
    const sizes = [file, copyOf(file)].map((each) => disk.stat(each))
    if (!sizes.every((stats) => stats.ok && stats.value.size === was.size)) return false
    addToList(disk.path(copyOf(file)), was.size, text)
    const copy = (this.#copy = this.#asWritten(copyOf(file), value))
    await confirmAdded(disk.path(copyOf(file)))
    try {
      this.#guard(was.main.stamp, value)(() => addToList(disk.path(file), was.size, text))
    } catch (error) {
      // What a full disk has left is our own, and no news from another machine.
      if (errorCode(error) === 'ENOSPC') this.#main = this.#asWritten(file, before)
      throw error
    }
    const [main, bytes] = [this.#main, Buffer.byteLength(text)]
    await confirmAdded(disk.path(file))
    this.#written = { main, copy, size: was.size + bytes, added: was.added + bytes }
    return true
  }

  /** A wait on either side of the change would let another program's file be lost, or taken for ours. */
  #guard(stamp: string | undefined, value: T | null): Guard {
    return (change) => {
      if (this.#disk.stamp(this.file) !== stamp) throw new NotNow()
      change()
      this.#main = this.#asWritten(this.file, value)
      this.#value = value
      this.#state = 'good'
    }
  }

  #asWritten(file: string, value: T | null): Found<T> {
    return { state: value === null ? 'missing' : 'good', value, stamp: this.#disk.stamp(file) }
  }

  async #put(text: string, guard: Guard): Promise<void> {
    const [disk, file] = [this.#disk, this.file]
    const put = await this.#kind.store?.()
    if (!put) return replaceFile(disk.path(file), text, guard)
    guard(() => {
      put(text)
      const written = inspect(disk, file, this.#kind)
      if (written.state !== 'cut') return
      // A store takes the short write of a nearly full disk for a whole one. What is left is our own.
      this.#main = { ...written, state: 'good', value: this.#value }
      throw Object.assign(new Error(`${file} was cut short`), { code: 'ENOSPC' })
    })
  }

  #inspectCopy(): Found<T> {
    return (this.#copy = inspect(this.#disk, copyOf(this.file), this.#kind, this.#copy))
  }
}
