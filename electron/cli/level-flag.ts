import { type LevelFile, levelDeal } from 'gemfall-core/internal/formats'
import type { Deal } from 'gemfall-core/internal/game'
import { type Flags, wholeNumber } from './arguments.ts'
import { OPTION_FLAGS, modeFlag, seedFlag } from './deal-flags.ts'
import { UsageError } from './failure.ts'
import { loadLevel } from './input-files.ts'

const SET_BY_LEVEL = [...OPTION_FLAGS, 'untimed', 'daily'] as const

/** A number is that level of the journey, and anything else a file. */
export async function findLevel(source: string): Promise<LevelFile> {
  if (!/^-?\d+$/.test(source)) return loadLevel(source)
  const { LEVEL_COUNT, journeyLevel } = await import('gemfall-core/internal/journey')
  return journeyLevel(wholeNumber('a level', source, { min: 1, max: LEVEL_COUNT }))
}

/** The deal of `--level`, if it is given. `seed` is for when `--seed` is not. */
export async function levelFromFlags(flags: Flags, seed: number): Promise<Deal | null> {
  const source = flags.get('level')
  if (source === undefined) return null
  if (source === '') throw new UsageError('--level needs a value')
  const clash = SET_BY_LEVEL.find((flag) => flags.has(flag))
  if (clash) throw new UsageError(`--${clash} cannot change a level`)
  const deal = levelDeal(await findLevel(source), seedFlag(flags) ?? seed)
  if ((modeFlag(flags) ?? deal.mode) !== deal.mode)
    throw new UsageError('--mode cannot change a level')
  return deal
}
