import { randomInt } from 'node:crypto'
import { MAX_SEED } from 'gemfall-core/internal/base'
import { type Deal, newDeal } from 'gemfall-core/internal/game'
import { MODES, MODE_IDS, type ModeId, type Options } from 'gemfall-core/internal/rules'
import { type Flags, wholeNumber } from './arguments.ts'
import { UsageError } from './failure.ts'

export const OPTION_FLAGS = ['size', 'colours', 'seconds', 'moves'] as const

export function randomSeed(): number {
  return randomInt(MAX_SEED + 1)
}

export function seedFlag(flags: Flags): number | null {
  const text = flags.get('seed')
  return text === undefined ? null : wholeNumber('--seed', text, { min: 0, max: MAX_SEED })
}

export function modeFlag(flags: Flags): ModeId | null {
  const text = flags.get('mode')
  if (text === undefined) return null
  const mode = MODE_IDS.find((id) => id === text.toLowerCase().replaceAll(/[\s_-]/g, ''))
  if (!mode) throw new UsageError(`--mode must be one of ${MODE_IDS.join(', ')}, not "${text}"`)
  return mode
}

function sizeFlag(flags: Flags, mode: ModeId): Partial<Options> {
  const text = flags.get('size')
  if (text === undefined) return {}
  const [, cols, rows] = /^(\d+)[x×](\d+)$/i.exec(text) ?? []
  if (!cols || !rows) throw new UsageError(`--size must be like 12x10, not "${text}"`)
  const { limits, title } = MODES[mode]
  return {
    cols: wholeNumber(`in ${title}, the columns of --size`, cols, limits.cols),
    rows: wholeNumber(`in ${title}, the rows of --size`, rows, limits.rows),
  }
}

function clockFlags(flags: Flags, mode: ModeId): Partial<Options> {
  const text = flags.get('seconds')
  if (text === undefined) return flags.has('untimed') ? { seconds: null } : {}
  if (flags.has('untimed')) throw new UsageError('choose either --seconds or --untimed')
  const { limits, title } = MODES[mode]
  if (!limits.seconds) throw new UsageError(`${title} has no clock, so --seconds does not apply`)
  return { seconds: wholeNumber('--seconds', text, limits.seconds) }
}

function movesFlag(flags: Flags, mode: ModeId): Partial<Options> {
  const text = flags.get('moves')
  if (text === undefined) return {}
  const clock = (['seconds', 'untimed'] as const).find((flag) => flags.has(flag))
  if (clock) throw new UsageError(`choose either --moves or --${clock}`)
  const { limits, title } = MODES[mode]
  if (!limits.moves) throw new UsageError(`${title} has no move limit, so --moves does not apply`)
  return { moves: wholeNumber('--moves', text, limits.moves) }
}

export function dealFromFlags(flags: Flags): Deal {
  const mode = modeFlag(flags) ?? 'collapse'
  const { limits, title, hasSides } = MODES[mode]
  const clash = hasSides && OPTION_FLAGS.find((flag) => flags.has(flag))
  if (clash) throw new UsageError(`--${clash} cannot change a duel`)
  const colours = flags.get('colours')
  return newDeal(mode, seedFlag(flags) ?? randomSeed(), {
    ...sizeFlag(flags, mode),
    ...movesFlag(flags, mode),
    ...clockFlags(flags, mode),
    ...(colours !== undefined && {
      colours: wholeNumber(`in ${title}, --colours`, colours, limits.colours),
    }),
  })
}
