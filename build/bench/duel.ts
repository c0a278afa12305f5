import { RUNG_RATINGS, duelSwap, playDuel, review, viewOf } from 'gemfall-core/internal/engine'
import { DUEL_BOT_NAMES, type DuelBot, RUNGS, Session, newDeal } from 'gemfall-core/internal/game'
import { type BySide, SIDES, duelOf, sideAhead } from 'gemfall-core/internal/rules'
import { median } from './median.ts'
import { timed } from './timed.ts'

const GAMES = 400
const REVIEWS = 20
/** The bots and the rules were tuned on lower seeds. */
const FIRST_SEED = 10_001
const TOP = 8
/** The bottom, the middle and the top. */
const EQUALS: readonly DuelBot[] = [1, 4, 5, TOP]
const FAIR = { least: 0.46, most: 0.54 }

interface Pairing {
  readonly bots: BySide<DuelBot>
  readonly least: number
  readonly most?: number
}

const PAIRINGS: readonly Pairing[] = [
  { bots: [TOP, 'greedy'], least: 0.85 },
  ...RUNGS.flatMap((rung, place): Pairing[] => {
    const below = RUNGS[place - 1]
    return below ? [{ bots: [rung, below], least: 0.58 }] : []
  }),
  ...EQUALS.map((bot): Pairing => ({ bots: [bot, bot], ...FAIR })),
]

const thinking = new Map<DuelBot, number[]>()

/** The first bot opens. */
function play(seed: number, bots: BySide<DuelBot>): BySide<number> {
  const session = new Session(newDeal('duel', seed))
  while (!session.state.over) {
    const bot = bots[duelOf(session.state).mover]
    const [ms, swap] = timed(() => duelSwap(bot, viewOf(session.state)))
    const times = thinking.get(bot) ?? []
    thinking.set(bot, times)
    times.push(ms)
    if (!session.play(swap).ok) throw new Error(`${bot} made an illegal swap on seed ${seed}`)
    session.settle()
  }
  return duelOf(session.state).scores
}

/** The first bot's share of the games, a draw being half. Of equals it is the opener's. */
function shareOf([a, b]: BySide<DuelBot>, games: number, firstSeed: number): number {
  // Equal bots would play the same game again from the other side.
  const sides = a === b ? [SIDES[0]] : SIDES
  let won = 0
  for (let deal = 0; deal < games / sides.length; deal++) {
    for (const side of sides) {
      const winner = sideAhead(play(firstSeed + deal, side === 0 ? [a, b] : [b, a]))
      won += winner === null ? 0.5 : Number(winner === side)
    }
  }
  return won / games
}

/** The mean of its reviews, in duels that it opens against `greedy`. */
function accuracyOf(bot: DuelBot, firstSeed: number): number {
  let sum = 0
  for (let deal = 0; deal < REVIEWS; deal++)
    sum += review(playDuel(newDeal('duel', firstSeed + deal), [bot, 'greedy'])).accuracy ?? NaN
  return Math.round(sum / REVIEWS)
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`

/** `npm run bench -- duel [GAMES [FIRST-SEED]]` */
export async function run(args: string[]): Promise<void> {
  const [games = GAMES, firstSeed = FIRST_SEED] = args.map(Number)
  if (games < 2 || games % 2 !== 0) throw new Error(`${args[0]} is not an even number of games`)
  console.log(`${games} duels for each line, from seed ${firstSeed}. A draw counts half.`)
  const rows = PAIRINGS.map(({ bots, least, most = 1 }) => {
    const [a, b] = bots
    const share = shareOf(bots, games, firstSeed)
    if (share < least || share > most) process.exitCode = 1
    return {
      who: a === b ? `the opener, ${a} against ${b}` : `${a} against ${b}`,
      wins: percent(share),
      goal: most < 1 ? `${percent(least)} to ${percent(most)}` : percent(least),
      'rating gap': a === b ? '' : Math.round(400 * Math.log10(share / (1 - share))),
    }
  })
  console.table(rows)
  console.table(
    RUNGS.map((rung) => {
      const times = thinking.get(rung) ?? []
      return {
        bot: `${rung} ${DUEL_BOT_NAMES[rung]}`,
        rating: RUNG_RATINGS[rung],
        accuracy: accuracyOf(rung, firstSeed),
        'median ms': Number(median(times).toFixed(2)),
        'longest ms': Math.round(times.reduce((a, b) => Math.max(a, b))),
      }
    }),
  )
}
