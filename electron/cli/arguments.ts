import { resolve } from 'node:path'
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

/** Each flag as commander is told of it: `<…>` is a value, and `[…]` one that may be left out. */
export const FLAGS = {
  'user-data-dir': '--user-data-dir <PATH>',
  json: '--json',
  csv: '--csv',
  separator: '--separator <S>',
  output: '-o, --output <FILE>',
  blank: '--blank <MARK>',
  board: '--board <N>',
  daily: '--daily',
  puzzle: '--puzzle [ID]',
  theme: '--theme <THEME>',
  name: '--name <PLAYER>',
  bot: '--bot <NAME>',
  against: '--against <WHO>',
  'head-start': '--head-start <N>',
  level: '--level <LEVEL>',
  tries: '--tries <N>',
  generate: '--generate <N>',
  text: '--text',
  code: '--code',
  mode: '--mode <M>',
  seed: '--seed <N>',
  size: '--size <COLSxROWS>',
  colours: '--colours <N>',
  seconds: '--seconds <N>',
  untimed: '--untimed',
  time: '--time <SECONDS>',
  threads: '--threads <N>',
  moves: '--moves <MOVES>',
  'no-sandbox': '--no-sandbox',
  'disable-gpu': '--disable-gpu',
  'ozone-platform': '--ozone-platform <NAME>',
  'remote-debugging-port': '--remote-debugging-port <N>',
} as const
export type Flag = keyof typeof FLAGS

/** A switch has the value `''`. */
export type Flags = ReadonlyMap<Flag, string>

export interface Arguments {
  /** `null` opens the desktop game. */
  readonly command: CommandName | null
  readonly operands: readonly string[]
  readonly flags: Flags
}

export function wholeNumber(what: string, text: string, range: Range): number {
  if (/^\d+$/.test(text) && inRange(Number(text), range)) return Number(text)
  const { min, max } = range
  const allowed = min === max ? min : `a whole number from ${min} to ${max}`
  throw new UsageError(`${what} must be ${allowed}, not "${text}"`)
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
