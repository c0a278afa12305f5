import { existsSync } from 'node:fs'
import { basename, extname } from 'node:path'
import { type Result, fail, ok } from 'gemfall-core/internal/base'
import { MAX_BACKUP_BYTES } from '../../shared/backup-mark.ts'
import type { BackedUp, BackupFailure, Progress, Restored } from '../../shared/contract.ts'
import type { Storage } from '../storage.ts'
import type { Offer } from './backup-offer.ts'
import { type Backup, makeBackup } from './make-backup.ts'
import { chunksAt, chunksIn } from '../files/read-lines.ts'
import { restoreBackup } from './restore.ts'
import { writeChosen } from '../files/write-file.ts'

const PROGRESS_MS = 100

function freePathBeside(path: string): string {
  const extension = extname(path)
  const stem = path.slice(0, path.length - extension.length)
  let number = 2
  while (existsSync(`${stem}-${number}${extension}`)) number++
  return `${stem}-${number}${extension}`
}

async function write(path: string, backup: Backup): Promise<Result<BackedUp, BackupFailure>> {
  const { text, ...about } = backup
  const written = await writeChosen(path, text)
  return written.ok ? ok({ file: written.value, ...about, written: true }) : written
}

/** Backups to and from the files that the player has chosen. */
export class BackupFiles {
  readonly #storage: Storage
  readonly #onProgress: (progress: Progress) => void
  /** A backup with gaps, while the player is asked about the file that it would replace. */
  #waiting: { readonly path: string; readonly backup: Backup } | null = null
  #running: { readonly stop: AbortController; readonly done: Promise<unknown> } | null = null

  constructor(storage: Storage, onProgress: (progress: Progress) => void) {
    this.#storage = storage
    this.#onProgress = onProgress
  }

  get isRestoring(): boolean {
    return this.#running !== null
  }

  async backUp(path: string): Promise<Result<BackedUp, BackupFailure>> {
    const made = await makeBackup(this.#storage)
    if (!made.ok) return made
    const [backup, file] = [made.value, basename(path)]
    if (Buffer.byteLength(backup.text) > MAX_BACKUP_BYTES) {
      return fail({ kind: 'backup', cause: 'too-large', source: file })
    }
    if (backup.missing.length === 0 || !existsSync(path)) return write(path, backup)
    this.#waiting = { path, backup }
    const { text: _text, ...about } = backup
    return ok({ file, ...about, written: false })
  }

  async settle(
    choice: 'beside' | 'replace' | null,
  ): Promise<Result<BackedUp, BackupFailure> | null> {
    const waiting = this.#waiting
    this.#waiting = null
    if (!waiting || !choice) return null
    return write(choice === 'beside' ? freePathBeside(waiting.path) : waiting.path, waiting.backup)
  }

  /** Gives `null` while another restore is running. */
  async restore(offer: Offer): Promise<Result<Restored, BackupFailure> | null> {
    if (this.#running) return null
    const { source } = offer
    const chunks =
      'path' in offer ? chunksAt(offer.path, MAX_BACKUP_BYTES) : ok(chunksIn(offer.bytes))
    if (!chunks.ok) {
      const cause = chunks.error
      return fail(
        cause === 'too-large' ? { kind: 'backup', cause, source } : { kind: 'file', cause, source },
      )
    }
    const stop = new AbortController()
    let due = 0
    const onProgress = (progress: Progress): void => {
      if (performance.now() < due) return
      due = performance.now() + PROGRESS_MS
      this.#onProgress(progress)
    }
    onProgress({ share: 0, added: 0 })
    const done = restoreBackup(this.#storage, chunks.value, {
      source,
      onProgress,
      signal: stop.signal,
    })
    this.#running = { stop, done }
    return done.finally(() => (this.#running = null))
  }

  /** Settles once no restore is running. */
  async stop(reason: 'cancel' | 'quit'): Promise<void> {
    this.#running?.stop.abort(reason)
    await this.#running?.done.catch(() => {})
  }
}
