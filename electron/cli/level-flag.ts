import { statSync } from 'node:fs'
import { MAX_SEED } from 'gemfall-core/internal/base'
import { type LevelDraft, type LevelFile, levelDeal } from 'gemfall-core/internal/formats'
import type { Deal } from 'gemfall-core/internal/game'
import { FIRST_ENDLESS, localDate } from 'gemfall-core/internal/progress'
import { dayOrder, endlessOrder } from 'gemfall-core/internal/workshop'
import { type Arguments, type Flags, wholeNumber } from './arguments.ts'
import { OPTION_FLAGS, modeFlag, seedFlag } from './deal-flags.ts'
import { UsageError } from './failure.ts'
import { isLevelCode, joinLevelCodes, levelOfCode } from './level-codes.ts'
import { makeLevel, withCheckedPlace, withStars } from './making.ts'

const SET_BY_LEVEL = [...OPTION_FLAGS, 'untimed', 'daily'] as const

export type LevelSource = 'number' | 'daily' | 'code' | 'file'

export function sourceOf(text: string): LevelSource {
  if (/^-?\d+$/.test(text)) return 'number'
  if (/^daily$/i.test(text) && !statSync(text, { throwIfNoEntry: false })?.isFile()) return 'daily'
  return isLevelCode(text) ? 'code' : 'file'
}

/** One operand for each level. */
export function joinLevels(operands: readonly string[]): string[] {
  return joinLevelCodes(operands, (word) => sourceOf(word) !== 'file')
}

/** Of the journey, or beyond its Crown. */
export async function numberedLevel(number: number, stop?: AbortSignal): Promise<LevelFile> {
  if (number >= FIRST_ENDLESS)
    return makeLevel(endlessOrder(number), stop, `Making level ${number}`)
  return (await import('gemfall-core/internal/journey')).journeyLevel(number)
}

export function todaysLevel(stop?: AbortSignal): Promise<LevelFile> {
  return makeLevel(dayOrder(localDate(new Date())), stop, "Making today's level")
}

export async function findLevel(text: string, stop?: AbortSignal): Promise<LevelDraft> {
  switch (sourceOf(text)) {
    case 'number':
      return numberedLevel(wholeNumber('a level', text, { min: 1, max: MAX_SEED }), stop)
    case 'daily':
      return todaysLevel(stop)
    case 'code':
      return levelOfCode(text)
    case 'file':
      return (await import('./input-files.ts')).loadLevel(text)
  }
}

/** The rest of a code that `--level` begins arrives as operands. */
export function withWholeLevel(args: Arguments): Arguments {
  const start = args.flags.get('level')
  if (start === undefined) return args
  const [level = start, ...operands] = joinLevels([start, ...args.operands])
  return { ...args, flags: new Map(args.flags).set('level', level), operands }
}

/** What the command line asks to play. */
export interface Given {
  readonly deal: Deal
  /** Its level as it was written, before any bot set its stars. */
  readonly draft?: LevelDraft | null
}

export async function dealtLevel(draft: LevelDraft, seed: number): Promise<Given> {
  return { draft, deal: await withCheckedPlace(levelDeal(await withStars(draft), seed)) }
}

/** The level of `--level`, if it is given. `seed` is for when `--seed` is not. */
export async function levelFromFlags(flags: Flags, seed: number): Promise<Given | null> {
  const source = flags.get('level')
  if (source === undefined) return null
  if (source === '') throw new UsageError('--level needs a value')
  const clash = SET_BY_LEVEL.find((flag) => flags.has(flag))
  if (clash) throw new UsageError(`--${clash} cannot change a level`)
  if ((modeFlag(flags) ?? 'blitz') !== 'blitz') throw new UsageError('--mode cannot change a level')
  const first = seedFlag(flags) ?? seed
  return dealtLevel(await findLevel(source), first)
}
