import {
  BOT_NAMES,
  LEVEL_BOTS,
  MEDALS,
  type Medal,
  autoplay,
  botGame,
  playDuel,
  playLevel,
} from 'gemfall-core/internal/engine'
import { replayToJson, writeReplay } from 'gemfall-core/internal/formats'
import {
  type Deal,
  type DuelBot,
  RUNGS,
  type SharedGame,
  checkReplay,
  describeProblem,
  kindRules,
  seatName,
} from 'gemfall-core/internal/game'
import { showsTodaysBoard } from 'gemfall-core/internal/progress'
import { MODES } from 'gemfall-core/internal/rules'
import { type Arguments, type Flags, refuseExtra } from '../arguments.ts'
import { dealFromFlags } from '../deal-flags.ts'
import { findBot, refuseDuelFlags } from '../duel-flags.ts'
import { UsageError } from '../failure.ts'
import { levelFromFlags, withWholeLevel } from '../level-flag.ts'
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

function duelBotFlag(flags: Flags, flag: 'bot' | 'against'): DuelBot {
  const text = flags.get(flag) ?? 'greedy'
  const bot = findBot(text)
  if (bot) return bot
  throw new UsageError(`in a duel, --${flag} must be 1 to ${RUNGS.length} or greedy, not "${text}"`)
}

function duelGame(deal: Deal, flags: Flags): SharedGame {
  const [opener, other] = [duelBotFlag(flags, 'bot'), duelBotFlag(flags, 'against')]
  return {
    name: seatName({ bot: opener }),
    assists: [],
    daily: null,
    versus: { side: 0, against: { bot: other } },
    replay: playDuel(deal, [opener, other]),
  }
}

function modeGame(deal: Deal, flags: Flags): SharedGame {
  if (!flags.has('mode') || !flags.has('seed'))
    throw new UsageError('autoplay needs --mode and --seed')
  if (MODES[deal.mode].hasSides) return duelGame(deal, flags)
  if (flags.has('bot') && !kindRules(deal).medals)
    throw new UsageError(`${MODES[deal.mode].title} has no medals, so --bot does not apply`)
  const bot = botFlag(flags)
  if (showsTodaysBoard(deal, new Date()))
    complain("this is the board of today's daily deal: watching the game spoils your try")
  return bot
    ? botGame(deal, bot)
    : { name: 'Autoplay', assists: [], daily: null, replay: autoplay(deal) }
}

export async function run(given: Arguments): Promise<void> {
  const args = withWholeLevel(given)
  const { flags } = args
  refuseExtra(args, 0)
  const level = await levelFromFlags(flags, 1)
  const deal = level?.deal ?? dealFromFlags(flags)
  refuseDuelFlags(flags, deal)
  const game = level ? levelGame(deal, flags) : modeGame(deal, flags)
  const checked = checkReplay(game.replay)
  if (!checked.ok) throw new Error(`the engine broke the rules: ${describeProblem(checked.error)}`)
  if (flags.has('json')) printJson(replayToJson(game, checked.value.score))
  else print(writeReplay(game, checked.value.score).trimEnd())
}
