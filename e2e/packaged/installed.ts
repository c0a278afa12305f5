import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, realpath, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { type Page, chromium } from '@playwright/test'
import { capture, npmCommand } from '../../build/commands.mjs'
import { test as base, expect } from '../support/test.ts'

/** As in a user's own shell: none of what `npm test` says about this checkout. */
function userEnvironment() {
  const ours = /^(npm_package_|npm_lifecycle_|npm_config_local_prefix$|INIT_CWD$|NODE_OPTIONS$)/i
  const kept = Object.entries(process.env).filter(([name]) => !ours.test(name))
  return { ...Object.fromEntries(kept), LANGUAGE: 'en_US', npm_config_prefer_offline: 'true' }
}

/** Runs a program that must succeed, and gives what it printed. */
export async function succeed(cwd: string, program: string, args: string[]) {
  const { status, output } = await capture(program, args, { cwd, env: userEnvironment() })
  expect(status, `${[program, ...args].join(' ')}\n${output}`).toBe(0)
  return output
}

export const npm = (cwd: string, ...args: string[]) => succeed(cwd, ...npmCommand(args))

interface Fixtures {
  /** An empty folder outside the checkout. */
  outside: string
  /** Starts a program that opens the game on `folder`, uses its page, and sees it quit cleanly. */
  visit: (command: string[], use: (page: Page) => Promise<void>) => Promise<void>
}

export const test = base.extend<Fixtures>({
  async outside({}, use) {
    const outside = await realpath(await mkdtemp(join(tmpdir(), 'gemfall outside ')))
    await use(outside)
    await rm(outside, { recursive: true, force: true, maxRetries: 5 })
  },

  // A fuse shuts the inspector that Playwright's Electron launcher needs, so this uses DevTools.
  async visit({ folder, outside }, use) {
    const stops: (() => void)[] = []
    await use(async ([program, ...args], usePage) => {
      const switches = [`--user-data-dir=${folder}`, '--remote-debugging-port=0']
      const child = spawn(program, [...args, ...switches], { cwd: outside, env: userEnvironment() })
      stops.push(() => child.kill())
      const exited = once(child, 'exit')
      const address = await new Promise<string>((resolve, reject) => {
        let said = ''
        child.stderr.on('data', (data) => {
          said += data
          const found = /DevTools listening on (\S+)\s/.exec(said)
          if (found) resolve(found[1])
        })
        exited.then(() => reject(new Error(`The game did not open:\n${said}`)), reject)
      })
      const browser = await chromium.connectOverCDP(address)
      const [context] = browser.contexts()
      await usePage(context.pages()[0] ?? (await context.waitForEvent('page')))
      const session = await browser.newBrowserCDPSession()
      // The app may be gone before it answers.
      session.send('Browser.close').catch(() => {})
      expect(await exited).toEqual([0, null])
    })
    for (const stop of stops) stop()
  },
})

export { expect }
