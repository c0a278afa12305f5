import type { Solver } from './solver.ts'

/** Decides which passes to run, until the budget is gone or the best game is proved. */
export function runSchedule(solver: Solver, lane: number, lanes: number): void {
  const { budget, plans } = solver
  let work = 100_000
  for (let round = 0; !solver.exact && budget.left() > 0; round++, work *= 2) {
    const plan = plans[(lane + (round % 2) * lanes) % plans.length]!
    solver.pass(plan, Math.min(work, budget.left()), solver.best.score)
    budget.spend(1000)
  }
}
