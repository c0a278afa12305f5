import { COLOURS } from '../../board.ts'
import { Beam, type Line } from './beam.ts'
import type { Budget } from './budget.ts'
import { FITTED } from './fitted.ts'
import { Grid, points } from './grid.ts'
import { Judge } from './judge.ts'
import type { Puzzle, Solution } from './puzzle.ts'
import { sweep } from './quick-play.ts'
import { type Fitted, weightsFor } from './weights.ts'

/** All seven colours: the one to save up first, then the second, then the rest. */
export type Plan = readonly number[]

interface Options {
  readonly budget: Budget
  /** Bytes that one pass may use. */
  readonly memory: number
  readonly fitted?: Fitted
  readonly onBest?: (solution: Solution) => void
}

/** Runs passes over one puzzle and keeps the best game. */
export class Solver {
  /** Most promising first. */
  readonly plans: readonly Plan[]
  readonly tiles: number
  readonly budget: Budget
  best: Line
  bestPlan: Plan
  exact = false

  private readonly grid: Grid
  private readonly beam: Beam
  private readonly onBest: Options['onBest']

  constructor(puzzle: Puzzle, { budget, memory, fitted = FITTED, onBest }: Options) {
    const grid = new Grid(puzzle)
    const counts = grid.countColours()
    const colours = counts.filter((count) => count > 0).length
    const most = Math.max(...counts)
    this.grid = grid
    this.budget = budget
    this.onBest = onBest
    this.tiles = counts.reduce((sum, count) => sum + count)
    this.plans = listPlans(counts)
    this.bestPlan = this.plans[0]!
    grid.reset(this.bestPlan)
    this.best = sweep(grid)
    onBest?.(this.solution())
    // A part-played board is judged as a late stage of the board that its largest colour suggests.
    const full = Math.max(1, this.tiles, Math.min(puzzle.board.tiles.length, 0.8 * most * colours))
    const weights = weightsFor(fitted, full, colours)
    this.beam = new Beam(grid, new Judge(grid, weights, full, 0.6 * most + 20), budget, memory)
  }

  /**
   * Searches on from the first `keep` moves of the best game for a score above `floor`.
   * Returns the score found, or the floor.
   */
  pass(plan: Plan, work: number, floor: number, keep = 0): number {
    const { best, whole } = this.beam.run(this.replay(plan, keep), floor, work)
    const improved = best !== null && best.score > this.best.score
    if (improved) [this.best, this.bestPlan] = [best, plan]
    if (whole && keep === 0) this.exact = true
    if (improved) this.onBest?.(this.solution())
    return best?.score ?? floor
  }

  solution(): Solution {
    const { moves, score } = this.best
    this.replay(this.bestPlan, moves.length)
    return {
      moves: moves.map((move) => this.grid.cellOf(move)),
      score,
      cleared: this.grid.cells.every((colour) => colour === 0),
      exact: this.exact,
    }
  }

  private replay(plan: Plan, count: number): Line {
    const moves = this.best.moves.slice(0, count)
    this.grid.reset(plan)
    return { moves, score: moves.reduce((sum, move) => sum + points(this.grid.play(move)), 0) }
  }
}

function listPlans(counts: readonly number[]): Plan[] {
  const ranked = COLOURS.toSorted((a, b) => counts[b]! - counts[a]!)
  const present = ranked.slice(0, Math.max(2, counts.filter((count) => count > 0).length))
  const promise = ([first, second]: Plan): number =>
    4 * points(counts[first!]!) + points(counts[second!]!)
  return present
    .flatMap((first) =>
      present
        .filter((second) => second !== first)
        .map((second) => [...new Set([first, second, ...ranked])]),
    )
    .toSorted((a, b) => promise(b) - promise(a))
}
