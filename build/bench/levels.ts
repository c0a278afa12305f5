import { LEVEL_BOTS, type LevelBot, levelPlayer, quickTry } from 'gemfall-core/internal/engine'
import { levelDeal } from 'gemfall-core/internal/formats'
import { type Deal, modeOf, startDeal } from 'gemfall-core/internal/game'
import { journeyLevel } from 'gemfall-core/internal/journey'
import { isDecided, isWon } from 'gemfall-core/internal/rules'
import { median } from './median.ts'
import { timed } from './timed.ts'

/** One of each region. */
const LEVELS = [8, 15, 25, 38, 45, 60]
/** As `gemfall levels` has. */
const TRIES = 100
const ROUNDS = 3

type Wins = (deal: Deal, bot: LevelBot) => boolean

const winsAhead: Wins = (deal, bot) => quickTry(deal, bot).taken !== null

const winsByRules: Wins = (deal, bot) => {
  const mode = modeOf(deal)
  const player = levelPlayer(deal, bot)
  let { state } = startDeal(deal)
  for (let at = 0; !state.over && !isDecided(state);) {
    const swap = player(state)
    const played = swap && mode.play(state, swap, at)
    if (!played?.ok) throw new Error(`the ${bot} bot broke the rules on seed ${deal.seed}`)
    for (
      state = played.value.state;
      state.due !== null && !isWon(state);
      state = mode.tick(state).state
    )
      at = state.due
  }
  return isWon(state)
}

function winsOf(level: number, wins: Wins): string {
  const deals = Array.from({ length: TRIES }, (_, turn) => levelDeal(journeyLevel(level), turn + 1))
  return LEVEL_BOTS.map((bot) => deals.filter((deal) => wins(deal, bot)).length).join(', ')
}

function measure(level: number): Record<string, number | string | undefined> {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const [ahead, wins] = timed(() => winsOf(level, winsAhead))
    const [rules, expected] = timed(() => winsOf(level, winsByRules))
    if (wins !== expected) throw new Error(`level ${level}: the two ways disagree`)
    return { wins, ahead, rules }
  })
  const ms = (way: 'ahead' | 'rules'): number =>
    Math.round(median(rounds.map((round) => round[way])))
  return {
    level,
    wins: rounds[0]?.wins,
    'look-ahead ms': ms('ahead'),
    'rules ms': ms('rules'),
    ratio: Number((ms('rules') / ms('ahead')).toFixed(1)),
  }
}

/** `npm run bench -- levels [LEVEL…]` */
export async function run(args: string[]): Promise<void> {
  console.log(
    `${TRIES} tries by each bot (${LEVEL_BOTS.join(', ')}), in CPU time: on the look-ahead,`,
  )
  console.log('and the same games by the rules.')
  console.table((args.length > 0 ? args.map(Number) : LEVELS).map(measure))
}
