import type { Rng } from '../../../base/rng.ts'
import { positionWork } from './beam.ts'
import { type Step, points } from './grid.ts'
import { anyStyle } from './plans.ts'
import { type Stretch, reopen, stepsOf } from './reopen.ts'
import { scaleOf } from './scale.ts'
import { type Game, LEAST_WORK, type Solver } from './solver.ts'

/** The share of the games that take part. They are thinned evenly, until only the best is left. */
const ENTRANTS = 0.25
const FINAL_FROM = 0.9
/** Three square roots make an eighth root. */
const HEATS = 8
/** While they are thinned, a game is credited with this much of what its saved colour fell short by. */
const HOPE = 0.4
/** A game may give way to one that is worse by up to this many units, so that it does not get stuck. */
const SLACK = 6
/**
 * The end of a game is quickly mended, so at first an empty board earns only this share of its bonus.
 * Otherwise few larger groups would be kept.
 */
const FIRST_BONUS = 0.5
const WHOLE_BONUS_FROM = 0.8

/** A pass's width, as shares of the square root of the width that all the work would buy. */
const WIDTHS = [0.2, 0.6]
const MOST_COLUMNS = 4
/** The latest point along a game from which a few columns are played again, or else all of them. */
const LATEST_COLUMNS = 0.55
const LATEST_ENDING = 0.85
/** One pass in so many plays all columns again. */
const ENDINGS = 5

interface Entrant {
  readonly game: Game
  readonly steps: readonly Step[]
  readonly largest: Step
}

/** Spends the work that is left on searching parts of the better games again. */
export function improve(
  solver: Solver,
  games: readonly Game[],
  workLeft: () => number,
  rng: Rng,
): void {
  const { budget, counts, grid, orders } = solver
  const { tiles, unit } = scaleOf(counts, grid.cols * grid.rows)
  const breadth = Math.sqrt(workLeft() / beamWork(tiles))
  const enter = (game: Game): Entrant => {
    const steps = stepsOf(grid, game.moves)
    return { game, steps, largest: steps.reduce((a, b) => (b.size > a.size ? b : a)) }
  }
  let field = games.map(enter)
  const start = budget.spent()
  for (let turn = 0, left = workLeft(); left > 0 && !solver.exact; turn++, left = workLeft()) {
    const spent = budget.spent() - start
    const done = spent / (spent + left)
    const growth = Math.min(1, done / WHOLE_BONUS_FROM)
    const bonus = Math.round(grid.bonus * (FIRST_BONUS + (1 - FIRST_BONUS) * growth * growth))
    const worth = (game: Game): number => game.score - (game.cleared ? grid.bonus - bonus : 0)
    const promise = ({ game, largest }: Entrant): number =>
      worth(game) + HOPE * (1 - done) * (points(counts[largest.colour]!) - points(largest.size))

    const places = placesAt(done / FINAL_FROM, games.length * ENTRANTS)
    if (field.length > places) {
      field = field.toSorted((a, b) => promise(b) - promise(a)).slice(0, places)
    }
    if (done >= FINAL_FROM && field[0]!.game !== solver.best) field = [enter(solver.best)]

    const place = turn % field.length
    const { game, steps, largest } = field[place]!
    const opening = reopen(grid, steps, anyStretch(grid.cols, steps.length, rng))
    const order = rng.pick(orders.filter(([saved]) => saved === largest.colour))
    const plan = { order, ...anyStyle(counts, rng), bonus, whims: 1 + rng.below(1_000_000) }
    const share = rng.pick(WIDTHS) * breadth * beamWork(tiles - opening.taken)
    const slack = SLACK * unit * (1 - done) * fraction(rng) * fraction(rng)
    const floor = worth(game) - Math.round(slack)
    const found = solver.pass(
      plan,
      Math.max(LEAST_WORK, Math.min(share, left)),
      floor,
      opening.moves,
    )
    if (worth(found) > floor) field[place] = enter(found)
  }
}

/** About what a beam one wide costs. */
function beamWork(tiles: number): number {
  return (positionWork(tiles) * positionWork(tiles)) / 2
}

/** Falls from `first` to one, by the same share in each of so many heats. */
function placesAt(done: number, first: number): number {
  // Roots, unlike powers, come out the same on every machine.
  const share = Math.sqrt(Math.sqrt(Math.sqrt(first)))
  let places = first
  for (let heat = 1; heat <= done * HEATS + 0.5; heat++) places /= share
  return Math.max(1, Math.round(places))
}

function fraction(rng: Rng): number {
  return rng.below(1000) / 1000
}

function anyStretch(cols: number, moves: number, rng: Rng): Stretch {
  const between = (least: number, most: number): number =>
    Math.floor(moves * (least + (most - least) * fraction(rng)))
  if (rng.below(ENDINGS) === 0) {
    return { first: 1, last: cols, from: between(LATEST_COLUMNS, LATEST_ENDING) }
  }
  const more = rng.below(MOST_COLUMNS)
  const last = 1 + rng.below(cols + more)
  return { first: last - more, last, from: between(0, LATEST_COLUMNS) }
}
