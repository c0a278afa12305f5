import { basename } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { setFlagsFromString } from 'node:v8'
import { type BrowserWindow, Menu, app, clipboard, dialog } from 'electron'
import type { Work } from 'gemfall-core/internal/base'
import type { Calls, Command, Opened, Startup } from '../shared/contract.ts'
import { NATIVE_TEXT, type NativeText } from '../shared/native-text.ts'
import { chooseLanguage } from '../shared/settings.ts'
import { BackupFiles } from '../storage/backups/backup-files.ts'
import { type Offer, takeOffer } from '../storage/backups/backup-offer.ts'
import type { Disk } from '../storage/files/disk.ts'
import type { OpenStore } from '../storage/household/score-store.ts'
import { openingBytes, openingPath, openingWords } from '../storage/shared-files.ts'
import { Storage } from '../storage/storage.ts'
import type { KeptWindow } from '../storage/window-state.ts'
import { type Handlers, dispatch } from './dispatch.ts'
import { FileDialogs } from './file-dialogs.ts'
import { onDrop } from './ipc.ts'
import { menuTemplate } from './menu.ts'
import { Openings } from './openings.ts'
import { Page } from './page.ts'
import { systemRegion } from './system-region.ts'
import { setTheme } from './theme.ts'

/** The stored files are looked over once the menu has had the machine to itself. */
const CHECK_AFTER_MS = 500
/** How often the folder is looked at for what another program has changed or let go of. */
const LOOK_MS = 3000

const PLATFORMS: Partial<Record<NodeJS.Platform, Startup['platform']>> = {
  win32: 'windows',
  darwin: 'macos',
}

export interface Services {
  answer(name: unknown, args: unknown): unknown
  /** Opens the file or game code that these words of a command line name. */
  open(words: readonly string[], folder: string): void
  flush(): Promise<void>
}

/** All of main that the window does not need in order to open. */
export async function startServices(
  window: BrowserWindow,
  disk: Disk,
  openStore: OpenStore,
  kept: KeptWindow,
): Promise<Services> {
  const storage = new Storage(disk, openStore, kept.settings)
  const { calls, players } = storage
  const platform = PLATFORMS[process.platform] ?? 'linux'
  const systemLanguage = chooseLanguage(app.getPreferredSystemLanguages())
  const text = (): NativeText => NATIVE_TEXT[players.settings.language ?? systemLanguage]
  const dialogs = new FileDialogs(window, text)
  const page = new Page(window, () => {
    dialog.showErrorBox('Gemfall', text().keepsCrashing)
    app.quit()
  })

  const obey = (command: Command): void => {
    if (command.kind === 'exit' && !page.isListening) app.quit()
    else page.tell('command', command)
  }
  let menuText: NativeText | undefined
  const followSettings = (): void => {
    setTheme(players.settings)
    if (menuText === text()) return
    menuText = text()
    Menu.setApplicationMenu(
      Menu.buildFromTemplate(menuTemplate(menuText, platform === 'macos', obey)),
    )
  }
  const openings = new Openings((share) => page.tell('opening', share))
  const show = async (opening: Work<Opened | null>): Promise<void> => {
    const opened = await openings.open(opening)
    if (opened) page.deliver('opened', opened)
  }
  onDrop(window.webContents, (path) => void show(openingPath(path)))
  const backups = new BackupFiles(storage, (progress) => page.tell('restoring', progress))
  const restore = async (offer: Offer | null): Promise<ReturnType<Calls['restore']>> => {
    if (!offer) return null
    // Or V8 lets the heap grow to four times what is in use, and long games pile up in it.
    setFlagsFromString('--heap-growing-percent=30')
    return backups.restore(offer).finally(followSettings)
  }
  const watch = async (): Promise<void> => {
    await delay(CHECK_AFTER_MS)
    await storage.check((notice) => page.deliver('notice', notice))
    for (; ; await delay(LOOK_MS, undefined, { ref: false })) {
      if (backups.isRestoring || !(await storage.lookAgain())) continue
      followSettings()
      page.tell('changed', null)
    }
  }
  let watching: Promise<void> | undefined

  const handlers: Handlers = {
    ...calls,
    startup: () => ({
      ...players.household,
      platform,
      systemLanguage,
      systemRegion: systemRegion(app.getSystemLocale(), process.env),
      fullscreen: window.isFullScreen(),
      recover: page.takeRecovery(),
    }),
    ready() {
      page.listening()
      // No sooner: the native menu has nobody to tell until now, and would hold up the first frame.
      followSettings()
      watching ??= watch()
    },
    changeSettings: (change) => calls.changeSettings(change).then(followSettings),
    setFullscreen: (on) => window.setFullScreen(on),
    keepAwake: (on) => page.keepAwake(on),
    quit: () => app.quit(),
    copyText: (copied) => clipboard.writeText(copied),

    saveGame(game) {
      page.playing = game.id
      return calls.saveGame(game)
    },

    exportReplay: (game) => dialogs.exportReplay(game),
    exportLevel: (draft) => dialogs.exportLevel(draft),
    async openFile() {
      const path = await dialogs.askWhatToOpen()
      return path === null ? null : openings.open(openingPath(path))
    },
    openDropped: (name, bytes) => openings.open(openingBytes(name, bytes)),
    openGame: (id) =>
      storage.records.games.list().then(() => openings.open(storage.games.loading(id))),
    cancelOpening: () => openings.cancel(),
    async backUp() {
      const path = await dialogs.askWhereToBackUp()
      return path === null ? null : backups.backUp(path)
    },
    settleBackup: (choice) => backups.settle(choice),
    async restore() {
      const path = await dialogs.askForBackup()
      return restore(path === null ? null : { source: basename(path), path })
    },
    restoreOffered: (offer) => restore(takeOffer(offer)),
    cancelRestore: () => backups.stop('cancel'),
  }

  await storage.opened
  // Years of tries take a while to list, and the page is still loading.
  void storage.records.puzzles.list()
  setTheme(players.settings)
  return {
    answer: (name, args) => dispatch(handlers, name, args),
    open(words, folder) {
      if (words.length > 0) void show(openingWords(words, folder))
    },
    async flush() {
      openings.cancel()
      await backups.stop('quit')
      await storage.flush()
    },
  }
}
