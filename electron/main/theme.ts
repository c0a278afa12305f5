import { type BrowserWindow, nativeTheme } from 'electron'

/** As they are stored, unchecked: the window opens before the settings are read properly. */
interface Chosen {
  readonly theme?: unknown
  readonly highContrast?: unknown
}

/** For the window's frame, its menus and dialogs, and the page until it has the settings. */
export function setTheme({ theme, highContrast }: Chosen): void {
  const chosen = highContrast === true ? 'dark' : theme
  const source = chosen === 'light' || chosen === 'dark' ? chosen : 'system'
  if (nativeTheme.themeSource !== source) nativeTheme.themeSource = source
}

/** The page's `--night`. It shows before the first frame, and at the edge of a window that grows. */
export function groundColour(): string {
  return nativeTheme.shouldUseDarkColors ? '#120e2e' : '#f1eeff'
}

export function keepGroundInTheme(window: BrowserWindow): void {
  const repaint = (): void => window.setBackgroundColor(groundColour())
  nativeTheme.on('updated', repaint)
  window.once('closed', () => nativeTheme.off('updated', repaint))
}
