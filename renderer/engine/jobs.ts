import { type Work, atOnce, watched } from 'gemfall-core/internal/base'
import {
  type Solution,
  duelSwap,
  engineOf,
  better,
  judgeAttempt,
  botGame,
  findTargets,
  fittingStars,
  measuring,
  par,
  restOf,
  review,
  search,
} from 'gemfall-core/internal/engine'
import { mistakesIn } from 'gemfall-core/internal/formats'
import { startDeal } from 'gemfall-core/internal/game'
import { answersOf, findMisses, refute } from 'gemfall-core/internal/puzzles'
import { generating } from 'gemfall-core/internal/workshop'
import type { JobName, Jobs, SearchOrder } from './protocol.ts'

/** A search gets this long even if its worker was slow to start. */
const LEAST_SEARCH_MS = 30
const PROGRESS_STEPS = 400

function searchUntil(order: SearchOrder, tell: (best: Solution) => void): Solution {
  const { position, known, lane, lanes } = order
  const rests = known.flatMap((line) => restOf(line, position) ?? [])
  const kept = rests.length > 0 ? rests.reduce(better) : null
  if (kept?.exact) return kept
  const choose = (found: Solution): Solution => (kept ? better(kept, found) : found)
  const until = Math.max(order.until, Date.now() + LEAST_SEARCH_MS)
  return choose(
    search(position, {
      lane,
      lanes,
      shouldStop: () => Date.now() >= until,
      timeLeft: () => until - Date.now(),
      onBest: (found) => tell(choose(found)),
    }),
  )
}

function sparingly(tell: (share: number) => void): (share: number) => void {
  let told = 0
  return (done) => {
    if (done - told < 1 / PROGRESS_STEPS) return
    told = done
    tell(done)
  }
}

function telling<T>(work: Work<T>, tell: (share: number) => void): T {
  return atOnce(watched(work, sparingly(tell)))
}

export const JOBS: {
  readonly [Name in JobName]: (
    input: Jobs[Name]['input'],
    tell: (news: Jobs[Name]['news']) => void,
  ) => Jobs[Name]['output']
} = {
  hint: ({ deal, state, at }) => engineOf(deal).hint(deal, state, at),
  par(deal) {
    const { board } = startDeal(deal).state
    return { board, solution: par({ board, closeColumns: deal.options.closeColumns === true }) }
  },
  search: searchUntil,
  attempt: judgeAttempt,
  targets: findTargets,
  bot: ({ deal, bot }) => botGame(deal, bot),
  duelSwap: ({ bot, view }) => duelSwap(bot, view),
  answers: answersOf,
  refute: ({ puzzle, position }) => refute(puzzle, position),
  misses: findMisses,
  review: (replay, tell) => review(replay, sparingly(tell)),
  mistakes: mistakesIn,
  measure: (draft, tell) => telling(measuring(draft), tell),
  stars: (draft, tell) => telling(fittingStars(draft), tell),
  generate: (order, tell) => telling(generating(order), tell),
}
