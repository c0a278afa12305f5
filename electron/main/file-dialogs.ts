import { existsSync } from 'node:fs'
import { basename, dirname, extname, join } from 'node:path'
import { type BrowserWindow, type FileFilter, app, dialog } from 'electron'
import { type Result, fail, ok } from 'gemfall-core/internal/base'
import { writeReplay } from 'gemfall-core/internal/formats'
import { type SharedGame, checkReplay } from 'gemfall-core/internal/game'
import type { Calls, Failure, Opened } from '../shared/contract.ts'
import { localTime } from '../shared/local-time.ts'
import type { NativeText } from '../shared/native-text.ts'
import type { AppStorage } from '../storage/app-storage.ts'
import { type Offer, takeOffer } from '../storage/backup-offer.ts'
import { MAX_BACKUP_BYTES, restoreBackup, writeBackup } from '../storage/backup.ts'
import { decodeText } from '../storage/read-text.ts'
import { exportName, openPath, readPlainFile } from '../storage/shared-files.ts'
import { patiently, writeWhole } from '../storage/write-file.ts'
import { firstFolder } from './first-folder.ts'

const BACKUP_EXTENSION = 'gemfall-backup'

type Answer<Name extends keyof Calls> = Promise<ReturnType<Calls[Name]>>

async function write(path: string, text: string): Promise<Result<string, Failure>> {
  const source = basename(path)
  try {
    await patiently(() => writeWhole(path, text))
    return ok(source)
  } catch {
    return fail({ kind: 'file', cause: 'unwritable', source })
  }
}

/** The calls that ask the player for a file. The page never names a path itself. */
export class FileDialogs {
  readonly #window: BrowserWindow
  readonly #text: () => NativeText
  #lastFolder: string | undefined

  constructor(window: BrowserWindow, text: () => NativeText) {
    this.#window = window
    this.#text = text
  }

  async openFile(): Promise<Opened | null> {
    const { openTitle, games } = this.#text()
    const extensions = ['gemfall', 'txt', 'csv', 'json']
    const path = await this.#askToOpen(openTitle, { name: games, extensions })
    return path === null ? null : openPath(path)
  }

  async exportReplay(game: SharedGame): Answer<'exportReplay'> {
    const checked = checkReplay(game.replay)
    if (!checked.ok) return fail({ kind: 'replay', problem: checked.error, source: game.name })
    const { score } = checked.value
    const { exportTitle, replays } = this.#text()
    const path = await this.#askToSave(exportTitle, replays, exportName(game, score))
    return path === null ? null : write(path, writeReplay(game, score))
  }

  async backUp(storage: AppStorage): Answer<'backUp'> {
    const { backUpTitle, backups } = this.#text()
    const today = localTime(new Date()).slice(0, 10)
    const path = await this.#askToSave(backUpTitle, backups, `${today}.${BACKUP_EXTENSION}`)
    if (path === null) return null
    const { text, games } = await writeBackup(storage)
    if (Buffer.byteLength(text) > MAX_BACKUP_BYTES) {
      return fail({ kind: 'backup', cause: 'too-large', source: basename(path) })
    }
    const written = await write(path, text)
    return written.ok ? ok({ file: written.value, games }) : written
  }

  async restore(storage: AppStorage): Answer<'restore'> {
    const { restoreTitle, backups } = this.#text()
    const path = await this.#askToOpen(restoreTitle, {
      name: backups,
      extensions: [BACKUP_EXTENSION],
    })
    return path === null ? null : this.#restore(storage, { source: basename(path), path })
  }

  async restoreOffered(storage: AppStorage, number: number): Answer<'restore'> {
    const offer = takeOffer(number)
    return offer && this.#restore(storage, offer)
  }

  async #restore(storage: AppStorage, offer: Offer): Answer<'restore'> {
    const { source } = offer
    const text =
      'path' in offer ? readPlainFile(offer.path, MAX_BACKUP_BYTES) : ok(decodeText(offer.bytes))
    if (!text.ok) {
      const cause = text.error
      return fail(
        cause === 'too-large' ? { kind: 'backup', cause, source } : { kind: 'file', cause, source },
      )
    }
    const restored = await restoreBackup(storage, text.value)
    return restored.ok ? restored : fail({ ...restored.error, source })
  }

  get #folder(): string | undefined {
    return firstFolder([
      () => this.#lastFolder,
      () => app.getPath('documents'),
      () => app.getPath('home'),
    ])
  }

  async #askToOpen(title: string, filter: FileFilter): Promise<string | null> {
    const { canceled, filePaths } = await dialog.showOpenDialog(this.#window, {
      title,
      defaultPath: this.#folder,
      properties: ['openFile'],
      filters: [filter, { name: this.#text().allFiles, extensions: ['*'] }],
    })
    const [path] = filePaths
    if (canceled || !path) return null
    this.#lastFolder = dirname(path)
    return path
  }

  async #askToSave(title: string, kind: string, name: string): Promise<string | null> {
    const extension = extname(name)
    const { canceled, filePath } = await dialog.showSaveDialog(this.#window, {
      title,
      defaultPath: join(this.#folder ?? '', name),
      properties: ['createDirectory', 'showOverwriteConfirmation'],
      filters: [{ name: kind, extensions: [extension.slice(1)] }],
    })
    if (canceled || !filePath) return null
    this.#lastFolder = dirname(filePath)
    // Linux dialogs add no extension. Adding it must not replace a file that nobody was asked about.
    const extended = filePath + extension
    return extname(filePath) === '' && !existsSync(extended) ? extended : filePath
  }
}
