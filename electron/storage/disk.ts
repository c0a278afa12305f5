import { type Stats, existsSync, statSync } from 'node:fs'
import { readdir, rename, rm } from 'node:fs/promises'
import { basename, dirname, join, resolve } from 'node:path'
import type { Result } from 'gemfall-core/internal/base'
import { errorCode } from './error-code.ts'
import { Notices } from './notices.ts'
import { type ReadFailure, readText } from './read-text.ts'
import { makeFolder } from './write-file.ts'
import { Writer } from './writer.ts'

const ASIDE_FOLDER = 'damaged'
const MAX_STORED_BYTES = 256 * 2 ** 20
/** The name that `atomically` gives a file until it is whole. */
const UNFINISHED = /\.tmp-\d{10}[a-f0-9]{6}$/

/** The data folder. Files are named from its top, with forward slashes. */
export class Disk {
  readonly folder: string
  readonly notices: Notices
  readonly writer: Writer
  readonly #openedAt = Date.now()

  constructor(folder: string) {
    this.folder = resolve(folder)
    this.notices = new Notices(this.path(ASIDE_FOLDER))
    this.writer = new Writer(this.notices)
  }

  path(file: string): string {
    return join(this.folder, file)
  }

  has(file: string): boolean {
    return existsSync(this.path(file))
  }

  stat(file: string): Stats | null {
    try {
      return statSync(this.path(file))
    } catch {
      return null
    }
  }

  read(file: string): Result<string, ReadFailure> {
    return readText(this.path(file), MAX_STORED_BYTES)
  }

  list(folder: string): Promise<string[]> {
    return readdir(this.path(folder)).catch(() => [])
  }

  async remove(file: string): Promise<void> {
    if (this.has(file)) await rm(this.path(file), { force: true })
  }

  /** Nothing damaged is deleted or overwritten: a person may yet mend it. */
  async moveAside(file: string): Promise<void> {
    const stamp = new Date().toISOString().replaceAll(/[:.]/g, '-')
    const target = this.path(`${ASIDE_FOLDER}/${stamp}-${basename(file)}`)
    await makeFolder(dirname(target))
    await rename(this.path(file), target).catch((error: unknown) => {
      if (errorCode(error) !== 'ENOENT') throw error
    })
  }

  /** Deletes the half-written files that an earlier run left when it was killed. */
  async sweep(folder: string): Promise<void> {
    for (const name of await this.list(folder)) {
      if (!UNFINISHED.test(name)) continue
      const file = `${folder}/${name}`
      const stats = this.stat(file)
      if (stats && stats.mtimeMs < this.#openedAt) await this.remove(file).catch(() => {})
    }
  }
}
