import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { atOnce, ok } from 'gemfall-core/internal/base'
import { unpacking } from 'gemfall-core/internal/formats'
import type { Notice } from '../../shared/contract.ts'
import { AppStorage } from '../app-storage.ts'
import { makeBackup } from '../backup.ts'
import { Disk } from '../disk.ts'
import { chunksIn } from '../read-lines.ts'
import { type Watch, restoreBackup } from '../restore.ts'
import { openWindowState } from '../window-state.ts'
import { openStore } from './store.ts'

export function newFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'gemfall-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }))
  return folder
}

/** Opens a data folder as the app does, up to the moment that the window is shown. */
export function openApp(folder: string | Disk) {
  const disk = typeof folder === 'string' ? new Disk(folder) : folder
  const window = openWindowState(disk, openStore)
  const storage = new AppStorage(disk, openStore)
  onTestFinished(() => storage.flush())
  return { storage, window }
}

/** The same, and then the check that follows. */
export async function startApp(folder: string | Disk) {
  const opened = openApp(folder)
  const notices: Notice[] = []
  await opened.storage.check((notice) => notices.push(notice))
  return { ...opened, notices }
}

export async function backupOf(storage: AppStorage) {
  const made = await makeBackup(storage)
  if (!made.ok) throw new Error(`No backup: ${made.error.kind}`)
  return made.value
}

export function restore(storage: AppStorage, text: string, watch: Partial<Watch> = {}) {
  return restoreBackup(storage, chunksIn(Buffer.from(text)), {
    source: 'old.gemfall-backup',
    ...watch,
  })
}

/** A finished game, as the page comes to have it. */
export function loadGame(storage: AppStorage, id: string) {
  const loaded = atOnce(storage.loadingGame(id))
  return loaded.ok ? ok(atOnce(unpacking(loaded.value))) : loaded
}
