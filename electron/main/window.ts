import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { BrowserWindow, type Input, screen } from 'electron'
import type { KeptWindow, WindowState } from '../storage/window-state.ts'
import { leastSize, placeWindow } from './window-placement.ts'
import { PAGE_URL } from './protocol.ts'
import { confine } from './safety.ts'
import { groundColour, keepGroundInTheme, setTheme } from './theme.ts'

/** A drag or a resize is remembered once it has stopped for this long. */
const SETTLE_MS = 400

function isFullscreenKey({ key, control, meta, alt, shift }: Input): boolean {
  if (alt || shift) return false
  if (process.platform === 'darwin') return control && meta && key.toLowerCase() === 'f'
  return key === 'F11' && !control && !meta
}

/**
 * Only an ordinary window's bounds are kept. `getNormalBounds` will not do: on X11 it gives the
 * maximised ones if the window manager did the maximising, or if fullscreen followed.
 */
function rememberPlace(window: BrowserWindow, kept: KeptWindow, opened: WindowState): void {
  let last = opened
  const current = (): WindowState => {
    if (window.isFullScreen()) return { ...last, fullscreen: true }
    const maximised = window.isMaximized()
    return { bounds: maximised ? last.bounds : window.getBounds(), maximised, fullscreen: false }
  }
  let timer: NodeJS.Timeout | undefined
  const remember = (): void => {
    clearTimeout(timer)
    // A minimised window does not say whether it will come back maximised.
    if (window.isDestroyed() || window.isMinimized() || isDeepStrictEqual(current(), last)) return
    last = current()
    void kept.set(last)
  }
  const rememberSoon = (): void => {
    clearTimeout(timer)
    timer = setTimeout(remember, SETTLE_MS)
  }
  window.on('move', rememberSoon).on('resize', rememberSoon).on('close', remember)
  window.on('maximize', rememberSoon).on('unmaximize', rememberSoon)
  window.on('enter-full-screen', rememberSoon).on('leave-full-screen', rememberSoon)
}

/** Shows a new window as it was left. Its frame is measured first, since its bounds include that. */
function restorePlace(window: BrowserWindow, last: WindowState | null): WindowState {
  const least = leastSize(window.getBounds(), window.getContentBounds())
  const areas = screen.getAllDisplays().map(({ workArea }) => workArea)
  const bounds = placeWindow(last?.bounds, least, screen.getPrimaryDisplay().workArea, areas)
  const { maximised = false, fullscreen = false } = last ?? {}
  window.setMinimumSize(least.width, least.height)
  // Moved first, or Windows would size it by the scale of the screen that it is leaving.
  window.setPosition(bounds.x, bounds.y)
  window.setBounds(bounds)
  if (maximised) window.maximize()
  if (fullscreen) window.setFullScreen(true)
  window.show()
  return { bounds, maximised, fullscreen }
}

/** `folder` holds the preload script and the icon. */
export function openWindow(folder: string, kept: KeptWindow): BrowserWindow {
  setTheme(kept.chosen)
  const window = new BrowserWindow({
    show: false,
    ...(process.platform === 'linux' && { icon: join(folder, 'icon.png') }),
    title: 'Gemfall',
    backgroundColor: groundColour(),
    autoHideMenuBar: true,
    webPreferences: {
      preload: join(folder, 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
      autoplayPolicy: 'no-user-gesture-required',
    },
  })
  keepGroundInTheme(window)
  confine(window.webContents)
  // It fails only if the window closes or the page crashes first, and each is handled as that.
  window.loadURL(PAGE_URL).catch(() => {})

  rememberPlace(window, kept, restorePlace(window, kept.value))

  // Taking the key here hides it from both the page and the menu, so that it acts once.
  window.webContents.on('before-input-event', (event, input) => {
    if (input.type !== 'keyDown' || !isFullscreenKey(input)) return
    event.preventDefault()
    if (!input.isAutoRepeat) window.setFullScreen(!window.isFullScreen())
  })
  return window
}
