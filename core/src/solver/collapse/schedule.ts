import { Rng } from '../../rng.ts'
import { points } from './grid.ts'
import { type Plan, anyStyle, usualStyle } from './plans.ts'
import { CLEARING_BONUS, type Solver } from './solver.ts'

/** The first pass gives a fair game soon, proves a small board, and shows the machine's speed. */
const FIRST_WORK = 60_000
const LEAST_WORK = 20_000
/** With no known limit, rounds start at this size and double. */
const FIRST_ROUND = 2_000_000

/** A round tries a few plans, then the best of them widely. Shares are of the work that is left. */
const TRIALS = 3
const TRIAL_SHARE = 0.04
const MAIN_SHARE = 0.5
/** A trial narrower than this says more about luck than about its plan. */
const LEAST_TRIAL_WIDTH = 20
/** It then searches again from points along the best game, where the same work buys a wider beam. */
const REVISITS = [
  { from: 0.2, share: 0.4 },
  { from: 0.4, share: 0.5 },
  { from: 0.55, share: 0.6 },
  { from: 0.7, share: 0.7 },
]

/** Runs passes until the budget is gone or the best game is proved. */
export function searchForScore(solver: Solver, lane: number, lanes: number): void {
  const { budget, counts, orders } = solver
  const rng = new Rng(lane)
  const tiles = counts.reduce((sum, count) => sum + count)
  let turn = lane
  const nextPlan = (): Plan => {
    const style = turn < orders.length ? usualStyle(counts) : anyStyle(counts, rng)
    const order = orders[turn % orders.length]!
    turn += lanes
    return { order, ...style }
  }
  const first = { order: orders[0]!, ...usualStyle(counts) }
  solver.pass(first, Math.min(FIRST_WORK, budget.left() / 8), solver.best.score)
  for (let size = FIRST_ROUND; !solver.finished; size *= 2) {
    const end = budget.left() === Infinity ? budget.spent() + size : Infinity
    const workFor = (share: number): number =>
      Math.max(LEAST_WORK, share * Math.min(budget.left(), end - budget.spent()))
    const trialWork = workFor(TRIAL_SHARE)
    const plan =
      trialWork < (LEAST_TRIAL_WIDTH * tiles * tiles) / 2
        ? nextPlan()
        : choose(solver, Array.from({ length: TRIALS }, nextPlan), trialWork)
    solver.pass(plan, workFor(MAIN_SHARE), solver.best.score)
    for (const { from, share } of REVISITS) {
      const keep = Math.floor(from * solver.best.moves.length)
      const restyled = { ...solver.bestPlan, ...anyStyle(counts, rng) }
      solver.pass(restyled, workFor(share), solver.best.score, keep)
    }
  }
}

/** A narrow pass is a noisy guide, so the size of the saved colour counts too. */
function choose(solver: Solver, plans: readonly Plan[], work: number): Plan {
  const tried = plans.map((plan) => ({
    plan,
    merit: solver.pass(plan, work, -1) + points(solver.counts[plan.order[0]!]!),
  }))
  return tried.reduce((best, next) => (next.merit > best.merit ? next : best)).plan
}

/** Runs ever wider passes until one empties the board, or proves that none can. */
export function searchForClearing(solver: Solver): void {
  const { budget, orders } = solver
  for (let turn = 0, work = FIRST_WORK; !solver.finished; turn++, work *= 3) {
    if (solver.best.score >= CLEARING_BONUS) return
    const plan = { order: orders[turn % orders.length]!, thrift: 0, ambition: 0 }
    solver.pass(plan, budget.left() < 2 * work ? budget.left() : work, CLEARING_BONUS - 1)
  }
}
