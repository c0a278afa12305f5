import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { BrowserWindow, type Input, screen } from 'electron'
import type { KeptWindow, WindowState } from '../storage/window-state.ts'
import { MIN_CONTENT, placeWindow } from './window-placement.ts'
import { PAGE_URL } from './protocol.ts'
import { confine } from './safety.ts'

/** A drag or a resize is remembered once it has stopped for this long. */
const SETTLE_MS = 400

function isFullscreenKey({ key, control, meta, alt, shift }: Input): boolean {
  if (alt || shift) return false
  if (process.platform === 'darwin') return control && meta && key.toLowerCase() === 'f'
  return key === 'F11' && !control && !meta
}

function rememberPlace(window: BrowserWindow, kept: KeptWindow): void {
  const current = (): WindowState => ({
    bounds: window.getNormalBounds(),
    maximised: window.isMaximized(),
    fullscreen: window.isFullScreen(),
  })
  let last = current()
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
  window.on('enter-full-screen', rememberSoon).on('leave-full-screen', rememberSoon)
}

/** `folder` holds the preload script and the icon. */
export function openWindow(folder: string, kept: KeptWindow): BrowserWindow {
  const areas = screen.getAllDisplays().map(({ workArea }) => workArea)
  const window = new BrowserWindow({
    ...placeWindow(kept.value?.bounds, screen.getPrimaryDisplay().workArea, areas),
    // On macOS, `fullscreen: false` would take the fullscreen button away.
    ...(kept.value?.fullscreen && { fullscreen: true }),
    ...(process.platform === 'linux' && { icon: join(folder, 'icon.png') }),
    title: 'Gemfall',
    backgroundColor: '#120e2e',
    autoHideMenuBar: true,
    webPreferences: {
      preload: join(folder, 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
      autoplayPolicy: 'no-user-gesture-required',
    },
  })
  confine(window.webContents)
  // It fails only if the window closes or the page crashes first, and each is handled as that.
  window.loadURL(PAGE_URL).catch(() => {})

  const [outer, inner] = [window.getBounds(), window.getContentBounds()]
  window.setMinimumSize(
    MIN_CONTENT.width + outer.width - inner.width,
    MIN_CONTENT.height + outer.height - inner.height,
  )
  if (kept.value?.maximised && !kept.value.fullscreen) window.maximize()
  rememberPlace(window, kept)

  // Taking the key here hides it from both the page and the menu, so that it acts once.
  window.webContents.on('before-input-event', (event, input) => {
    if (input.type !== 'keyDown' || !isFullscreenKey(input)) return
    event.preventDefault()
    if (!input.isAutoRepeat) window.setFullScreen(!window.isFullScreen())
  })
  return window
}
