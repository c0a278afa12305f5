import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { cleanName } from 'gemfall-core/internal/game'
import { type Range, inRange } from 'gemfall-core/internal/rules'
import { defaultDataFolder } from '../storage/files/data-folder.ts'
import { UsageError } from './failure.ts'

export const COMMAND_NAMES = [
  'play',
  'solve',
  'score',
  'autoplay',
  'verify',
  'scores',
  'players',
  'levels',
  'puzzles',
] as const
export type CommandName = (typeof COMMAND_NAMES)[number]

const SWITCH = { type: 'boolean' } as const
const VALUE = { type: 'string' } as const
const FLAGS = {
  help: { ...SWITCH, short: 'h' },
  version: { ...SWITCH, short: 'v' },
  'user-data-dir': VALUE,
  json: SWITCH,
  csv: SWITCH,
  separator: VALUE,
  output: { ...VALUE, short: 'o' },
  blank: VALUE,
  board: VALUE,
  daily: SWITCH,
  puzzle: SWITCH,
  theme: VALUE,
  name: VALUE,
  bot: VALUE,
  level: VALUE,
  tries: VALUE,
  mode: VALUE,
  seed: VALUE,
  size: VALUE,
  colours: VALUE,
  seconds: VALUE,
  untimed: SWITCH,
  time: VALUE,
  threads: VALUE,
  moves: VALUE,
  'no-sandbox': SWITCH,
  'disable-gpu': SWITCH,
  'ozone-platform': VALUE,
  'remote-debugging-port': VALUE,
} as const
export type Flag = keyof typeof FLAGS

const EVERYWHERE: readonly Flag[] = ['help', 'version', 'user-data-dir']
const DEAL: readonly Flag[] = [
  'mode',
  'seed',
  'size',
  'colours',
  'seconds',
  'untimed',
  'moves',
  'level',
]
const BOARD: readonly Flag[] = ['blank', 'board']
const FOR_ELECTRON: readonly Flag[] = [
  'no-sandbox',
  'disable-gpu',
  'ozone-platform',
  'remote-debugging-port',
]
const ACCEPTED: Record<CommandName, readonly Flag[]> = {
  play: ['daily', 'puzzle', 'theme', 'name', ...DEAL, ...BOARD],
  solve: ['json', 'time', 'threads', ...BOARD],
  score: ['json', 'moves', ...BOARD],
  autoplay: ['json', 'bot', ...DEAL],
  verify: ['json'],
  levels: ['json', 'tries', 'seed'],
  puzzles: ['json'],
  players: ['json'],
  scores: ['json', 'csv', 'separator', 'output'],
}

/** A switch has the value `''`. */
export type Flags = ReadonlyMap<Flag, string>

export interface Arguments {
  /** `null` opens the desktop game. */
  readonly command: CommandName | null
  readonly operands: readonly string[]
  readonly flags: Flags
}

function commandNamed(word: string | undefined): CommandName | null {
  return COMMAND_NAMES.find((name) => name === word) ?? null
}

export function readArguments(args: string[]): Arguments {
  // Not strict, because the messages of a strict parse are written for programmers.
  const { tokens, positionals } = parseArgs({ args, options: FLAGS, strict: false, tokens: true })
  const [first, ...rest] = positionals
  if (first === 'help')
    return { command: commandNamed(rest[0]), operands: [], flags: new Map([['help', '']]) }

  const command = commandNamed(first)
  const accepted = [...EVERYWHERE, ...(command ? ACCEPTED[command] : FOR_ELECTRON)]
  const flags = new Map<Flag, string>()
  for (const token of tokens) {
    if (token.kind !== 'option') continue
    const { rawName, value, inlineValue } = token
    const flag = accepted.find((name) => name === token.name)
    if (!flag && !command && rest.length > 0) throw new UsageError(`there is no command "${first}"`)
    if (!flag) throw new UsageError(`${command ?? 'the desktop game'} has no option ${rawName}`)
    if (FLAGS[flag].type === 'boolean') {
      // A puzzle's id may be left out, so it is an operand unless = joins it on.
      if (value !== undefined && flag !== 'puzzle')
        throw new UsageError(`${rawName} takes no value`)
    } else if (value === undefined || (!inlineValue && value.startsWith('--'))) {
      throw new UsageError(`${rawName} needs a value`)
    }
    flags.set(flag, value ?? '')
  }
  return { command, operands: command ? rest : positionals, flags }
}

export function wholeNumber(what: string, text: string, range: Range): number {
  if (/^\d+$/.test(text) && inRange(Number(text), range)) return Number(text)
  throw new UsageError(
    `${what} must be a whole number from ${range.min} to ${range.max}, not "${text}"`,
  )
}

export function refuseExtra({ command, operands }: Arguments, most: number): void {
  const extra = operands[most]
  if (extra !== undefined) throw new UsageError(`${command} did not expect "${extra}"`)
}

export function dataFolder(flags: Flags): string {
  const folder = flags.get('user-data-dir')
  if (folder === '') throw new UsageError('--user-data-dir needs a value')
  return folder === undefined ? defaultDataFolder() : resolve(folder)
}

export function nameFlag(flags: Flags): string | undefined {
  const text = flags.get('name')
  return text === undefined ? undefined : cleanName(text)
}
