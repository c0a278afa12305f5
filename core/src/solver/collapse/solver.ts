import { EMPTY_BOARD_BONUS } from '../../modes/collapse-rules.ts'
import { Beam, type Line } from './beam.ts'
import type { Budget } from './budget.ts'
import { Grid, points } from './grid.ts'
import type { Judge } from './judge.ts'
import { makeJudge } from './model.ts'
import { open, sweep } from './opening.ts'
import { type Plan, listOrders } from './plans.ts'
import type { Puzzle, Solution } from './puzzle.ts'
import type { Goal } from './weights.ts'

/** When only an empty board matters, it is worth more than all the groups of any game. */
export const CLEARING_BONUS = 10_000_000
/** What setting up a pass costs, however little it then finds to do. */
const PASS_WORK = 2000

interface Options {
  readonly goal: Goal
  readonly budget: Budget
  /** Bytes that one pass may use. */
  readonly memory: number
  readonly onBest?: (solution: Solution) => void
}

/** Runs passes over one puzzle and keeps the best game. */
export class Solver {
  readonly budget: Budget
  /** By colour. */
  readonly counts: readonly number[]
  readonly orders: readonly (readonly number[])[]
  best: Line
  bestPlan: Plan
  exact = false

  private readonly grid: Grid
  private readonly judge: Judge
  private readonly beam: Beam
  private readonly onBest: Options['onBest']

  constructor(puzzle: Puzzle, { goal, budget, memory, onBest }: Options) {
    const grid = new Grid(puzzle, goal === 'score' ? EMPTY_BOARD_BONUS : CLEARING_BONUS)
    this.grid = grid
    this.budget = budget
    this.onBest = onBest
    this.counts = grid.countColours()
    this.orders = listOrders(this.counts)
    this.bestPlan = { order: this.orders[0]!, thrift: 0, ambition: 0 }
    grid.reset(this.bestPlan.order)
    const { moves, score } = sweep(grid, { moves: [], score: 0 }, Infinity)
    // A board that starts empty was not emptied, and earns no bonus.
    this.exact = moves.length === 0
    this.best = { moves, score: score + (grid.isEmpty() && !this.exact ? grid.bonus : 0) }
    onBest?.(this.solution())
    this.judge = makeJudge(grid, goal)
    this.beam = new Beam(grid, this.judge, budget, memory)
  }

  get finished(): boolean {
    return this.exact || this.budget.left() <= 0
  }

  /**
   * Searches on from the first `keep` moves of the best game, for a score above `floor`.
   * Returns the score found, or else the floor.
   */
  pass(plan: Plan, work: number, floor: number, keep = 0): number {
    const { grid, judge, budget } = this
    if (this.finished || budget.spend(PASS_WORK)) return floor
    const limit = budget.spent() + work
    judge.adopt(plan)
    const start = open(grid, judge, budget, this.replay(plan, keep), work)
    const { best, whole } = this.beam.run(start, floor, limit - budget.spent())
    if (whole && start.moves.length === 0) this.exact = true
    if (best !== null && best.score > this.best.score) {
      this.best = best
      this.bestPlan = plan
      this.onBest?.(this.solution())
    }
    return best?.score ?? floor
  }

  solution(): Solution {
    const { moves, score } = this.best
    this.replay(this.bestPlan, moves.length)
    const cells = moves.map((move) => this.grid.cellOf(move))
    return { moves: cells, score, cleared: this.grid.isEmpty(), exact: this.exact }
  }

  private replay(plan: Plan, count: number): Line {
    const moves = this.best.moves.slice(0, count)
    this.grid.reset(plan.order)
    return { moves, score: moves.reduce((sum, move) => sum + points(this.grid.play(move)), 0) }
  }
}
