import type { Cell } from '../../../board/cell.ts'
import { controlledBudget, fixedBudget } from './budget.ts'
import type { Position, SearchControl, Solution } from './position.ts'
import { searchForClearing, searchForScore } from './schedule.ts'
import { Solver } from './solver.ts'

export type { Position, SearchControl, Solution } from './position.ts'

/** About a quarter of a second of one core. Changing it, or the search, changes every par. */
export const PAR_WORK = 9_000_000
/** About 20 ms of one core. */
export const QUICK_WORK = 700_000

/** Bytes for the passes of all lanes together. Outgrown arrays linger, so the peak is higher. */
const MEMORY = 160_000_000
/** What is set aside for each lane's thread, and the least that a lane is left with. */
const LANE_MEMORY = 4_000_000

/** Searches until the control says stop or the best game is proved. Run one lane on each thread. */
export function search(position: Position, control: SearchControl): Solution {
  const solver = new Solver(position, {
    goal: 'score',
    budget: controlledBudget(control),
    memory: Math.max(LANE_MEMORY, MEMORY / control.lanes - LANE_MEMORY),
    onBest: (solution) => control.onBest(solution),
  })
  searchForScore(solver, control.lane, control.lanes)
  return solver.conclude()
}

/** Uses no clock, so the same position and work give the same game on every machine. */
export function solveWithWork(position: Position, work: number): Solution {
  const solver = new Solver(position, { goal: 'score', budget: fixedBudget(work), memory: MEMORY })
  searchForScore(solver, 0, 1)
  return solver.conclude()
}

export function par(position: Position): Solution {
  return solveWithWork(position, PAR_WORK)
}

/** A way to an empty board, if this much work finds one. */
export function findClearing(position: Position, work: number): readonly Cell[] | null {
  const solver = new Solver(position, { goal: 'clear', budget: fixedBudget(work), memory: MEMORY })
  searchForClearing(solver)
  const { cleared, moves } = solver.conclude()
  return cleared ? moves : null
}
