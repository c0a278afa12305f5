import { cellName } from 'gemfall-core/internal/board'
import {
  type GoalReason,
  type Told,
  type Verdict,
  reasonsToTell,
} from 'gemfall-core/internal/engine'
import { specialNames } from '../../play/rulesets/match/review.ts'
import { nameOfGoal } from '../../replay/advice.ts'
import { t } from '../../text/text.ts'
import type { Walkthrough } from './walkthrough.ts'

function describeGoalReason({ how, goal, count, instead }: GoalReason): string {
  const { levels, format } = t()
  return levels.reasons(nameOfGoal(goal), format.number(count), format.number(instead))[how]
}

function describeReason(reason: Told, { whose, names: [, other] }: Walkthrough): string {
  const { review, duelReview, board } = t()
  const reasons = { ...review.reasons(whose), ...duelReview.reasons(whose) }
  if (reason.kind === 'taken') return duelReview.taken[reason.how](other, reason.count, reason.left)
  if (reason.kind === 'leaves') return reasons.leaves(reason.count, reason.instead, other)
  if (reason.kind === 'goal') return describeGoalReason(reason)
  if (reason.kind === 'one-way')
    return reasons[reason.lands](cellName(reason.swap.from), cellName(reason.swap.to))
  if ('specials' in reason) return reasons[reason.kind](specialNames(reason.specials), other)
  if (reason.kind === 'strands') return reasons.strands(board.colours[reason.colour])
  if ('colour' in reason)
    return reasons[reason.kind](board.colours[reason.colour], reason.count, reason.instead)
  if (reason.kind === 'more-gems' || reason.kind === 'leaves-moves' || reason.kind === 'sets-up')
    return reasons[reason.kind](reason.count, reason.instead)
  return 'count' in reason ? reasons[reason.kind](reason.count) : reasons[reason.kind]
}

export function describeWhy(walk: Walkthrough, verdict: Verdict): string {
  return reasonsToTell(verdict, walk.moment.value.state)
    .map((reason) => describeReason(reason, walk))
    .join(' ')
}
