import { COMMAND_NAMES } from './arguments.ts'

/** What our launcher, or the AppImage's, puts before the player's own arguments. */
const FROM_LAUNCHER = ['--no-sandbox', '--no-zygote', '--log-level=3']
const COMMANDS: readonly string[] = [...COMMAND_NAMES, 'help']
const QUESTIONS = ['--help', '-h', '--version', '-v']

function firstWord(args: readonly string[]): string {
  return args.find((arg) => !arg.startsWith('-')) ?? ''
}

function isQuestion(args: readonly string[]): boolean {
  return args.some((arg) => QUESTIONS.includes(arg))
}

/** The command line's arguments among those of an installed app, or `null` if they ask for the window. */
export function commandLineIn(given: readonly string[], hasDisplay: boolean): string[] | null {
  const start = given.findIndex((arg) => !FROM_LAUNCHER.includes(arg))
  const args = start < 0 ? [] : given.slice(start)
  // This is how the gemfall command starts the app.
  if (args[0] === '--') return args.slice(1)
  const isCommand = COMMANDS.includes(firstWord(args)) || isQuestion(args)
  return isCommand || !hasDisplay ? args : null
}

export function startsTerminalGame(args: readonly string[]): boolean {
  return firstWord(args) === 'play' && !isQuestion(args)
}
