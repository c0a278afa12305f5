import {
  BOT_NAMES,
  LEVEL_BOTS,
  MEDALS,
  type Medal,
  autoplay,
  botGame,
  playLevel,
} from 'gemfall-core/internal/engine'
import { replayToJson, writeReplay } from 'gemfall-core/internal/formats'
import {
  type Deal,
  type SharedGame,
  checkReplay,
  describeProblem,
  kindRules,
} from 'gemfall-core/internal/game'
import { showsTodaysBoard } from 'gemfall-core/internal/progress'
import { MODES } from 'gemfall-core/internal/rules'
import { type Arguments, type Flags, refuseExtra } from '../arguments.ts'
import { dealFromFlags } from '../deal-flags.ts'
import { UsageError } from '../failure.ts'
import { levelFromFlags } from '../level-flag.ts'
import { complain, print, printJson } from '../output.ts'

/** By its medal, or by its name. */
function botFlag(flags: Flags): Medal | null {
  const text = flags.get('bot')
  if (text === undefined) return null
  const bot = MEDALS.find((medal) =>
    [medal, BOT_NAMES[medal].toLowerCase()].includes(text.toLowerCase()),
  )
  if (!bot) throw new UsageError(`--bot must be one of ${MEDALS.join(', ')}, not "${text}"`)
  return bot
}

function levelGame(deal: Deal, flags: Flags): SharedGame {
  const text = flags.get('bot') ?? 'engine'
  const bot = LEVEL_BOTS.find((name) => name === text.toLowerCase())
  if (!bot)
    throw new UsageError(`on a level, --bot must be one of ${LEVEL_BOTS.join(', ')}, not "${text}"`)
  const name = flags.has('bot') ? `${bot} (bot)` : 'Autoplay'
  return { name, assists: [], daily: null, replay: playLevel(deal, bot) }
}

function arcadeGame(flags: Flags): SharedGame {
  const deal = dealFromFlags(flags)
  if (!flags.has('mode') || !flags.has('seed'))
    throw new UsageError('autoplay needs --mode and --seed')

  if (flags.has('bot') && !kindRules(deal).medals)
    throw new UsageError(`${MODES[deal.mode].title} has no medals, so --bot does not apply`)
  const bot = botFlag(flags)
  if (showsTodaysBoard(deal, new Date()))
    complain("this is the board of today's daily deal: watching the game spoils your try")
  return bot
    ? botGame(deal, bot)
    : { name: 'Autoplay', assists: [], daily: null, replay: autoplay(deal) }
}

export async function run(args: Arguments): Promise<void> {
  const { flags } = args
  refuseExtra(args, 0)
  const level = await levelFromFlags(flags, 1)
  const game = level ? levelGame(level, flags) : arcadeGame(flags)
  const checked = checkReplay(game.replay)
  if (!checked.ok) throw new Error(`the engine broke the rules: ${describeProblem(checked.error)}`)
  if (flags.has('json')) printJson(replayToJson(game, checked.value.score))
  else print(writeReplay(game, checked.value.score).trimEnd())
}
