import { BOT_NAMES, MEDALS, type Medal, autoplay, botGame } from 'gemfall-core/internal/engine'
import { replayToJson, writeReplay } from 'gemfall-core/internal/formats'
import { checkReplay, describeProblem } from 'gemfall-core/internal/game'
import { showsTodaysBoard } from 'gemfall-core/internal/progress'
import { type Arguments, type Flags, refuseExtra } from '../arguments.ts'
import { dealFromFlags } from '../deal-flags.ts'
import { UsageError } from '../failure.ts'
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

export function run(args: Arguments): void {
  const { flags } = args
  refuseExtra(args, 0)
  const deal = dealFromFlags(flags)
  if (!flags.has('mode') || !flags.has('seed'))
    throw new UsageError('autoplay needs --mode and --seed')

  const bot = botFlag(flags)
  if (showsTodaysBoard(deal, new Date()))
    complain("this is the board of today's daily deal: watching the game spoils your try")
  const game = bot
    ? botGame(deal, bot)
    : { name: 'Autoplay', assists: [], daily: null, replay: autoplay(deal) }
  const checked = checkReplay(game.replay)
  if (!checked.ok) throw new Error(`the engine broke the rules: ${describeProblem(checked.error)}`)
  if (flags.has('json')) printJson(replayToJson(game, checked.value.score))
  else print(writeReplay(game, checked.value.score).trimEnd())
}
