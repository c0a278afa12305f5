import type { GoalProgress } from '../../rules/goals.ts'
import type { LookAhead } from './look-ahead.ts'

function doneAfter({ tally, position }: LookAhead, goal: GoalProgress, score: number): number {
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

/** After the chain that the look-ahead has just played, which brought the game to this score. */
export function goalsAfter(
  ahead: LookAhead,
  goals: readonly GoalProgress[],
  score: number,
): GoalProgress[] {
  return goals.map((goal) => ({
    ...goal,
    done: Math.min(goal.count, doneAfter(ahead, goal, score)),
  }))
}
