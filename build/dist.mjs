import { readFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { findElectron, findOnPath, standInPath } from '../electron/cli/runtime.mjs'
import { builderConfig } from './builder-config.mjs'
import { script } from './commands.mjs'
import { userFolder } from './desktop.mjs'
import { root } from './project.mjs'
import { setUp } from './setup.mjs'

/** @import { Configuration } from 'electron-builder' */

/**
 * Packs the Electron in this folder, where the builder would have downloaded one.
 * @param {string} folder
 * @returns {Configuration}
 */
function standInSettings(folder) {
  console.error(`This build has the Electron in ${folder}, so it is not for publishing.`)
  return {
    electronDist: folder,
    electronVersion: readFileSync(join(folder, 'version'), 'utf8').trim().replace(/^v/, ''),
    artifactName: '${productName}-${version}-${os}-${arch}-stand-in.${ext}',
  }
}

async function standInFolder() {
  const electron = await findElectron()
  if (electron === standInPath()) return dirname(electron)
  return process.env.ELECTRON_OVERRIDE_DIST_PATH
}

await script(async (args) => {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { out: { type: 'string' }, release: { type: 'boolean' } },
  })
  await setUp()
  const standIn = await standInFolder()
  if (standIn && values.release) {
    throw new Error(`A release needs Electron's own download, not ${standIn}.`)
  }

  // A secret that was never set arrives empty, and the builder would take that for a certificate.
  for (const [name, value] of Object.entries(process.env)) {
    if (value === '' && /^(WIN_CSC|CSC|APPLE)_/.test(name)) delete process.env[name]
  }
  const archiver = findOnPath('7za')
  if (archiver) process.env.ELECTRON_BUILDER_7ZIP_PATH ??= archiver
  if (standIn) process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '1'

  const config = { ...builderConfig(process.env), ...(standIn ? standInSettings(standIn) : {}) }
  if (values.out)
    config.directories = { ...config.directories, output: resolve(userFolder, values.out) }
  // The other targets download their tools from where Electron could not be had.
  const names = positionals.length === 0 && standIn ? ['tar.gz'] : positionals

  const { build, Platform } = await import('electron-builder')
  const targets = names.length > 0 ? Platform.current().createTarget(names) : undefined
  await build({ projectDir: root, config, targets, publish: 'never' })
  return 0
})
