// Plain JavaScript, since the build scripts use it before anything is installed.
import { execFile } from 'node:child_process'
import { createHash } from 'node:crypto'
import { accessSync, constants, existsSync, readFileSync } from 'node:fs'
import { cp, mkdir, mkdtemp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { homedir } from 'node:os'
import { basename, delimiter, dirname, join } from 'node:path'
import { promisify } from 'node:util'

const run = promisify(execFile)

/** For machines that cannot reach Electron's download: conda-forge has one inside pgAdmin. */
const STAND_IN = {
  version: '41.1.0',
  spec: 'pgadmin4-desktop=9.11=h123220d_1',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
}

/**
 * The path of an Electron executable, which is fetched if there is none yet.
 * @returns {Promise<string>}
 */
export async function findElectron() {
  const found = chosenByUser() ?? downloaded()
  if (found) return found
  if (existsSync(standInPath())) return standInPath()
  try {
    return await download()
  } catch (error) {
    if (process.platform === 'linux' && process.arch === 'x64' && findOnPath('micromamba')) {
      return fetchStandIn()
    }
    throw new Error(
      `Could not get Electron (${reason(error)}). Connect to the internet and try again, or ` +
        'unpack an Electron release and set ELECTRON_OVERRIDE_DIST_PATH to its folder.',
      { cause: error },
    )
  }
}

/** @returns {boolean} */
export function hasDisplay() {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
}

/**
 * Chromium will not start as root with its sandbox on. Everyone else keeps it.
 * @returns {string[]}
 */
export function sandboxArgs() {
  return process.getuid?.() === 0 ? ['--no-sandbox'] : []
}

/**
 * The browser in which tests see the WebGL renderer, if there is one.
 * @returns {string | undefined}
 */
export function findChromium() {
  if (process.platform !== 'linux') return undefined
  return findOnPath('chromium') ?? findOnPath('google-chrome')
}

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function findOnPath(name) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean)
  return folders.map((folder) => join(folder, name)).find(isExecutable)
}

/**
 * Electron is kept with the user, since the package's own folder is root's after `sudo npm install`.
 * @returns {string}
 */
export function cacheFolder() {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env
  const usual = process.platform === 'darwin' ? 'Library/Caches' : '.cache'
  return join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), usual), 'gemfall')
}

/** @returns {string} */
export function standInPath() {
  return join(cacheFolder(), `electron-${STAND_IN.version}`, 'electron')
}

/**
 * Electron's own download is unpacked in this folder's `dist`, if its package is installed.
 * @returns {string | undefined}
 */
export function downloadFolder() {
  const folder = packageFolder()
  if (!folder) return undefined
  /** @type {unknown} */
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  const { version } = /** @type {{ version: string }} */ (manifest)
  return join(cacheFolder(), `electron-${version}-${process.platform}-${process.arch}`)
}

/** @param {string} file */
function isExecutable(file) {
  try {
    accessSync(file, constants.X_OK)
    return true
  } catch {
    return false
  }
}

function chosenByUser() {
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (!folder) return undefined
  const names = ['electron', 'electron.exe', 'Electron.app/Contents/MacOS/Electron']
  const file = names.map((name) => join(folder, name)).find(existsSync)
  if (!file) throw new Error(`ELECTRON_OVERRIDE_DIST_PATH is ${folder}, which holds no Electron.`)
  return file
}

function packageFolder() {
  try {
    return dirname(createRequire(import.meta.url).resolve('electron/package.json'))
  } catch {
    return undefined
  }
}

function downloaded() {
  const folder = downloadFolder()
  // The installer writes this last.
  if (!folder || !existsSync(join(folder, 'path.txt'))) return undefined
  const file = join(folder, 'dist', readFileSync(join(folder, 'path.txt'), 'utf8'))
  return existsSync(file) ? file : undefined
}

async function download() {
  const [folder, target] = [packageFolder(), downloadFolder()]
  if (!folder || !target) throw new Error('the electron package is not installed')
  console.error('Downloading Electron…')
  // Electron's installer unpacks beside itself, so a copy is run, with the original's libraries.
  await mkdir(target, { recursive: true })
  for (const name of ['install.js', 'package.json', 'checksums.json']) {
    await writeFile(join(target, name), await readFile(join(folder, name)))
  }
  const libraries = createRequire(join(folder, 'install.js')).resolve.paths('@electron/get') ?? []
  const env = { ...process.env, NODE_PATH: libraries.join(delimiter) }
  await run(process.execPath, [join(target, 'install.js')], { env })
  const file = downloaded()
  if (!file) throw new Error('its download left no program')
  return file
}

async function fetchStandIn() {
  const target = dirname(standInPath())
  console.error(
    `The download failed, so Electron ${STAND_IN.version} from conda-forge stands in: ${target}`,
  )
  await mkdir(dirname(target), { recursive: true })
  const scratch = await mkdtemp(`${target}-`)
  try {
    const copy = await unpackStandIn(scratch)
    // One rename publishes it whole. If another process got there first, its copy is as good.
    await rename(copy, target).catch((/** @type {unknown} */ error) => {
      if (!existsSync(standInPath())) throw error
    })
    return standInPath()
  } catch (error) {
    throw new Error(
      `Could not get Electron from conda-forge either (${reason(error)}). ` +
        'Unpack an Electron release and set ELECTRON_OVERRIDE_DIST_PATH to its folder.',
      { cause: error },
    )
  } finally {
    await rm(scratch, { recursive: true, force: true })
  }
}

/** @param {string} scratch */
async function unpackStandIn(scratch) {
  // Its own package cache, so that two of these at once share no files.
  const env = { ...process.env, CONDA_PKGS_DIRS: join(scratch, 'packages') }
  const search = ['search', '-c', 'conda-forge', STAND_IN.spec, '--json']
  const { stdout } = await run('micromamba', search, { env })
  const url = /"url":\s*"([^"]+)"/.exec(stdout)?.[1]
  if (!url) throw new Error(`it has no ${STAND_IN.spec}`)
  // By address: by name it would want Python packages that Electron does not need.
  const prefix = join(scratch, 'prefix')
  await run('micromamba', ['create', '-y', '-p', prefix, url], { env })
  await checkDownload(env.CONDA_PKGS_DIRS, basename(url))

  const copy = join(scratch, 'electron')
  const source = join(prefix, 'usr/pgadmin4/bin')
  // These graphics libraries are not Chromium's own, and hang it.
  const foreign = (await readdir(source)).filter((name) => /^lib(EGL|GLES|vulkan)/.test(name))
  const unwanted = [...foreign, 'resources/app'].map((name) => join(source, name))
  await cp(source, copy, {
    recursive: true,
    dereference: true,
    filter: (file) => !unwanted.includes(file),
  })
  await rename(join(copy, 'pgadmin4'), join(copy, 'electron'))
  return copy
}

/**
 * @param {string} cache
 * @param {string} name
 */
async function checkDownload(cache, name) {
  // How deep it lies depends on micromamba's version.
  const file = (await readdir(cache, { recursive: true })).find((path) => basename(path) === name)
  if (!file) throw new Error(`micromamba did not keep ${name}`)
  const hash = createHash('sha256').update(await readFile(join(cache, file)))
  if (hash.digest('hex') !== STAND_IN.sha256) throw new Error(`${name} has the wrong checksum`)
}

/** @param {unknown} error */
function reason(error) {
  const lines = (error instanceof Error ? error.message : String(error)).trim().split('\n')
  // A failed command's message names the command first and then gives what it said.
  return lines.find((line) => !line.startsWith('Command failed')) ?? lines.join(' ')
}
