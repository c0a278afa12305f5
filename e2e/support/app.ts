import { once } from 'node:events'
import { type ElectronApplication, type Page, _electron, expect, test } from '@playwright/test'
import { root } from '../../build/project.mjs'
import { findElectron, sandboxArgs } from '../../electron/cli/runtime.mjs'

export interface LaunchOptions {
  readonly args?: readonly string[]
  /** The page's. On Windows, Chromium takes no notice of TZ. */
  readonly timeZone?: string
  /** The system's. */
  readonly theme?: 'light' | 'dark'
  readonly env?: Readonly<Record<string, string>>
}

/** The system's theme, where a test does not choose one. */
const THEME = process.env.GEMFALL_THEME === 'light' ? 'light' : 'dark'

/** Dates and numbers are then written as in the United States, wherever the tests run. */
export const NO_REGION = { LC_ALL: 'C.UTF-8' }

/**
 * The inspector breaks into whatever main is running, and holds the answer only weakly until that is
 * done, so a busy main may collect it as garbage. Code that waits for a turn of its own is safe.
 */
function evaluateInOwnTurn(electron: ElectronApplication) {
  for (const method of ['evaluate', 'evaluateHandle'] as const) {
    const evaluate = electron[method].bind(electron)
    electron[method] = (code, arg) => {
      const call = typeof code === 'string' ? code : `(${String(code)})(...args)`
      const source = `(...args) => new Promise((next) => setImmediate(next)).then(() => ${call})`
      return evaluate(
        Object.assign(() => {}, { toString: () => source }),
        arg,
      )
    }
  }
}

/** The real app, running on a data folder of its own. */
export class App {
  readonly electron: ElectronApplication
  readonly page: Page
  readonly folder: string
  /** Uncaught errors and error messages of the page. */
  readonly errors: string[] = []
  readonly exited: Promise<unknown>

  private constructor(electron: ElectronApplication, page: Page, folder: string) {
    this.electron = electron
    this.page = page
    this.folder = folder
    this.exited = once(electron.process(), 'exit')
    page.on('pageerror', (error) => this.errors.push(error.stack || String(error)))
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()))
  }

  static async launch(folder: string, options: LaunchOptions = {}) {
    const { args = [], env = {}, timeZone, theme = THEME } = options
    const electron = await _electron.launch({
      executablePath: await findElectron(),
      args: [root, ...sandboxArgs(), `--user-data-dir=${folder}`, '--lang=en-US', ...args],
      timezoneId: timeZone,
      colorScheme: theme,
      env: { ...process.env, ...NO_REGION, LANGUAGE: 'en_US', ...env },
    })
    evaluateInOwnTurn(electron)
    const app = new App(electron, await electron.firstWindow(), folder)
    await app.page.locator('main').waitFor()
    // The native menu comes once the page has been painted, and listens to main.
    const hasMenu = () => electron.evaluate(({ Menu }) => Menu.getApplicationMenu() !== null)
    await expect.poll(hasMenu, { intervals: [20] }).toBe(true)
    return app
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true })
  }

  /** By its words, as medals and rewards bring notices of their own at any moment. */
  notice(words: string | RegExp) {
    return this.page.getByRole('alert').filter({ hasText: words })
  }

  /** Every notice but those of achievements and rewards. */
  warnings() {
    const award = /^New (achievements?|gems|board):|new rewards!$/
    return this.page.getByRole('alert').filter({ hasNotText: award })
  }

  /** Whether a page of this size fits on the screen. Windows and macOS keep a window within it. */
  #hasRoomFor(width: number, height: number) {
    return this.page.evaluate(
      ([w, h]) =>
        w + outerWidth - innerWidth <= screen.availWidth &&
        h + outerHeight - innerHeight <= screen.availHeight,
      [width, height],
    )
  }

  /** On a Mac with a notch, the page in fullscreen is that much lower than the screen. */
  async fillsScreen() {
    const on = await this.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].isFullScreen(),
    )
    const spare = await this.page.evaluate(() => screen.height - innerHeight)
    return on && spare <= (process.platform === 'darwin' ? 40 : 0)
  }

  /** Of the page, without the window's frame. */
  async resize(width: number, height: number) {
    const tooSmall = process.platform !== 'linux' && !(await this.#hasRoomFor(width, height))
    if (tooSmall) test.skip(true, `This screen has no room for ${width}×${height}.`)
    await this.electron.evaluate(
      ({ BrowserWindow }, size) =>
        BrowserWindow.getAllWindows()[0].setContentSize(size.width, size.height),
      { width, height },
    )
    // Windows sizes a window in whole device pixels, which at 150% need not be whole ones of the page.
    await this.page.waitForFunction(
      ([w, h]) => Math.hypot(innerWidth - w, innerHeight - h) <= (devicePixelRatio % 1 ? 3 : 0),
      [width, height],
    )
    // Boards and notices follow the window through observers, which report only as a frame is drawn.
    await this.page.evaluate(async () => {
      const measure = () =>
        JSON.stringify(
          Array.from(document.querySelectorAll('canvas'), (each) => [
            each.offsetWidth,
            each.offsetHeight,
          ]),
        )
      // A new observer hears of the next frame even when a test has stopped the page's timers.
      const afterFrame = () =>
        new Promise((next) => {
          const { port1, port2 } = new MessageChannel()
          port2.onmessage = next
          new ResizeObserver((_, observer) => {
            observer.disconnect()
            port1.postMessage(null)
          }).observe(document.body)
        })
      for (let before = ''; before !== measure();) {
        before = measure()
        await afterFrame()
      }
    })
  }

  async close() {
    await this.electron.close().catch(() => {})
    await this.exited
  }
}
