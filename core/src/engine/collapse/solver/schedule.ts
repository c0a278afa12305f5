import { Rng } from '../../../base/rng.ts'
import { NO_STYLE, type Plan, anyStyle, usualStyle } from './plans.ts'
import { CLEARING_BONUS, type Game, type Solver } from './solver.ts'

/** The first pass gives a fair game soon, proves a small board, and shows the machine's speed. */
const FIRST_WORK = 60_000
const LEAST_WORK = 20_000
/** With no known limit, rounds start at this size and double. */
const FIRST_ROUND = 2_000_000

/** Only a wide pass can prove a game, so on up to this many tiles a round starts with these shares. */
const SMALL_BOARD = 110
const WIDE_SHARES = [0.03, 0.5]

/**
 * A beam cannot see that its saved colour will fail to join up, however wide it is, so a round plays
 * many games: this many times the square root of the width that one pass could have had.
 */
const GAMES = 0.7
/** Their share of the round. A large board gets more, so that its opening is searched at all. */
const FRESH_SHARE = 0.3
const MOST_FRESH_SHARE = 0.8
const LEAST_FRESH_WIDTH = 3
/** The games then go through heats, which search again from ever later points along them. */
const HEATS = 6
const FIRST_POINT = 0.15
const LAST_POINT = 0.75
/** Half of the games enter the first heat, and this share of each heat goes on to the next. */
const SURVIVORS = 0.7
/** How much more than an even share of the work left a heat takes: later ones have fewer tiles. */
const HEAT_LEAN = 1.3

/** Turns a share of what is left of a round into work. */
type WorkFor = (share: number) => number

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
    const workFor: WorkFor = (share) =>
      Math.max(LEAST_WORK, share * Math.min(budget.left(), end - budget.spent()))
    const games: Game[] = []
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
    runHeats(solver, games, workFor, rng)
  }
}

/** Every heat has the same number of passes, shared among fewer and fewer games. */
function runHeats(solver: Solver, games: readonly Game[], workFor: WorkFor, rng: Rng): void {
  const passes = Math.round(games.length / 2)
  let field = [...games]
  for (let heat = 0, places = games.length / 2; heat < HEATS; heat++, places *= SURVIVORS) {
    field = field.toSorted((a, b) => b.score - a.score).slice(0, Math.max(1, Math.round(places)))
    const work = workFor(HEAT_LEAN / (HEATS - heat - 1 + HEAT_LEAN) / passes)
    for (let pass = 0; pass < passes; pass++) {
      const point = FIRST_POINT + ((LAST_POINT - FIRST_POINT) * (heat + pass / passes)) / HEATS
      const place = pass % field.length
      field[place] = revisit(solver, field[place]!, point, work, rng)
    }
  }
}

/** Searches again from a share of the way along a game, saving the same colour in another style. */
function revisit(solver: Solver, game: Game, point: number, work: number, rng: Rng): Game {
  const order = rng.pick(solver.orders.filter(([saved]) => saved === game.plan.order[0]))
  const opening = game.moves.slice(0, Math.floor(point * game.moves.length))
  const found = solver.pass({ order, ...anyStyle(solver.counts, rng) }, work, game.score, opening)
  return found.score > game.score ? found : game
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
