import type { GoalProgress } from '../../rules/goals.ts'
import type { LookAhead } from './look-ahead.ts'

function reached({ tally, position }: LookAhead, goal: GoalProgress, score: number): number {
  switch (goal.kind) {
    case 'score':
      return score
    case 'pair':
      return goal.done + tally.pairs
    case 'combo':
      return Math.max(goal.done, tally.combo)
    case 'clear':
      return Number(position.tiles.every((tile) => tile === 0))
    case 'remove':
      return goal.done + tally.removed[goal.obstacle]
    case 'collect':
      return goal.done + (tally.gems[goal.colour] ?? 0)
    case 'make':
      return goal.done + tally.made[goal.special]
    case 'fire':
      return goal.done + tally.fired[goal.special]
  }
}

/** After the waves that the look-ahead has played of a chain, which brought the game to this score. */
export function doneAfter(ahead: LookAhead, goal: GoalProgress, score: number): number {
  return Math.min(goal.count, reached(ahead, goal, score))
}

export function meetsGoals(
  ahead: LookAhead,
  goals: readonly GoalProgress[],
  score: number,
): boolean {
  return goals.every((goal) => reached(ahead, goal, score) >= goal.count)
}

export function goalsAfter(
  ahead: LookAhead,
  goals: readonly GoalProgress[],
  score: number,
): GoalProgress[] {
  const after: GoalProgress[] = []
  for (const goal of goals) after.push({ ...goal, done: doneAfter(ahead, goal, score) })
  return after
}
