import { existsSync } from 'node:fs'
import { dirname, extname, join } from 'node:path'
import { type BrowserWindow, type FileFilter, app, dialog } from 'electron'
import { type Result, fail } from 'gemfall-core/internal/base'
import { type LevelDraft, writeLevelFile, writingReplay } from 'gemfall-core/internal/formats'
import { type SharedGame, checkingReplay, forExport } from 'gemfall-core/internal/game'
import type { Failure } from '../shared/contract.ts'
import { localTime } from '../shared/local-time.ts'
import type { NativeText } from '../shared/native-text.ts'
import { exportName, levelFileName } from '../storage/shared-files.ts'
import { inSteps } from '../storage/files/slices.ts'
import { writeChosen } from '../storage/files/write-file.ts'
import { firstFolder } from './first-folder.ts'

const BACKUP_EXTENSION = 'gemfall-backup'

/** The calls that ask the player for a file. The page never names a path itself. */
export class FileDialogs {
  readonly #window: BrowserWindow
  readonly #text: () => NativeText
  #lastFolder: string | undefined

  constructor(window: BrowserWindow, text: () => NativeText) {
    this.#window = window
    this.#text = text
  }

  askWhatToOpen(): Promise<string | null> {
    const { openTitle, games } = this.#text()
    const extensions = [
      'gemfall',
      BACKUP_EXTENSION,
      'txt',
      'csv',
      'tsv',
      'json',
      'jsonl',
      'bgf',
      'sav',
    ]
    return this.#askToOpen(openTitle, { name: games, extensions })
  }

  async exportReplay(stored: SharedGame): Promise<Result<string, Failure> | null> {
    const game = forExport(stored)
    const checked = await inSteps(checkingReplay(game.replay))
    if (!checked.ok) return fail({ kind: 'replay', problem: checked.error, source: game.name })
    const { score, scores } = checked.value
    const { exportTitle, replays } = this.#text()
    const path = await this.#askToSave(exportTitle, replays, exportName(game, score, scores))
    return path === null ? null : writeChosen(path, await inSteps(writingReplay(game, score)))
  }

  async exportLevel(draft: LevelDraft): Promise<Result<string, Failure> | null> {
    const { saveLevelTitle, levels } = this.#text()
    const path = await this.#askToSave(saveLevelTitle, levels, levelFileName(draft.level.name))
    return path === null ? null : writeChosen(path, writeLevelFile(draft))
  }

  askWhereToBackUp(): Promise<string | null> {
    const { backUpTitle, backups } = this.#text()
    const today = localTime(new Date()).slice(0, 10)
    return this.#askToSave(backUpTitle, backups, `${today}.${BACKUP_EXTENSION}`)
  }

  askForBackup(): Promise<string | null> {
    const { restoreTitle, backups } = this.#text()
    return this.#askToOpen(restoreTitle, { name: backups, extensions: [BACKUP_EXTENSION] })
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
