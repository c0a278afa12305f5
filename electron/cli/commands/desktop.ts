import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { levelCode, readGameCode } from 'gemfall-core/internal/formats'
import { type Arguments, dataFolder } from '../arguments.ts'
import { UsageError } from '../failure.ts'
import { checkForWindow, isFileName, joinCode } from '../input-files.ts'
import { isLevelCode, levelOfCode } from '../level-codes.ts'
import { complain } from '../output.ts'
import { findElectron, hasDisplay, sandboxArgs } from '../runtime.mjs'
import { namesPuzzle, run as play } from './play.ts'

/** This code runs from dist/cli. */
const PACKAGE_FOLDER = resolve(fileURLToPath(import.meta.url), '../../..')

/** The program that shows the window, and what it needs before the player's arguments. */
async function windowCommand(): Promise<[string, ...string[]]> {
  if ('electron' in process.versions) return [process.execPath, ...sandboxArgs()]
  if (!existsSync(resolve(PACKAGE_FOLDER, 'dist/electron/main.js'))) {
    throw new Error('the desktop game is not built: run npm run build')
  }
  return [await findElectron(), ...sandboxArgs(), PACKAGE_FOLDER]
}

async function openWindow(args: readonly string[]): Promise<void> {
  const [program, ...line] = await windowCommand()
  // Editors built on Electron set this in their terminals, and it would give us plain Node.
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  const app = spawn(program, [...line, ...args], { env, stdio: 'inherit' })
  // The app takes all three alike, and Windows cannot pass SIGHUP on.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => app.kill())
  await once(app, 'exit')
  if (app.exitCode === 0 || app.killed) return
  const how = app.signalCode ?? `status ${app.exitCode}`
  throw new Error(`the desktop game stopped with ${how}; gemfall play needs no window`)
}

function forWindow(source: string): string {
  if (isLevelCode(source)) return levelCode(levelOfCode(source))
  return isFileName(source) ? resolve(source) : source
}

export async function run(args: Arguments): Promise<void> {
  const isPuzzle = await namesPuzzle(args.operands)
  const operands = isPuzzle ? [args.operands.join('-')] : joinCode(args.operands)
  const [source, extra] = operands
  if (source !== undefined) {
    const meantAsDeal =
      isPuzzle || isFileName(source) || /\d/.test(source) || readGameCode(source).ok
    if (!meantAsDeal) throw new UsageError(`there is no command "${source}"`)
    if (extra !== undefined)
      throw new UsageError('the desktop game opens one file or code at a time')
  }
  if (!hasDisplay()) {
    return play({ ...args, operands }, () =>
      complain('there is no display for a window, so this is the terminal game'),
    )
  }
  // Bad input is refused here, where the exit status can say so.
  if (source && isPuzzle) (await import('./play-puzzles.ts')).givenPuzzle(source)
  else if (source !== undefined) checkForWindow(source)
  const switches = [...args.flags].map(([flag, given]) => {
    const value = flag === 'user-data-dir' ? dataFolder(args.flags) : given
    return value === '' ? `--${flag}` : `--${flag}=${value}`
  })
  await openWindow([...switches, ...operands.map(forWindow)])
}
