// Where an installed app starts. Its fuses forbid running as Node, so commands run in Electron's
// main process. Electron starts Chromium only once this module has finished, so a command that
// ends the process from here needs no display, and has the terminal and its signals to itself.
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { report } from './failure.ts'
import { commandLineIn, startsTerminalGame } from './installed-arguments.ts'
import { hasDisplay } from './runtime.mjs'

const NO_KEYBOARD =
  'the Windows app cannot read a terminal: type gemfall to play in the window, ' +
  'or install the npm package for the terminal game'

function drained(stream: NodeJS.WriteStream): Promise<unknown> {
  return new Promise((resolve) => stream.write('', resolve))
}

async function runCommand(args: string[]): Promise<never> {
  // Electron would show these in a dialog, and carry on.
  process.on('uncaughtException', (error) => {
    report(error)
    process.exit(1)
  })
  process.argv = [process.execPath, 'gemfall', ...args]
  // There Electron gives a standard input that is always at its end.
  if (process.platform === 'win32' && startsTerminalGame(args)) report(NO_KEYBOARD)
  else await import('./gemfall.ts').then(({ finished }) => finished)
  await Promise.all([process.stdout, process.stderr].map(drained))
  process.exit(Number(process.exitCode ?? 0))
}

const command = commandLineIn(process.argv.slice(1), hasDisplay())
if (command) await runCommand(command)
await import(pathToFileURL(join(import.meta.dirname, '../electron/main.js')).href)
