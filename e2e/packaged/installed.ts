import { type SpawnOptions, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, readdir, realpath, rm } from 'node:fs/promises'
import { type AddressInfo, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { delimiter, join, resolve } from 'node:path'
import { type Browser, type Page, chromium } from '@playwright/test'
import { capture, npmCommand } from '../../build/setup/commands.mjs'
import { root } from '../../build/project.mjs'
import { NO_REGION } from '../support/app.ts'
import { test as base, expect } from '../support/test.ts'

/** A folder of installers to try, as the workflow has. Without it the tests build what they can. */
export const GIVEN_INSTALLERS = process.env.GEMFALL_INSTALLERS

/** As in a user's own shell: none of what `npm test` says about this checkout, and not its tools. */
export function userEnvironment(): NodeJS.ProcessEnv {
  const ours =
    /^(npm_package_|npm_lifecycle_|(npm_config_local_prefix|INIT_CWD|NODE_OPTIONS|PATH)$)/i
  const kept = Object.entries(process.env).filter(([name]) => !ours.test(name))
  const path = process.env.PATH.split(delimiter).filter((each) => !each.includes('node_modules'))
  return {
    ...Object.fromEntries(kept),
    PATH: path.join(delimiter),
    ...NO_REGION,
    LANGUAGE: 'en_US',
    npm_config_prefer_offline: 'true',
  }
}

/** Runs a program that must succeed, and gives what it printed. */
export async function succeed(cwd: string, program: string, args: string[], how?: SpawnOptions) {
  const { status, output } = await capture(program, args, { cwd, env: userEnvironment(), ...how })
  expect(status, `${[program, ...args].join(' ')}\n${output}`).toBe(0)
  return output
}

export const npm = (cwd: string, ...args: string[]) => succeed(cwd, ...npmCommand(args))

export async function fileEndingIn(folder: string, ending: string) {
  const names = (await readdir(folder)).filter((name) => name.endsWith(ending))
  expect(names, `*${ending} in ${folder}`).toHaveLength(1)
  return join(folder, names[0])
}

/** The given installer of this kind, or else a new one, which is built under `folder`. */
export async function installer(folder: string, target: string, ending = `.${target}`) {
  if (GIVEN_INSTALLERS) return fileEndingIn(resolve(root, GIVEN_INSTALLERS), ending)
  const release = join(folder, 'release')
  await npm(root, 'run', 'dist', '--', target, '--out', release)
  return fileEndingIn(release, ending)
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

interface Fixtures {
  /** An empty folder outside the checkout. */
  outside: string
  /** Starts a program that opens the game, uses its page, and sees it quit cleanly. */
  visit: (
    command: string[],
    use: (page: Page, browser: Browser) => Promise<void>,
    how?: SpawnOptions,
  ) => Promise<void>
}

export const test = base.extend<Fixtures>({
  async outside({}, use) {
    const outside = await realpath(await mkdtemp(join(tmpdir(), 'gemfall outside ')))
    await use(outside)
    await rm(outside, { recursive: true, force: true, maxRetries: 5 })
  },

  // A fuse shuts the inspector that Playwright's Electron launcher needs, so this uses DevTools.
  // On a port that is chosen here, since the portable exe passes on nothing that the app prints.
  async visit({ outside }, use) {
    const stops: (() => Promise<unknown>)[] = []
    await use(async ([program, ...args], usePage, how) => {
      const port = await freePort()
      const line = [...args, `--remote-debugging-port=${port}`]
      const child = spawn(program, line, { cwd: outside, env: userEnvironment(), ...how })
      const exited = once(child, 'exit')
      stops.push(() => (child.kill(), exited))
      let said = ''
      child.stderr.on('data', (data) => (said += data))
      let browser: Browser | undefined
      const connect = async () => {
        browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`).catch(() => undefined)
        return Boolean(browser) || child.exitCode !== null || child.signalCode !== null
      }
      await expect.poll(connect, { timeout: 120_000 }).toBe(true)
      if (!browser) throw new Error(`The game did not open:\n${said}`)
      const [context] = browser.contexts()
      context.setDefaultTimeout(90_000)
      await usePage(context.pages()[0] ?? (await context.waitForEvent('page')), browser)
      const session = await browser.newBrowserCDPSession()
      // The app may be gone before it answers.
      session.send('Browser.close').catch(() => {})
      expect(await exited, said).toEqual([0, null])
    })
    for (const stop of stops) await stop()
  },
})

export { expect }
