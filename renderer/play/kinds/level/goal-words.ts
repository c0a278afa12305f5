import type { Goal, GoalProgress } from 'gemfall-core/internal/rules'
import { t } from '../../../text/text.ts'

export function nameGoal(goal: Goal): string {
  const { journey } = t()
  switch (goal.kind) {
    case 'collect':
      return journey.goal.collect(goal.colour)
    case 'make':
    case 'fire':
      return journey.goal[goal.kind](goal.special)
    case 'remove':
      return journey.goal[goal.obstacle]
    default:
      return journey.goal[goal.kind]
  }
}

export function leftOf({ count, done }: GoalProgress): number {
  return count - done
}

/** A sentence for each. */
export function describeGoals(goals: readonly GoalProgress[]): string {
  return goals.map((goal) => t().journey.toGo(nameGoal(goal), leftOf(goal))).join(' ')
}

/** How close a loss was. One goal far from done is not made up for by the others. */
export function closenessOf(goals: readonly GoalProgress[]): 'close' | 'halfway' | 'far' {
  if (goals.every((goal) => leftOf(goal) <= Math.max(1, goal.count / 5))) return 'close'
  const shares = goals.reduce((sum, { done, count }) => sum + done / count, 0)
  return shares > goals.length / 2 ? 'halfway' : 'far'
}
