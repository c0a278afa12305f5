import { Rng } from 'gemfall-core/internal/base'
import { autoplay, bestSwap, playEachSecond } from 'gemfall-core/internal/engine'
import { type Deal, type Replay, Session, newDeal, playThrough } from 'gemfall-core/internal/game'
import { MODES, isMatching } from 'gemfall-core/internal/rules'

const SEEDS = 200

function playAtRandom(deal: Deal): Replay {
  const rng = new Rng(~deal.seed)
  return playEachSecond(deal, (session) => {
    const matching = session
      .moves()
      .filter((move) => move.kind === 'swap' && isMatching(session.state.board, move))
    return matching.length > 0 ? rng.pick(matching) : undefined
  })
}

function meanScore(deals: readonly Deal[], play: (deal: Deal) => Replay): number {
  let total = 0
  for (const deal of deals) {
    const played = playThrough(play(deal))
    if (!played.ok) throw new Error(`seed ${deal.seed} gave an illegal game`)
    total += played.value.score
  }
  return total / deals.length
}

function slowestAnswer(deals: readonly Deal[]): number {
  const times = deals.map((deal) => {
    const { state } = new Session(deal)
    const start = performance.now()
    bestSwap(deal, state, 0)
    return performance.now() - start
  })
  return Math.max(...times)
}

/** `npm run bench engine [SEEDS]` */
export async function run(args: string[]): Promise<void> {
  const count = Number(args[0] ?? SEEDS)
  if (!Number.isInteger(count) || count < 1) throw new Error(`${args[0]} is not a number of seeds`)
  const seeds = Array.from({ length: count }, (_, index) => index + 1)
  console.log(`Mean score over seeds 1 to ${count}, one move a second`)
  for (const mode of ['gemmatch', 'blitz'] as const) {
    const deals = seeds.map((seed) => newDeal(mode, seed))
    const engine = meanScore(deals, autoplay)
    const random = meanScore(deals, playAtRandom)
    const slowest = slowestAnswer(
      seeds.slice(0, 20).map((seed) => newDeal(mode, seed, { cols: 16, rows: 16 })),
    )
    console.log(
      `${MODES[mode].title}: engine ${engine.toFixed(0)}, random matching move ${random.toFixed(0)},` +
        ` ratio ${(engine / random).toFixed(2)}; slowest answer on 16×16 ${slowest.toFixed(0)} ms`,
    )
  }
}
