import { cpSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { atOnce, ok } from 'gemfall-core/internal/base'
import { unpacking } from 'gemfall-core/internal/formats'
import type { Notice } from '../../shared/contract.ts'
import { makeBackup } from '../backups/make-backup.ts'
import { type Watch, restoreBackup } from '../backups/restore.ts'
import { Disk } from '../files/disk.ts'
import { chunksIn } from '../files/read-lines.ts'
import { playerIdFor } from '../kinds/schemas.ts'
import { Storage } from '../storage.ts'
import { KeptWindow } from '../window-state.ts'
import { bare } from './games.ts'
import { openStore } from './store.ts'

export const [ADA, BO] = [playerIdFor('Ada'), playerIdFor('Bo')]
export const FIXTURES = join(import.meta.dirname, '../fixtures')

/** Empty, or a copy of a fixture. */
export function newFolder(fixture?: string): string {
  const folder = mkdtempSync(join(tmpdir(), 'gemfall-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }))
  if (fixture) cpSync(join(FIXTURES, fixture), folder, { recursive: true })
  return folder
}

/** Opens a data folder as the app does, up to the moment that the window is shown. */
export async function openApp(folder: string) {
  const disk = new Disk(folder)
  const window = await KeptWindow.open(disk)
  const storage = new Storage(disk, openStore, window.settings)
  onTestFinished(() => storage.flush())
  await storage.opened
  return { storage, calls: storage.calls, window, folder }
}

/** The same, and then the check that follows. With a name, that player is then chosen. */
export async function startApp(folder = newFolder(), name?: string) {
  const opened = await openApp(folder)
  const notices: Notice[] = []
  await opened.storage.check((notice) => notices.push(notice))
  if (name !== undefined) await opened.calls.playAs(name)
  return { ...opened, notices }
}

/** As the app does every few seconds. Gives whether anything had changed. */
export async function settle(storage: Storage) {
  const changed = await storage.lookAgain()
  await storage.flush()
  return changed
}

export function setClock(now: number | string) {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(now), shouldAdvanceTime: true })
  onTestFinished(() => void vi.useRealTimers())
}

export async function backupOf(storage: Storage) {
  const made = await makeBackup(storage)
  if (!made.ok) throw new Error(`No backup: ${made.error.kind}`)
  return made.value
}

export function restore(storage: Storage, text: string, watch: Partial<Watch> = {}) {
  return restoreBackup(storage, chunksIn(Buffer.from(text)), {
    source: 'old.gemfall-backup',
    ...watch,
  })
}

/** A finished game, as the page comes to have it. */
export async function loadGame({ calls }: Storage, id: string) {
  const loaded = await calls.loadGame(id)
  return loaded.ok ? ok(bare(atOnce(unpacking(loaded.value)))) : loaded
}

/** A player's unfinished games, the latest first. */
export async function savesOf(storage: Storage, player = ADA) {
  await storage.ready()
  return (await storage.saves.of(player)).map(({ game }) => bare(game))
}
