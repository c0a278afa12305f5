import { Rng } from '../../../base/rng.ts'
import { improve } from './improve.ts'
import { NO_STYLE, type Plan, anyStyle, usualStyle } from './plans.ts'
import { CLEARING_BONUS, type Game, LEAST_WORK, type Solver } from './solver.ts'

/** The first pass gives a fair game soon, proves a small board, and shows the machine's speed. */
const FIRST_WORK = 60_000
/** With no known limit, rounds start at this size and double. */
const FIRST_ROUND = 2_000_000

/** Only a wide pass can prove a game, so on up to this many tiles a round starts with these shares. */
const SMALL_BOARD = 110
const WIDE_SHARES = [0.03, 0.5]

/**
 * A beam cannot see that its saved colour will fail to join up, however wide it is, so a round plays
 * many games: this many times the square root of the width that one pass could have had.
 */
const GAMES = 1.5
/** Their share of the round. A large board gets more, so that its opening is searched at all. */
const FRESH_SHARE = 0.15
const MOST_FRESH_SHARE = 0.8
const LEAST_FRESH_WIDTH = 3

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
    const workLeft = (): number => Math.min(budget.left(), end - budget.spent())
    const workFor = (share: number): number => Math.max(LEAST_WORK, share * workLeft())
    const games: Game[] = [solver.best]
    for (const share of tiles <= SMALL_BOARD ? WIDE_SHARES : []) {
      games.push(solver.pass(nextPlan(), workFor(share), solver.best.score))
    }
    const width = workFor(1) / ((tiles * tiles) / 2)
    const count = Math.max(1, Math.round(GAMES * Math.sqrt(width)))
    const share = Math.max(FRESH_SHARE, Math.min(MOST_FRESH_SHARE, LEAST_FRESH_WIDTH / width))
    // Even parts, but each reckoned from what is left, as the machine's speed becomes known.
    for (let i = 0; i < count; i++) {
      games.push(solver.pass(nextPlan(), workFor(share / (count - share * i)), -1))
    }
    improve(solver, games, workLeft, rng)
  }
}

/** Runs ever wider passes until one empties the board, or proves that none can. */
export function searchForClearing(solver: Solver): void {
  const { budget, orders } = solver
  for (let turn = 0, work = FIRST_WORK; !solver.finished; turn++, work *= 3) {
    if (solver.best.score >= CLEARING_BONUS) return
    const plan = { order: orders[turn % orders.length]!, ...NO_STYLE }
    solver.pass(plan, budget.left() < 2 * work ? budget.left() : work, CLEARING_BONUS - 1)
  }
}
