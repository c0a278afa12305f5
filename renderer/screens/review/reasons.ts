import { cellName } from 'gemfall-core/internal/board'
import {
  type GoalReason,
  type Told,
  type Verdict,
  reasonsToTell,
} from 'gemfall-core/internal/engine'
import type { Goal, State } from 'gemfall-core/internal/rules'
import { specialNames } from '../../play/rulesets/match/review.ts'
import { t } from '../../text/text.ts'

function nameOfGoal(goal: Goal): string {
  const { levels, review, board } = t()
  if (goal.kind === 'collect') return board.colours[goal.colour]
  if (goal.kind === 'remove') return levels.things[goal.obstacle]
  if ('special' in goal) return review.severalSpecials[goal.special]
  return levels.things[goal.kind === 'pair' ? 'pair' : 'score']
}

function describeGoalReason({ how, goal, count, instead }: GoalReason): string {
  const { levels, format } = t()
  return levels.reasons(nameOfGoal(goal), format.number(count), format.number(instead))[how]
}

function describeReason(reason: Told): string {
  const { review, board } = t()
  const { reasons } = review
  if (reason.kind === 'goal') return describeGoalReason(reason)
  if (reason.kind === 'one-way')
    return reasons[reason.lands](cellName(reason.swap.from), cellName(reason.swap.to))
  if ('specials' in reason) return reasons[reason.kind](specialNames(reason.specials))
  if (reason.kind === 'strands') return reasons.strands(board.colours[reason.colour])
  if ('colour' in reason)
    return reasons[reason.kind](board.colours[reason.colour], reason.count, reason.instead)
  if (reason.kind === 'more-gems' || reason.kind === 'leaves-moves')
    return reasons[reason.kind](reason.count, reason.instead)
  return 'count' in reason ? reasons[reason.kind](reason.count) : reasons[reason.kind]
}

export function describeWhy(verdict: Verdict, state: State): string {
  return reasonsToTell(verdict, state).map(describeReason).join(' ')
}
