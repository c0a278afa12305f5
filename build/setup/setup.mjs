// Imports only Node and its own neighbours: this runs before anything is installed.
import { existsSync } from 'node:fs'
import { npmCommand, run } from './commands.mjs'
import { inRoot, readJson, root } from '../project.mjs'
import { isBuilt } from './sources.mjs'

/** @typedef {{ packages: Record<string, { version?: string, optional?: boolean }> }} Lock */

/**
 * Installs and builds, skipping whichever is already done.
 * @returns {Promise<void>}
 */
export async function setUp() {
  await install()
  if (isBuilt()) return
  console.error('Building…')
  const { bundle } = await import('../bundle/bundle.mjs')
  await bundle()
}

/** @returns {Promise<void>} */
export async function install() {
  checkNode()
  if (isInstalled()) return
  console.error('Installing packages…')
  await npmIn(root, ['ci', '--include=dev'])
}

/**
 * @param {string} folder
 * @param {string[]} command
 * @returns {Promise<void>}
 */
export async function npmIn(folder, command) {
  // These undo what an outer npm may hand down: a global install, a dry run.
  const local = ['--global=false', '--location=project', `--prefix=${folder}`, '--dry-run=false']
  const args = [...command, '--ignore-scripts', '--loglevel=error', ...local]
  // Its report goes to standard error, leaving standard output to whatever runs next.
  if ((await run(...npmCommand(args), { stdio: ['ignore', 2, 2] })) !== 0) {
    throw new Error('npm could not install the packages; its reason is above.')
  }
}

function checkNode() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return
  throw new Error(`Gemfall needs Node 20.19, or 22.12 or later. This is ${process.versions.node}.`)
}

function isInstalled() {
  // npm writes this last, so an install that was cut short has none.
  const record = inRoot('node_modules/.package-lock.json')
  if (!existsSync(record)) return false
  /** @type {Lock} */
  const wanted = readJson(inRoot('package-lock.json'))
  /** @type {Lock} */
  const present = readJson(record)
  return Object.entries(wanted.packages).every(
    ([path, { version, optional }]) =>
      path === '' ||
      optional ||
      (present.packages[path]?.version === version && existsSync(inRoot(path))),
  )
}
