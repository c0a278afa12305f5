import { dirname, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { builderConfig } from './builder-config.mjs'
import { script } from './commands.mjs'
import { userFolder } from './desktop.mjs'
import { root } from './project.mjs'
import { findElectron, findOnPath, STAND_IN, standInPath } from './runtime.mjs'
import { setUp } from './setup.mjs'

/** @import { Configuration } from 'electron-builder' */

/** @returns {Configuration} */
function standInSettings() {
  console.error(
    `Only the stand-in Electron ${STAND_IN.version} is here, so this build is not for publishing.`,
  )
  return {
    electronDist: dirname(standInPath()),
    electronVersion: STAND_IN.version,
    artifactName: '${productName}-${version}-${os}-${arch}-stand-in.${ext}',
  }
}

await script(async (args) => {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { out: { type: 'string' }, release: { type: 'boolean' } },
  })
  await setUp()
  const standIn = (await findElectron()) === standInPath()
  if (standIn && values.release) {
    throw new Error(`A release needs Electron's own download, not ${dirname(standInPath())}.`)
  }

  // A secret that was never set arrives empty, and the builder would take that for a certificate.
  for (const [name, value] of Object.entries(process.env)) {
    if (value === '' && /^(WIN_CSC|CSC|APPLE)_/.test(name)) delete process.env[name]
  }
  const archiver = findOnPath('7za')
  if (archiver) process.env.ELECTRON_BUILDER_7ZIP_PATH ??= archiver
  if (standIn) process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '1'

  const config = { ...builderConfig(process.env), ...(standIn ? standInSettings() : {}) }
  if (values.out)
    config.directories = { ...config.directories, output: resolve(userFolder, values.out) }
  // The other targets download their tools from where Electron could not be had.
  const names = positionals.length === 0 && standIn ? ['tar.gz'] : positionals

  const { build, Platform } = await import('electron-builder')
  const targets = names.length > 0 ? Platform.current().createTarget(names) : undefined
  await build({ projectDir: root, config, targets, publish: 'never' })
  return 0
})
