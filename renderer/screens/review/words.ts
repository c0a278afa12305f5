import type { Verdict } from 'gemfall-core/internal/engine'
import { t } from '../../text/text.ts'
import { describeWhy } from './reasons.ts'
import type { Walkthrough } from './walkthrough.ts'

export function nameOfBest({ exact }: Verdict): string {
  const { proved, grades } = t().review
  return exact ? proved : grades.best
}

export function nameOfGrade(verdict: Verdict): string {
  return verdict.grade === 'best' ? nameOfBest(verdict) : t().review.grades[verdict.grade]
}

/** Of a move that missed nothing. */
export function describeSound({ grade, exact, played }: Verdict): string {
  const { wasHinted, wasSetUp, beganSetUp, noneExists, noneBetter } = t().review
  if (grade === 'hinted') return wasHinted
  if (grade === 'set-up') return played.sequel.length > 0 ? wasSetUp : beganSetUp
  return exact ? noneExists : noneBetter
}

/** All that the board and the card show of a move, for a screen reader. */
export function describeVerdict(walk: Walkthrough, verdict: Verdict): string {
  const { played, sights } = t().review
  const { ruleset } = walk
  const { state } = walk.moment.value
  const { lost } = ruleset.measure()
  const { why, best, loss } = verdict
  const parts = [
    nameOfGrade(verdict),
    `${played}: ${ruleset.describeChoice(verdict.played, state)}`,
  ]
  if (!why) return parts.join('. ')
  if (walk.hidesAnswer) return [...parts, lost(loss)].join('. ')
  parts.push(`${nameOfBest(verdict)}: ${ruleset.describeChoice(best, state)}`, lost(loss))
  return [...parts, sights[why.sight], describeWhy(verdict, state)].join('. ')
}
