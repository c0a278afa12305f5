import { spawn } from 'node:child_process'
import { once } from 'node:events'
import {
  closeSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { test as base, expect } from '@playwright/test'
import { capture } from '../../build/setup/commands.mjs'
import { inRoot } from '../../build/project.mjs'
import { installSystemPackages } from '../../build/setup/system-packages.mjs'
import { cacheFolder, findOnPath } from '../../electron/cli/runtime.mjs'

const USER = 'Zoë de María'
/** The oldest line that the package allows. */
const NODE = 'nodejs=20'

const AS_ELECTRON = `
import { writeSync } from 'node:fs'
process.stdout.write = (text) => writeSync(1, text)
await import('./dist/cli/gemfall.js')
`

interface Ran {
  readonly status: number | null
  readonly out: string
  readonly err: string
}

interface RunOptions {
  /** Lines to type. */
  readonly input?: readonly string[]
}

async function succeed(program: string, args: string[], env: NodeJS.ProcessEnv): Promise<void> {
  const { status, output } = await capture(program, args, { env })
  if (status !== 0) throw new Error(`${[program, ...args].join(' ')} failed:\n${output}`)
}

/** Installs Wine, and fetches Node for Windows into the cache. Gives the path of node.exe. */
async function getTools(): Promise<string> {
  if (process.platform !== 'linux' || process.arch !== 'x64') {
    throw new Error('they are for Linux on x64')
  }
  const folder = join(cacheFolder(), 'windows-node')
  const node = join(folder, 'node.exe')
  if (!existsSync(node)) {
    if (!findOnPath('micromamba'))
      throw new Error('micromamba, which fetches that Node, is missing')
    mkdirSync(dirname(folder), { recursive: true })
    // Moved into place when it is whole, so that a broken download is never taken for it.
    const work = mkdtempSync(`${folder}-`)
    try {
      const from = ['--override-channels', '-c', 'conda-forge', '--platform', 'win-64']
      const env = { ...process.env, CONDA_PKGS_DIRS: join(work, 'packages') }
      await succeed('micromamba', ['create', '-y', '-p', join(work, 'node'), ...from, NODE], env)
      if (!existsSync(node)) renameSync(join(work, 'node'), folder)
    } finally {
      rmSync(work, { recursive: true, force: true })
    }
  }
  if (!findOnPath('wine')) await installSystemPackages(['wine', 'wine64'])
  return node
}

/** A new Windows, with the built command in a user's folder that has spaces and accents. */
export class Windows {
  /** The user's folder, where commands run. Like `drive`, it is a path on this system. */
  readonly home: string
  /** The root of `E:`. */
  readonly drive: string
  readonly #root = mkdtempSync(join(tmpdir(), 'gemfall-wine-'))
  readonly #node: string
  readonly #env: NodeJS.ProcessEnv

  constructor(node: string) {
    const prefix = join(this.#root, 'prefix')
    this.home = join(prefix, 'drive_c/users', USER)
    this.drive = join(this.#root, 'stick')
    this.#node = node
    this.#env = {
      PATH: process.env.PATH,
      HOME: this.#root,
      USER,
      LC_ALL: 'C.UTF-8',
      WINEPREFIX: prefix,
      WINEDEBUG: '-all',
      // Or it would offer to download .NET and a browser.
      WINEDLLOVERRIDES: 'mscoree=;mshtml=',
    }
  }

  async start(): Promise<void> {
    // Node refuses anything older than Windows 8.1.
    expect(await this.#wine(['winecfg', '-v', 'win10'], {}, this.#root)).toMatchObject({
      status: 0,
    })
    mkdirSync(this.drive)
    symlinkSync(this.drive, join(this.#root, 'prefix/dosdevices/e:'))
    cpSync(inRoot('dist/cli'), join(this.home, 'app/dist/cli'), { recursive: true })
    cpSync(inRoot('package.json'), join(this.home, 'app/package.json'))
  }

  async stop(): Promise<void> {
    // Only this prefix has that server.
    await capture('wineserver', ['--kill'], { env: this.#env })
    await capture('wineserver', ['--wait'], { env: this.#env })
    rmSync(this.#root, { recursive: true, force: true, maxRetries: 5 })
  }

  node(args: readonly string[], options: RunOptions = {}): Promise<Ran> {
    return this.#wine([this.#node, ...args], options, this.home)
  }

  gemfall(args: readonly string[], options?: RunOptions): Promise<Ran> {
    return this.node([`C:\\users\\${USER}\\app\\dist\\cli\\gemfall.js`, ...args], options)
  }

  /**
   * Runs the installer's batch file on a console, and gives all that is shown there. Node stands
   * in for the app, and is made to print as Electron does: bytes, whatever the console expects.
   */
  async installedCommand(args: string): Promise<{ status: number; output: string }> {
    const app = join(this.home, 'app')
    if (!existsSync(join(app, 'Gemfall.exe'))) symlinkSync(this.#node, join(app, 'Gemfall.exe'))
    cpSync(inRoot('build/installers/gemfall.cmd'), join(app, 'resources/bin/gemfall.cmd'))
    writeFileSync(join(app, 'as-electron.js'), AS_ELECTRON)
    const command = `wine cmd /c 'app\\resources\\bin\\gemfall.cmd app\\as-electron.js ${args}'`
    return capture('script', ['-qefc', command, '/dev/null'], { cwd: this.home, env: this.#env })
  }

  async #wine(args: readonly string[], { input = [] }: RunOptions, cwd: string): Promise<Ran> {
    // Node under Wine cannot use a Unix pipe, so all three streams are files.
    const folder = mkdtempSync(join(this.#root, 'run-'))
    const [typed, out, err] = ['in', 'out', 'err'].map((name) => join(folder, name))
    writeFileSync(typed, input.map((line) => `${line}\r\n`).join(''))
    const stdio = [openSync(typed, 'r'), openSync(out, 'w'), openSync(err, 'w')]
    const child = spawn('wine', args, { cwd, env: this.#env, stdio })
    for (const file of stdio) closeSync(file)
    await once(child, 'exit')
    return {
      status: child.exitCode,
      out: readFileSync(out, 'utf8'),
      err: readFileSync(err, 'utf8'),
    }
  }
}

export const test = base.extend<{ windows: Windows }, { windowsOrReason: Windows | string }>({
  windowsOrReason: [
    async ({}, use) => {
      let node: string
      try {
        node = await getTools()
      } catch (error) {
        const reason = `The tests of Windows' Node under Wine are skipped: ${error instanceof Error ? error.message : String(error)}`
        console.warn(reason)
        return use(reason)
      }
      const windows = new Windows(node)
      try {
        await windows.start()
        await use(windows)
      } finally {
        await windows.stop()
      }
    },
    { scope: 'worker', timeout: 10 * 60_000 },
  ],

  async windows({ windowsOrReason }, use, info) {
    if (typeof windowsOrReason === 'string') info.skip(true, windowsOrReason)
    else await use(windowsOrReason)
  },
})

export { expect }
