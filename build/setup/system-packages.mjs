import { findChromium, findElectron, findOnPath } from '../../electron/cli/runtime.mjs'
import { capture } from './commands.mjs'

/** Debian's packages, by the library that Electron asks for. They bring the others with them. */
const LIBRARIES = {
  'libgtk-3.so': 'libgtk-3-0',
  'libnss3.so': 'libnss3',
  'libgbm.so': 'libgbm1',
  'libasound.so': 'libasound2',
}

/** Debian's packages, by the program that the tests need from them. */
const TEST_TOOLS = { Xvfb: 'xvfb', xauth: 'xauth', openbox: 'openbox', wmctrl: 'wmctrl' }
const PACKAGE_TEST_TOOLS = {
  '7za': 'p7zip-full',
  git: 'git',
  mksquashfs: 'squashfs-tools',
  'desktop-file-validate': 'desktop-file-utils',
}
/** The deb's test runs only for root. */
const DEB_TEST_TOOLS = {
  lintian: 'lintian',
  gio: 'libglib2.0-bin',
  'update-mime-database': 'shared-mime-info',
  script: 'bsdutils',
}

/**
 * @param {string} electron
 * @returns {Promise<string[]>}
 */
export async function missingLibraries(electron) {
  if (process.platform !== 'linux') return []
  const { output } = await capture('ldd', [electron])
  const absent = output.split('\n').filter((line) => line.includes('=> not found'))
  const known = Object.entries(LIBRARIES)
    .filter(([library]) => absent.some((line) => line.includes(library)))
    .map(([, name]) => name)
  return known.length === 0 && absent.length > 0 ? Object.values(LIBRARIES) : known
}

/** @returns {string[]} */
export function missingTestTools() {
  if (process.platform !== 'linux') return []
  return [...missing(TEST_TOOLS), ...(findChromium() ? [] : ['chromium'])]
}

/** @param {Record<string, string>} tools */
function missing(tools) {
  return Object.entries(tools).flatMap(([program, name]) => (findOnPath(program) ? [] : [name]))
}

/**
 * Installs Debian packages as root. Anyone else is given the command.
 * @param {string[]} packages
 * @returns {Promise<void>}
 */
export async function installSystemPackages(packages) {
  if (packages.length === 0) return
  if (!findOnPath('apt-get')) {
    throw new Error(
      `Install what your system has for these Debian packages, then try again: ${packages.join(' ')}`,
    )
  }
  if (process.getuid?.() !== 0) {
    const command = ['sudo apt-get', ...(await installArgs(packages))].join(' ')
    throw new Error(
      `Some system packages are missing. Run this, then try again:\n\n  sudo apt-get update && ${command}\n`,
    )
  }
  console.error(`Installing system packages with apt-get: ${packages.join(' ')}`)
  // One source that is out of reach fails the update, though the rest may have all that we need.
  const update = await capture('apt-get', ['update'])
  const args = ['-o', 'DPkg::Lock::Timeout=120', ...(await installArgs(packages))]
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  const { status, output } = await capture('apt-get', args, { env })
  if (status !== 0) throw new Error(`${update.output}${output}\napt-get could not install them.`)
}

/**
 * Gets Electron, its libraries and the tools that the end-to-end tests need.
 * @returns {Promise<void>}
 */
export async function prepareSystemForTests() {
  const libraries = await missingLibraries(await findElectron())
  await installSystemPackages([...libraries, ...missingTestTools()])
}

/**
 * Gets what the tests of packages and installers need besides.
 * @returns {Promise<void>}
 */
export async function prepareSystemForPackageTests() {
  if (process.platform !== 'linux') return
  const forDeb = process.getuid?.() === 0 && findOnPath('apt-get') ? DEB_TEST_TOOLS : {}
  await installSystemPackages(missing({ ...PACKAGE_TEST_TOOLS, ...forDeb }))
}

/** @param {string[]} packages */
async function installArgs(packages) {
  const names = await Promise.all(packages.map(currentName))
  return ['install', '-y', '--no-install-recommends', ...names]
}

/**
 * Ubuntu 24.04 and Debian 13 added "t64" to the names of some libraries.
 * @param {string} name
 */
async function currentName(name) {
  if (!name.startsWith('lib')) return name
  const { status } = await capture('apt-cache', ['show', `${name}t64`])
  return status === 0 ? `${name}t64` : name
}
