import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { type ElectronApplication, type Page, _electron } from '@playwright/test'
import { findElectron, sandboxArgs } from '../../../electron/cli/runtime.mjs'
import { root } from '../../project.mjs'

const EMPTY_MAIN = `
const { app, BrowserWindow, Menu } = require('electron')
Menu.setApplicationMenu(null)
app.whenReady().then(() => new BrowserWindow({ width: 1280, height: 800 }).loadFile('index.html'))
`
/** Of /proc's process times. */
const TICKS_A_SECOND = 100

/** A running Electron app under measurement: Gemfall, or an empty window to compare it with. */
export class MeasuredApp {
  readonly app: ElectronApplication
  readonly page: Page
  /** From starting the process to a drawn page; for Gemfall, one with the menu on it. */
  readonly launchMs: number

  private constructor(app: ElectronApplication, page: Page, launchMs: number) {
    this.app = app
    this.page = page
    this.launchMs = launchMs
  }

  static async launch(kind: 'gemfall' | 'empty', folder: string): Promise<MeasuredApp> {
    if (kind === 'empty') {
      writeFileSync(join(folder, 'package.json'), '{ "name": "empty", "main": "main.cjs" }')
      writeFileSync(join(folder, 'main.cjs'), EMPTY_MAIN)
      writeFileSync(join(folder, 'index.html'), '<!doctype html><main></main>')
    }
    const executablePath = await findElectron()
    const data = `--user-data-dir=${join(folder, kind)}`
    const args = [kind === 'empty' ? folder : root, ...sandboxArgs(), data, '--lang=en-US']
    const started = Date.now()
    const app = await _electron.launch({ executablePath, args })
    const page = await app.firstWindow()
    await page.waitForLoadState('domcontentloaded')
    const drawn = await page.evaluate(async () => {
      while (!document.querySelector('main')) await new Promise(requestAnimationFrame)
      await new Promise(requestAnimationFrame)
      return Date.now()
    })
    return new MeasuredApp(app, page, drawn - started)
  }

  async resize(width: number, height: number): Promise<void> {
    await this.app.evaluate(
      ({ BrowserWindow }, size) =>
        BrowserWindow.getAllWindows()[0]?.setContentSize(size.width, size.height),
      { width, height },
    )
    await this.page.waitForFunction((wanted) => innerWidth === wanted, width)
  }

  /** Proportional set size of all its processes, in MB. */
  memory(): number {
    const sizes = this.#processes().map((pid) =>
      /^Pss:\s+(\d+)/m.exec(readProc(pid, 'smaps_rollup')),
    )
    return sizes.reduce((sum, size) => sum + Number(size?.[1] ?? 0), 0) / 1024
  }

  /** The share of one core that all its processes use over this long, in percent. */
  async cpu(seconds: number): Promise<number> {
    const before = this.cpuSeconds()
    await new Promise((resolve) => setTimeout(resolve, seconds * 1000))
    return (100 * (this.cpuSeconds() - before)) / seconds
  }

  cpuSeconds(): number {
    const ticks = this.#processes().flatMap(
      (pid) => readProc(pid, 'stat').split(') ').at(-1)?.split(' ').slice(11, 13) ?? [],
    )
    return ticks.reduce((sum, each) => sum + Number(each), 0) / TICKS_A_SECOND
  }

  #processes(): string[] {
    const family = [String(this.app.process().pid)]
    for (const pid of family) {
      const children = readdirSync(`/proc/${pid}/task`).map((task) =>
        readProc(pid, `task/${task}/children`),
      )
      family.push(...(children.join(' ').match(/\d+/g) ?? []))
    }
    return family
  }
}

/** Empty for a process or thread that has just ended. */
function readProc(pid: string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8')
  } catch {
    return ''
  }
}

export async function inFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'gemfall-bench-'))
  try {
    return await work(folder)
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}

export function withMeasuredApp<T>(
  kind: 'gemfall' | 'empty',
  work: (running: MeasuredApp) => Promise<T>,
): Promise<T> {
  return inFolder(async (folder) => {
    const running = await MeasuredApp.launch(kind, folder)
    try {
      return await work(running)
    } finally {
      await running.app.close()
    }
  })
}
