import { type Special, cellName } from 'gemfall-core/internal/board'
import { isUpsetByRefill, lineOf } from 'gemfall-core/internal/engine'
import { type Move, cellsOf, oneWayIn } from 'gemfall-core/internal/rules'
import { t } from '../../../text/text.ts'
import { type ReviewRuleset, inPoints } from '../review.ts'

/** Each kind once, with its number if there are several. */
export function specialNames(specials: readonly Special[]): string[] {
  return [...new Set(specials)].map((special) => {
    const count = specials.filter((each) => each === special).length
    const { review: words, format } = t()
    return count > 1
      ? `${format.number(count)} ${words.severalSpecials[special]}`
      : words.specials[special]
  })
}

function describeSwap(move: Move, isOneWay: boolean): string {
  const [from = '', to = ''] = cellsOf(move).map(cellName)
  return t().review[isOneWay ? 'onto' : 'swap'](from, to)
}

export const review: ReviewRuleset = {
  describeWorth: (worth) => [t().review.worth, t().format.number(worth)],
  measure: () => inPoints('aboutSwaps'),
  // One swap can be worth a hundred others, which would leave those flat.
  scale: Math.sqrt,
  describeChoice(choice, state) {
    const line = lineOf(choice)
    const oneWay = oneWayIn(state, line)
    return line
      .map((move) => describeSwap(move, move === oneWay?.swap))
      .reduce((said, next) => t().review.setUp(said, next))
  },
  describeResult(choice, moment) {
    const { points, made, spent } = choice
    const { inSight, makes, spends, upset } = t().review
    return [
      inSight(points),
      ...(made.length > 0 ? [makes(specialNames(made))] : []),
      ...(spent.length > 0 ? [spends(specialNames(spent))] : []),
      ...(isUpsetByRefill(moment, lineOf(choice)) ? [upset] : []),
    ]
  },
  drawn: lineOf,
}
