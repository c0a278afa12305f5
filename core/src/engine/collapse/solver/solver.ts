import { EMPTY_BOARD_BONUS } from '../../../rules/collapse/pick.ts'
import { Beam, type Path } from './beam.ts'
import type { Budget } from './budget.ts'
import { Grid, points } from './grid.ts'
import { open, sweep } from './opening.ts'
import { NO_STYLE, type Plan, listOrders } from './plans.ts'
import type { Position, Solution } from './position.ts'
import { Rater } from './rater.ts'
import type { Goal } from './weights.ts'

/** When only an empty board matters, it is worth more than all the groups of any game. */
export const CLEARING_BONUS = 10_000_000
/** What setting up a pass costs, however little it then finds to do. */
const PASS_WORK = 2000
const PASS_WORK_PER_CELL = 10

/** A line played to its end, and the plan that found it. */
export interface Game extends Path {
  readonly plan: Plan
}

interface Options {
  readonly goal: Goal
  readonly budget: Budget
  /** Bytes that one pass may use. */
  readonly memory: number
  readonly onBest?: (solution: Solution) => void
}

/** Runs passes over one position and keeps the best game. */
export class Solver {
  readonly budget: Budget
  /** By colour. */
  readonly counts: readonly number[]
  readonly orders: readonly (readonly number[])[]
  best: Game
  exact = false

  private readonly grid: Grid
  private readonly rater: Rater
  private readonly beam: Beam
  private readonly onBest: Options['onBest']

  constructor(position: Position, { goal, budget, memory, onBest }: Options) {
    const grid = new Grid(position, goal === 'score' ? EMPTY_BOARD_BONUS : CLEARING_BONUS)
    this.grid = grid
    this.budget = budget
    this.onBest = onBest
    this.counts = grid.countColours()
    this.orders = listOrders(this.counts)
    this.best = this.finish({ order: this.orders[0]!, ...NO_STYLE }, [])
    this.exact = this.best.moves.length === 0
    onBest?.(this.solution())
    this.rater = new Rater(grid, goal)
    this.beam = new Beam(grid, budget, memory)
  }

  get finished(): boolean {
    return this.exact || this.budget.left() <= 0
  }

  /**
   * Plays `opening` and searches on for a score above `floor`. Returns a whole game, which is
   * a poor one if there was none to be found.
   */
  pass(plan: Plan, work: number, floor: number, opening: readonly number[] = []): Game {
    const { grid, rater, budget } = this
    const setUp = PASS_WORK + PASS_WORK_PER_CELL * grid.cols * grid.rows
    if (this.finished || budget.spend(setUp)) return this.best
    const limit = budget.spent() + work
    const kernel = rater.adopt(plan)
    const start = open(grid, kernel, budget, this.replay(plan, opening), work)
    const { best, whole } = this.beam.run(kernel, start, floor, limit - budget.spent())
    if (whole && start.moves.length === 0) this.exact = true
    const game = this.finish(plan, best ?? start.moves)
    if (game.score > this.best.score) {
      this.best = game
      this.onBest?.(this.solution())
    }
    return game
  }

  /** The best game, once no more passes will be run. */
  conclude(): Solution {
    this.rater.release()
    return this.solution()
  }

  private solution(): Solution {
    const { moves, score, plan } = this.best
    this.replay(plan, moves)
    const cells = moves.map((move) => this.grid.cellOf(move))
    return { moves: cells, score, cleared: this.grid.isEmpty(), exact: this.exact }
  }

  /** Plays `opening`, and then whatever is left to play. */
  private finish(plan: Plan, opening: readonly number[]): Game {
    const { grid } = this
    const { moves, score } = sweep(grid, this.replay(plan, opening), Infinity)
    // A board that starts empty was not emptied, and earns no bonus.
    return { moves, plan, score: score + (grid.isEmpty() && moves.length > 0 ? grid.bonus : 0) }
  }

  private replay(plan: Plan, moves: readonly number[]): Path {
    this.grid.reset(plan.order)
    return { moves, score: moves.reduce((sum, move) => sum + points(this.grid.play(move)), 0) }
  }
}
