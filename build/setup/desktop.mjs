import { findElectron, sandboxArgs } from '../../electron/cli/runtime.mjs'
import { root } from '../project.mjs'
import { installSystemPackages, missingLibraries } from './system-packages.mjs'

/** Where the user typed the command, which is where the files that they name are. */
export const userFolder = process.env.INIT_CWD ?? process.cwd()

/**
 * Gets Electron ready to run, and says how to open the built game with it.
 * @param {string[]} args
 * @returns {Promise<[string, string[], { cwd: string, env: NodeJS.ProcessEnv }]>}
 */
export async function desktopCommand(args) {
  const electron = await findElectron()
  await installSystemPackages(await missingLibraries(electron))
  // Editors built on Electron set this in their terminals, and it would give us plain Node.
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  return [electron, [...sandboxArgs(), root, ...args], { cwd: userFolder, env }]
}
