import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { type BrowserWindow, Menu, app } from 'electron'
import { Disk } from '../storage/files/disk.ts'
import type { OpenStore } from '../storage/household/score-store.ts'
import { KeptWindow } from '../storage/window-state.ts'
import { answerCalls } from './ipc.ts'
import { type Launch, claimInstance, onLaterLaunch, thisLaunch } from './launch.ts'
import { spareMemory } from './memory.ts'
import { declareScheme, servePage } from './protocol.ts'
import { stayOffline } from './safety.ts'
import type { Services } from './services.ts'
import { openWindow } from './window.ts'

/** A disk that never answers must not keep the app from quitting. */
const FLUSH_LIMIT_MS = 10_000

const openStore: OpenStore = async (cwd, name) => {
  const { default: Store } = await import('electron-store')
  return new Store({ cwd, name, clearInvalidConfig: true })
}

function flushBeforeQuit(services: Promise<Services>): void {
  let flushing: Promise<unknown> | undefined
  let flushed = false
  app.on('will-quit', (event) => {
    if (flushed) return
    event.preventDefault()
    flushing ??= Promise.race([services.then((started) => started.flush()), delay(FLUSH_LIMIT_MS)])
    // In a later turn: while this event is being handled, a call to quit is ignored.
    void flushing.finally(() =>
      setImmediate(() => {
        flushed = true
        app.quit()
      }),
    )
  })
  // The stores' own handlers would end the process on these before anything was flushed.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => app.quit())
}

/** The window comes first. The rest of main loads while the page's process starts. */
async function start(folder: string): Promise<[BrowserWindow, Services]> {
  const disk = new Disk(folder)
  const [kept] = await Promise.all([KeptWindow.open(disk), app.whenReady()])
  servePage(join(import.meta.dirname, '../renderer'))
  const window = openWindow(import.meta.dirname, kept)
  const services = import('./services.ts').then(({ startServices }) =>
    startServices(window, disk, openStore, kept),
  )
  answerCalls(window.webContents, async (name, args) => (await services).answer(name, args))
  flushBeforeQuit(services)
  return [window, await services]
}

function run(launch: Launch, folder: string): void {
  declareScheme()
  stayOffline()
  spareMemory()
  // Or a few resets of the graphics card would deny the page WebGL, and leave the board blank.
  app.disableDomainBlockingFor3DAPIs()
  // Or Electron builds its default menu, which has Reload.
  Menu.setApplicationMenu(null)
  const started = start(folder)
  void started.then(([, services]) => services.open(launch.words, launch.folder))
  onLaterLaunch((later) => {
    void started.then(([window, services]) => {
      if (window.isDestroyed()) return
      if (window.isMinimized()) window.restore()
      window.focus()
      services.open(later.words, later.folder)
    })
  })
}

const dataFolder = app.getPath('userData')
const launch = thisLaunch()
// Chromium's caches are kept apart from the player's files.
app.setPath('sessionData', join(dataFolder, 'browser'))
if (claimInstance(launch, dataFolder)) run(launch, dataFolder)
else app.quit()
