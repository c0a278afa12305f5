import type { Verdict } from 'gemfall-core/internal/engine'
import { t } from '../../text/text.ts'
import { describeWhy } from './reasons.ts'
import type { Walkthrough } from './walkthrough.ts'

export function nameOfBest({ exact }: Verdict): string {
  const { proved, grades } = t().review
  return exact ? proved : grades.best
}

export function nameOfGrade(walk: Walkthrough, verdict: Verdict): string {
  if (verdict.theirs) return t().duelReview.theirs(walk.names[1])
  return verdict.grade === 'best' ? nameOfBest(verdict) : t().review.grades[verdict.grade]
}

/** Of a move that missed nothing. */
export function describeSound(walk: Walkthrough, verdict: Verdict): string {
  const { grade, exact, played, theirs } = verdict
  if (theirs) return t().duelReview.onlyJudged(walk.names[0])
  const { wasHinted, wasSetUp, beganSetUp, noneExists, noneBetter } = t().review
  if (grade === 'hinted') return wasHinted
  if (grade === 'set-up') return played.sequel.length > 0 ? wasSetUp : beganSetUp
  return `${exact ? noneExists : noneBetter} ${describeWhy(walk, verdict)}`.trim()
}

/** All that the board and the card show of a move, for a screen reader. */
export function describeVerdict(walk: Walkthrough, verdict: Verdict): string {
  const { played, sights } = t().review
  const { ruleset } = walk
  const { state } = walk.moment.value
  const { lost } = ruleset.measure()
  const { why, best, loss } = verdict
  const parts = [
    nameOfGrade(walk, verdict),
    `${played}: ${ruleset.describeChoice(verdict.played, state)}`,
  ]
  if (!why) return parts.join('. ')
  if (walk.hidesAnswer) return [...parts, lost(loss)].join('. ')
  parts.push(`${nameOfBest(verdict)}: ${ruleset.describeChoice(best, state)}`, lost(loss))
  return [...parts, sights[why.sight], describeWhy(walk, verdict)].join('. ')
}
