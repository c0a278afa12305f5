import { readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'
import { protocol } from 'electron'

const SCHEME = 'app'
const ORIGIN = `${SCHEME}://gemfall/`
export const PAGE_URL = `${ORIGIN}index.html`

const POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'font', 'worker', 'connect'].map((kind) => `${kind}-src 'self'`),
  "img-src 'self' data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
}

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
  protocol.handle(SCHEME, async ({ url }) => {
    const { pathname } = new URL(url)
    const allowed = isOurs(url) && ASSET_PATH.test(pathname)
    const body = allowed ? await readFile(join(folder, pathname)).catch(() => null) : null
    if (!body) return new Response(null, { status: 404 })
    const headers = {
      'Content-Type': TYPES[extname(pathname)] ?? 'application/octet-stream',
      'Content-Security-Policy': POLICY,
    }
    return new Response(body, { headers })
  })
}
