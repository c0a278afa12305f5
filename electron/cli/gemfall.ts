import { Command, CommanderError } from 'commander'
import { COMMAND_NAMES, type CommandName, FLAGS, type Flag } from './arguments.ts'
import { COMMANDS, DESKTOP } from './command-table.ts'
import { UsageError, report } from './failure.ts'
import { watchOutput } from './output.ts'
import { expandPatterns } from './patterns.ts'

const EVERYWHERE = { 'user-data-dir': 'keep scores and settings in this folder' }
const args = process.argv.slice(2)

function isFlag(name: string): name is Flag {
  return Object.hasOwn(FLAGS, name)
}

/** commander's messages are written for programmers, on several lines. */
function reword(message: string, command: Command): string {
  const [word = ''] = command.args
  if (!command.parent && /^[a-z]+$/i.test(word)) return `there is no command "${word}"`
  const who = command.parent ? command.name() : 'the desktop game'
  return message
    .replace(/^error: unknown option '(.*)'/s, `${who} has no option $1`)
    .replace(/^error: option '(?:-\w, )?(\S+) .*/, '$1 needs a value')
    .replace(/\n\(Did (.*)\)$/, '; did $1')
}

function define(command: Command, name: CommandName | null): Command {
  const { load, usage, summary, description, options, notes, examples } = name
    ? COMMANDS[name]
    : DESKTOP
  const flags = new Map<Flag, string>()
  for (const [flag, help] of Object.entries({ ...options, ...EVERYWHERE })) {
    if (!isFlag(flag)) continue
    command.option(FLAGS[flag], help).on(`option:${flag}`, (value?: string | null) => {
      // commander would take the next flag for the value that was left out.
      if (value?.startsWith('--') && args.includes(value))
        throw new UsageError(`--${flag} needs a value`)
      flags.set(flag, value ?? '')
    })
  }
  const tried = `Examples:${examples.map((line) => `\n  gemfall ${line}`).join('')}`
  return command
    .usage(usage)
    .summary(summary ?? '')
    .description(description)
    .version(APP_VERSION, '-v, --version', 'the version')
    .addHelpText('after', notes ? `\n${notes}\n\n${tried}` : `\n${tried}`)
    .argument('[operands...]')
    .exitOverride((exit) => {
      throw exit.exitCode === 0 ? exit : new UsageError(reword(exit.message, command))
    })
    .action(async (operands: string[]) => {
      await (await load()).run({ command: name, flags, operands: await expandPatterns(operands) })
    })
}

/** A flag may stand before its command, and `help play` is `play --help`. */
function commandFirst(): string[] {
  const takesValue = (arg = ''): boolean =>
    Object.values(FLAGS).some((flag) => flag.endsWith('>') && flag.split(/,? /).includes(arg))
  const at = args.findIndex((arg, index) => !arg.startsWith('-') && !takesValue(args[index - 1]))
  if (args[at] === 'help') return [...args.slice(at + 1, at + 2), '--help']
  const name = COMMAND_NAMES.find((each) => each === args[at])
  return name ? [name, ...args.toSpliced(at, 1)] : args
}

const program = define(new Command('gemfall'), null)
  .enablePositionalOptions()
  .helpOption('-h, --help', "this page; after a command, that command's")
  .configureHelp({ subcommandTerm: (command) => `${command.name()} ${command.usage()}` })
  .configureOutput({ outputError: () => {} })
for (const name of COMMAND_NAMES)
  define(program.command(name), name).helpOption('-h, --help', 'this page')

watchOutput()
/** Settles when the command has done all its work, writes included. */
export const finished: Promise<unknown> = program
  .parseAsync(commandFirst(), { from: 'user' })
  // After the help or the version, commander throws in place of ending the process.
  .catch((error: unknown) => error instanceof CommanderError || report(error))
