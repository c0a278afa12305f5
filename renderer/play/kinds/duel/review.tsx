import type { JSX } from 'preact'
import { isUpsetByNewGems, pointsOf, withSightOnly } from 'gemfall-core/internal/engine'
import { duelOf } from 'gemfall-core/internal/rules'
import { nameOfSide } from '../../../duel/names.ts'
import { t } from '../../../text/text.ts'
import { type ReviewRuleset, inPoints } from '../../rulesets/review.ts'
import type { StandingProps } from '../kind.ts'
import { placesOf } from './sides.ts'
import './review.css'

/** The scores so far. They move on, and so does the mover, while a line is shown. */
export function Standing({ game, state }: StandingProps): JSX.Element {
  const { scores, mover } = duelOf(state)
  return (
    <>
      {placesOf(game).map((side) => (
        <p key={side} class="card duellist" data-side={side} aria-current={side === mover}>
          <bdi>{nameOfSide(game, side)}</bdi> <b>{t().format.number(scores[side])}</b>
        </p>
      ))}
    </>
  )
}

export const review: Partial<ReviewRuleset> = {
  measure() {
    const { about, habitWorth } = t().duelReview
    return { ...inPoints('aboutSwaps'), about, habitCost: habitWorth }
  },
  describeWorth: (worth) => [t().duelReview.net, t().format.signed(worth)],
  describeResult(choice, moment) {
    const words = t().duelReview
    const { points, foreseen: { own = [], replies = [] } = {} } = choice
    return [
      own.length > 0 ? words.scoresTwice(points, pointsOf(own)) : words.scores(points),
      ...(replies.length > 0 ? [words.leaves(pointsOf(replies))] : []),
      ...(isUpsetByNewGems(moment, choice) ? [words.upset] : []),
    ]
  },
  staged: withSightOnly,
}
