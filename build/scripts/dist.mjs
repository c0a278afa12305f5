import { readFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { findElectron, findOnPath, standInPath } from '../../electron/cli/runtime.mjs'
import manifest from '../../package.json' with { type: 'json' }
import { builderConfig } from '../installers/builder-config.mjs'
import { script } from '../setup/commands.mjs'
import { userFolder } from '../setup/desktop.mjs'
import { buildDeb } from '../installers/deb.mjs'
import { inRoot, root } from '../project.mjs'
import { setUp } from '../setup/setup.mjs'

/** @import { Configuration } from 'electron-builder' */

/** @type {Partial<Record<NodeJS.Platform, string[]>>} */
const TARGETS = {
  linux: ['deb', 'AppImage', 'tar.gz'],
  win32: ['nsis', 'portable'],
  darwin: ['dmg'],
}

/**
 * @param {string[]} asked
 * @param {boolean} offline
 */
function chooseTargets(asked, offline) {
  const all = TARGETS[process.platform] ?? []
  if (asked.length === 0) {
    // The AppImage's tools come from where Electron could not be had.
    const lacking = [offline && 'AppImage', !findOnPath('dpkg-deb') && 'deb']
    return all.filter((target) => !lacking.includes(target))
  }
  return asked.map((name) => {
    const target = [...all, 'dir'].find((each) => each.toLowerCase() === name.toLowerCase())
    if (!target) throw new Error(`This system builds ${all.join(', ')} or dir, and not ${name}.`)
    return target
  })
}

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

/**
 * Has electron-builder pack the app, and make these of its own targets.
 * @param {Configuration} config
 * @param {string[]} names
 * @returns {Promise<string>} The folder of the app, unpacked.
 */
async function runBuilder(config, names) {
  // A secret that was never set arrives empty, and the builder would take that for a certificate.
  for (const [name, value] of Object.entries(process.env)) {
    if (value === '' && /^(WIN_CSC|CSC|APPLE|AZURE)_/.test(name)) delete process.env[name]
  }
  const archiver = findOnPath('7za')
  if (archiver) process.env.ELECTRON_BUILDER_7ZIP_PATH ??= archiver

  const { Arch, build, Platform } = await import('electron-builder')
  const chips = process.platform === 'darwin' ? [Arch.universal] : []
  let app = ''
  await build({
    projectDir: root,
    config: { ...config, afterPack: ({ appOutDir }) => void (app = appOutDir) },
    targets: Platform.current().createTarget(names.length > 0 ? names : 'dir', ...chips),
    publish: 'never',
  })
  return app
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
  const targets = chooseTargets(positionals, Boolean(standIn))
  const output = values.out ? resolve(userFolder, values.out) : inRoot('release')
  // What is not for publishing is packed quickly.
  if (standIn) process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '1'

  const config = { ...builderConfig(process.env), ...(standIn ? standInSettings(standIn) : {}) }
  config.directories = { ...config.directories, output }
  const app = await runBuilder(
    config,
    targets.filter((target) => target !== 'deb'),
  )
  if (targets.includes('deb')) {
    const name = `${manifest.productName}-${manifest.version}-linux`
    const fileFor = (/** @type {string} */ architecture) =>
      join(output, `${name}-${architecture}${standIn ? '-stand-in' : ''}.deb`)
    console.error(`Built ${await buildDeb(app, fileFor, standIn ? 0 : 6)}`)
  }
  return 0
})
