import { join } from 'node:path'
import { protocol } from 'electron'
import { POLICY } from './content-policy.ts'

const SCHEME = 'app'
const ORIGIN = `${SCHEME}://gemfall/`
export const PAGE_URL = `${ORIGIN}index.html`

/** Chromium's code for a file that is not there. */
const NOT_FOUND = -6

/** Plain names only: no part starts with a dot, so none leads out of the page's folder. */
const ASSET_PATH = /^(\/[\w-][\w.-]*)+$/

export function isOurs(url: string): boolean {
  return url.startsWith(ORIGIN)
}

/** It must be called before the app is ready. */
export function declareScheme(): void {
  const privileges = { standard: true, secure: true, supportFetchAPI: true, codeCache: true }
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges }])
}

export function servePage(folder: string): void {
  // Its successor, `protocol.handle`, loads Node's fetch and so makes the launch a tenth slower.
  protocol.registerFileProtocol(SCHEME, ({ url }, answer) => {
    const { pathname } = new URL(url)
    if (!isOurs(url) || !ASSET_PATH.test(pathname)) return answer({ error: NOT_FOUND })
    answer({ path: join(folder, pathname), headers: { 'Content-Security-Policy': POLICY } })
  })
}
