// npm runs this before it packs the project, which an install from git does too.
import { lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs'
import { basename, join } from 'node:path'
import { script } from '../setup/commands.mjs'
import { inRoot, readJson, root } from '../project.mjs'
import { npmIn, setUp } from '../setup/setup.mjs'

/**
 * Under `npm install --global GIT-URL`, npm replaces the folder that it is installing into with a
 * link to its temporary clone, and then deletes the clone. This puts back the folder, and the
 * electron package that was in it.
 */
async function repairGlobalInstall() {
  const prefix = process.env.npm_config_global_prefix
  if (!prefix || !basename(root).startsWith('git-clone')) return
  const target = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/gemfall')
  const isLink = lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink()
  if (!isLink || realpathSync(target) !== realpathSync(root)) return
  unlinkSync(target)
  mkdirSync(target)
  /** @type {{ peerDependencies: { electron: string } }} */
  const { peerDependencies } = readJson(inRoot('package.json'))
  await npmIn(target, ['install', '--no-save', `electron@${peerDependencies.electron}`])
}

await script(async () => {
  await setUp()
  // npm runs this script twice. The first, inner run sets the variable and still needs its link.
  if (!process.env._PACOTE_NO_PREPARE_) await repairGlobalInstall()
  return 0
})
