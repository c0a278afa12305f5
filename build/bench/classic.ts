import { MEDALS, type Medal, findTargets, playClassic, review } from 'gemfall-core/internal/engine'
import { Session, newDeal } from 'gemfall-core/internal/game'
import { stageNumber } from 'gemfall-core/internal/rules'
import { median, percentile } from './median.ts'
import { timed } from './timed.ts'

const SEEDS = 100
const SECONDS_A_MOVE = 3
/** Care must last this many times as long as carelessness. */
const LEAST_RATIO = 2

function play(seed: number, player: Medal | 'lowest') {
  const [ms, { replay, score }] = timed(() => playClassic(newDeal('classic', seed), player))
  const { state } = Session.resume(replay)
  const ended = state.over && state.swapsOpen === 0
  return { ms, replay, score, ended, moves: replay.moves.length, stage: stageNumber(state) }
}

/** `npm run bench -- classic [SEEDS]` */
export async function run(args: string[]): Promise<void> {
  const count = Number(args[0] ?? SEEDS)
  if (!Number.isInteger(count) || count < 1) throw new Error(`${args[0]} is not a number of seeds`)
  const targets = findTargets(newDeal('classic', 0))
  const played = (['lowest', ...MEDALS] as const).map((player) => ({
    player,
    games: Array.from({ length: count }, (_, index) => play(index + 1, player)),
  }))
  const rows = played.map(({ player, games }) => {
    const moves = games.map((game) => game.moves)
    const target = player === 'lowest' ? undefined : targets?.[player]
    const won = games.filter(({ score }) => score >= (target ?? Infinity))
    return {
      player,
      moves: median(moves),
      tenth: percentile(moves, 10),
      ninetieth: percentile(moves, 90),
      longest: Math.max(...moves),
      minutes: Math.round((median(moves) * SECONDS_A_MOVE) / 6) / 10,
      stage: median(games.map(({ stage }) => stage)),
      score: median(games.map(({ score }) => score)),
      ended: games.filter(({ ended }) => ended).length,
      medal: target === undefined ? '' : `${Math.round((100 * won.length) / count)}%`,
      ms: Math.round(median(games.map(({ ms }) => ms))),
    }
  })
  console.log(`Classic on seeds 1 to ${count}. Bronze plays at random, and lowest from the bottom.`)
  console.table(rows)

  const all = played.flatMap(({ games }) => games)
  const longest = all.reduce((a, b) => (b.moves > a.moves ? b : a))
  const [ms] = timed(() => review(longest.replay))
  console.log(`Reviewing the longest game, ${longest.moves} moves: ${Math.round(ms)} ms of CPU`)

  const lengths = rows.map(({ moves }) => moves)
  const ratio = Math.min(...lengths.slice(2)) / Math.max(...lengths.slice(0, 2))
  console.log(`The least careful bot lasts ${ratio.toFixed(1)}× as long as careless play`)
  if (ratio < LEAST_RATIO || all.some(({ ended }) => !ended)) process.exitCode = 1
}
