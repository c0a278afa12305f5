import type { Goal, GoalProgress } from 'gemfall-core/internal/rules'
import { t } from '../../../text/text.ts'

export function nameGoal(goal: Goal): string {
  const { journey, board } = t()
  switch (goal.kind) {
    case 'collect':
      return journey.goal.collect(board.colours[goal.colour])
    case 'make':
    case 'fire':
      return journey.goal[goal.kind](board.specials[goal.special])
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
