import { join } from 'node:path'
import { type Browser, type Page, chromium } from '@playwright/test'
import { root } from '../../build/project.mjs'
import { findChromium } from '../../electron/cli/runtime.mjs'
import { type Handlers, dispatch } from '../../electron/main/dispatch.ts'
import { POLICY } from '../../electron/main/content-policy.ts'
import type { Storage } from '../../electron/storage/storage.ts'

/** Every request is answered from the build, so nothing needs to listen here. */
const ORIGIN = 'http://localhost'

/** A Chromium that has WebGL, and keeps 2D canvases on the graphics card, even if it has to fake one. */
export function launchWithWebGL(): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      '--enable-unsafe-swiftshader',
      '--use-angle=swiftshader',
      '--ignore-gpu-blocklist',
      '--disable-domain-blocking-for-3d-apis',
      '--disable-background-networking',
      // As main gives its own page.
      '--js-flags=--expose-gc',
    ],
  })
}

/** Opens the built page under its policy, with its calls answered as main does it, dialogs aside. */
export async function openGame(page: Page, storage: Storage) {
  const handlers: Partial<Handlers> = {
    ...storage.calls,
    startup: async () => ({
      ...(await storage.calls.household()),
      platform: 'linux',
      systemLanguage: 'en',
      systemRegion: null,
      fullscreen: false,
      recover: null,
    }),
    ready() {},
    keepAwake() {},
  }
  await page.exposeFunction('askMain', (name: string, args: unknown[]) =>
    dispatch(handlers as Handlers, name, args),
  )
  await page.addInitScript(
    'window.gemfall = { call: (name, ...args) => askMain(name, args), on() {} }',
  )
  await page.context().route('**/*', (route) => {
    const { pathname } = new URL(route.request().url())
    const headers = { 'Content-Security-Policy': POLICY }
    return route.fulfill({ path: join(root, 'dist/renderer', pathname), headers })
  })
  await page.goto(`${ORIGIN}/index.html`)
}
