import { EMPTY_BOARD_BONUS } from '../../../rules/collapse/pick.ts'
import { Beam, type Path } from './beam.ts'
import type { Budget } from './budget.ts'
import { Grid, points } from './grid.ts'
import { open, sweep } from './opening.ts'
import { type Plan, listOrders } from './plans.ts'
import type { Position, Solution } from './position.ts'
import { Rater } from './rater.ts'
import type { Goal } from './weights.ts'

/** When only an empty board matters, it is worth more than all the groups of any game. */
export const CLEARING_BONUS = 10_000_000
/** A pass with less would spend most of it on setting up. */
export const LEAST_WORK = 20_000
/** What setting up a pass costs, however little it then finds to do. */
const PASS_WORK = 2000
const PASS_WORK_PER_CELL = 10

/** A line played to its end. */
export interface Game extends Path {
  readonly cleared: boolean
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
  /** Every use of it starts from the first position. */
  readonly grid: Grid
  /** By colour. */
  readonly counts: readonly number[]
  readonly orders: readonly (readonly number[])[]
  best: Game
  exact = false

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
    this.best = this.finish(this.orders[0]!, [])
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
    const start = open(grid, kernel, budget, this.replay(plan.order, opening), work)
    const { best, whole } = this.beam.run(kernel, start, floor, limit - budget.spent())
    if (whole && start.moves.length === 0 && plan.bonus === undefined) this.exact = true
    const game = this.finish(plan.order, best ?? start.moves)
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
    const moves = this.best.moves.map((move) => this.grid.cellOf(move))
    return { ...this.best, moves, exact: this.exact }
  }

  /** Plays `opening`, and then whatever is left to play. */
  private finish(order: readonly number[], opening: readonly number[]): Game {
    const { grid } = this
    const { moves, score } = sweep(grid, this.replay(order, opening), Infinity)
    const cleared = grid.isEmpty()
    // A board that starts empty was not emptied, and earns no bonus.
    return { moves, score: score + (cleared && moves.length > 0 ? grid.bonus : 0), cleared }
  }

  private replay(order: readonly number[], moves: readonly number[]): Path {
    this.grid.reset(order)
    return { moves, score: moves.reduce((sum, move) => sum + points(this.grid.play(move)), 0) }
  }
}
