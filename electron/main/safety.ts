import { type WebContents, app } from 'electron'

/** It must be called before the app is ready. No name resolves, and no proxy is looked for. */
export function stayOffline(): void {
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND')
  app.commandLine.appendSwitch('no-proxy-server')
}

/** The page may show itself and talk to main, and nothing more. */
export function confine(contents: WebContents): void {
  const { session } = contents
  // Otherwise Chromium downloads a dictionary.
  session.setSpellCheckerLanguages([])
  session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false))
  session.setPermissionCheckHandler(() => false)
  session.on('will-download', (event) => event.preventDefault())
  contents.setWindowOpenHandler(() => ({ action: 'deny' }))
  contents.on('will-navigate', (event) => event.preventDefault())
}
