import { type Stats, closeSync, openSync, statSync, unlinkSync } from 'node:fs'
import { readdir, rename, rm } from 'node:fs/promises'
import { basename, join, resolve } from 'node:path'
import { type Result, fail, ok } from 'gemfall-core/internal/base'
import { errorCode } from './error-code.ts'
import { Notices } from './notices.ts'
import { readText } from './read-text.ts'
import { inSlices } from './slices.ts'
import { makeFolder } from './write-file.ts'
import { WriteQueue } from './write-queue.ts'

export const ASIDE_FOLDER = 'damaged'
const MAX_STORED_BYTES = 256 * 2 ** 20
/** The name that `atomically` gives a file until it is whole. */
const UNFINISHED = /\.tmp-\d{10}[a-f0-9]{6}$/

/** `unreadable` says nothing of what is in a file, or even that there is one. */
export type Absence = 'missing' | 'unreadable'

function absenceFor(error: unknown): Absence {
  return ['ENOENT', 'ENOTDIR'].includes(errorCode(error)) ? 'missing' : 'unreadable'
}

/** A time as every system lets a file be named. */
function timeName(time: number): string {
  return new Date(time).toISOString().replaceAll(/[:.]/g, '-')
}

/** Shows how many of the files that must be read are `done`, until it is ended. */
export type ShowBacklog = (total: number, done: () => number) => { end(): void }

/** The terminal cannot tell the player of damage, so it mends none, and it cannot work in the background. */
export interface TerminalOptions {
  readonly showBacklog?: ShowBacklog | undefined
}

export function copyOf(file: string): string {
  return `${file}.bak`
}

/** The data folder. Files are named from its top, with forward slashes. */
export class Disk {
  readonly folder: string
  readonly notices: Notices
  readonly writer: WriteQueue
  readonly terminal: TerminalOptions | undefined
  readonly #openedAt = Date.now()

  constructor(folder: string, terminal?: TerminalOptions) {
    this.terminal = terminal
    this.folder = resolve(folder)
    this.notices = new Notices(this.path(ASIDE_FOLDER))
    this.writer = new WriteQueue(this.notices)
  }

  path(file: string): string {
    return join(this.folder, file)
  }

  stat(file: string): Result<Stats, Absence> {
    try {
      const stats = statSync(this.path(file), { throwIfNoEntry: false })
      return stats ? ok(stats) : fail('missing')
    } catch (error) {
      return fail(absenceFor(error))
    }
  }

  isMissing(file: string): boolean {
    const stats = this.stat(file)
    return !stats.ok && stats.error === 'missing'
  }

  /** Nothing that is locked is changed or deleted, even where the system would allow it. */
  isLocked(file: string): boolean {
    try {
      closeSync(openSync(this.path(file), 'r'))
      return false
    } catch (error) {
      return absenceFor(error) === 'unreadable'
    }
  }

  /** It starts with the file's size, and changes if the file does. */
  stamp(file: string): string {
    const stats = this.stat(file)
    if (!stats.ok) return stats.error
    return `${stats.value.size} ${stats.value.mtimeMs}`
  }

  /** The player is told of a file that cannot be read. A folder in a file's place is `damaged`. */
  read(file: string): Result<string, Absence | 'damaged'> {
    const text = readText(this.path(file), MAX_STORED_BYTES)
    const cause = text.ok ? null : text.error
    const unreadable = ![null, 'missing', 'folder', 'too-large'].includes(cause)
    this.#note(file, unreadable)
    if (text.ok) return text
    return fail(unreadable ? 'unreadable' : cause === 'missing' ? 'missing' : 'damaged')
  }

  /** Gives `null`, and tells the player, if the folder cannot be read. */
  async list(folder: string): Promise<string[] | null> {
    const names = await readdir(this.path(folder)).catch((error: unknown) =>
      absenceFor(error) === 'missing' ? [] : null,
    )
    this.#note(folder, names === null)
    return names
  }

  /** Tries all that could not be read once more, and forgets the troubles of files that are gone. */
  async tryAgain(): Promise<void> {
    await inSlices(this.notices.blocked('unreadable'), async (file) => {
      const stats = this.stat(file)
      if (stats.ok && stats.value.isDirectory()) await this.list(file)
      else this.read(file)
    })
    for (const file of this.notices.blocked('incomplete', 'newer-data')) {
      if (this.isMissing(file)) this.notices.release(file)
    }
  }

  async remove(file: string): Promise<void> {
    if (!this.isMissing(file)) await rm(this.path(file), { force: true })
  }

  /** For a file that must not change between a look at it and its end. */
  removeNow(file: string): void {
    if (!this.isMissing(file)) unlinkSync(this.path(file))
  }

  /** Nothing damaged is deleted or overwritten: a person may yet mend it. */
  async moveAside(file: string): Promise<void> {
    const target = (time: number): string => `${ASIDE_FOLDER}/${timeName(time)}-${basename(file)}`
    let time = Date.now()
    while (this.stat(target(time)).ok) time++
    if (this.isMissing(file)) return
    await makeFolder(this.path(ASIDE_FOLDER))
    await rename(this.path(file), this.path(target(time)))
  }

  /** Deletes the half-written files that an earlier run left when it was killed. */
  async sweep(folder: string): Promise<void> {
    const names = await readdir(this.path(folder)).catch(() => [])
    for (const name of names.filter((each) => UNFINISHED.test(each))) {
      const file = `${folder}/${name}`
      const stats = this.stat(file)
      if (stats.ok && stats.value.mtimeMs < this.#openedAt) await this.remove(file).catch(() => {})
    }
  }

  #note(file: string, unreadable: boolean): void {
    if (unreadable) this.notices.block(file, 'unreadable')
    else this.notices.release(file, 'unreadable')
  }
}
