import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'

/** Gives what it printed. */
export type Command = (args: readonly string[], input?: string) => string

/** The `gemfall` of a checkout that is already built. */
export function commandOf(checkout: string): Command {
  const command = join(checkout, 'dist/cli/gemfall.js')
  if (!existsSync(command)) throw new Error(`${command} is missing: run "npm run build" there`)
  return (args, input = '') =>
    execFileSync(process.execPath, [command, ...args], { input, encoding: 'utf8' })
}
