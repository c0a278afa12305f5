import { existsSync } from 'node:fs'
import { levelOf } from 'gemfall-core/internal/formats'
import { kindRules } from 'gemfall-core/internal/game'
import {
  findPuzzleCode,
  isWrittenAsPuzzleCode,
  looksLikePuzzleCode,
} from 'gemfall-core/internal/puzzles'
import { MODES } from 'gemfall-core/internal/rules'
import { type Arguments, type Flags, dataFolder, nameFlag, refuseExtra } from '../arguments.ts'
import { OPTION_FLAGS, dealFromFlags, modeFlag, randomSeed } from '../deal-flags.ts'
import { challengeFlags, refuseDuelFlags } from '../duel-flags.ts'
import { UsageError } from '../failure.ts'
import { joinCode, loadDeal } from '../input-files.ts'
import { type Given, dealtLevel, levelFromFlags, withWholeLevel } from '../level-flag.ts'
import { withCheckedPlace } from '../making.ts'
import { isLevelCode } from '../level-codes.ts'
import { withStorage } from '../open-storage.ts'
import { stopSignal } from '../stop-signal.ts'
import { Keyboard } from '../terminal/keyboard.ts'
import { kindOf } from '../terminal/kinds/kinds.ts'
import { hasPlace } from '../terminal/kinds/level.ts'
import { Menu } from '../terminal/menu.ts'

const DEAL_FLAGS = ['seed', ...OPTION_FLAGS] as const

function refuseOtherDeal(flags: Flags, source: string | undefined): void {
  if (source !== undefined) throw new UsageError('choose either --daily or a code or file')
  const clash = [...DEAL_FLAGS, 'untimed' as const].find((flag) => flags.has(flag))
  if (clash)
    throw new UsageError(`--${clash} cannot change the daily deal, which is the same for everyone`)
}

async function loadGiven(source: string, flags: Flags): Promise<Given> {
  const found = loadDeal(source, flags)
  if (!('mode' in found)) return dealtLevel(found, randomSeed())
  const deal = await withCheckedPlace(found)
  return { deal, draft: levelOf(deal) }
}

async function givenDeal(source: string, flags: Flags): Promise<Given> {
  const clash = DEAL_FLAGS.find((flag) => flags.has(flag))
  if (clash) throw new UsageError(`--${clash} cannot change the deal of a code or file`)
  const mode = modeFlag(flags)
  const given = await loadGiven(source, flags)
  const { deal } = given
  if (mode && mode !== deal.mode) {
    throw new UsageError(
      `${isLevelCode(source) ? 'that level' : source} is a game of ${MODES[deal.mode].title}, not of ${MODES[mode].title}`,
    )
  }
  const { apart } = kindRules(deal)
  if (apart && flags.has('untimed')) throw new UsageError(`--untimed cannot change a ${apart}`)
  const { moves: _limit, ...options } = deal.options
  const dropsLimit = flags.has('untimed') && !MODES[deal.mode].hasSides
  return dropsLimit ? { deal: { ...deal, options: { ...options, seconds: null } } } : given
}

/** An id may be any six letters, so it is told from a mistyped command or file by the bank. */
export async function namesPuzzle(words: readonly string[]): Promise<boolean> {
  const text = words.join('-')
  if (!looksLikePuzzleCode(text) || words.some((word) => existsSync(word))) return false
  if (isWrittenAsPuzzleCode(text)) return true
  return findPuzzleCode(text, (await import('gemfall-core/internal/bank')).BANK).ok
}

/** `onStart` runs once the arguments are known to be good. */
export async function run(typed: Arguments, onStart?: () => void): Promise<void> {
  const args = withWholeLevel(typed)
  const { flags } = args
  if (flags.has('puzzle') || (await namesPuzzle(args.operands)))
    return (await import('./play-puzzles.ts')).run(args, onStart)
  if (flags.has('theme')) throw new UsageError('--theme goes with --puzzle')
  const operands = joinCode(args.operands)
  refuseExtra({ ...args, operands }, 1)
  const [source] = operands
  if (flags.has('daily')) refuseOtherDeal(flags, source)
  if (flags.has('level') && source !== undefined)
    throw new UsageError('choose either --level or a code or file')
  const level = await levelFromFlags(flags, randomSeed())
  const given: Given =
    level ??
    (source === undefined ? { deal: dealFromFlags(flags) } : await givenDeal(source, flags))
  const { deal, draft } = given
  if (flags.has('daily') && !kindRules(deal).daily)
    throw new UsageError(`${kindOf(deal).title(deal)} has no daily deal`)
  refuseDuelFlags(flags, deal)
  const challenge = challengeFlags(flags)
  const folder = dataFolder(flags)
  onStart?.()
  const keyboard = new Keyboard(stopSignal())
  const setting = {
    keyboard,
    folder,
    deal,
    sent: draft && !hasPlace(deal) ? draft : undefined,
    name: nameFlag(flags),
    chosen: source !== undefined || flags.has('seed') || flags.has('level'),
    untimed: flags.has('untimed'),
    daily: flags.has('daily'),
    challenge,
  }
  await withStorage(folder, (storage) =>
    new Menu({ ...setting, storage }).run().finally(() => keyboard.close()),
  )
}
