import { type Special, cellName } from 'gemfall-core/internal/board'
import { type Move, cellsOf } from 'gemfall-core/internal/rules'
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

function describeSwap(move: Move): string {
  const [from = '', to = ''] = cellsOf(move).map(cellName)
  return t().review.swap(from, to)
}

export const review: ReviewRuleset = {
  worth: 'worth',
  measure: () => inPoints('aboutSwaps'),
  // One swap can be worth a hundred others, which would leave those flat.
  scale: Math.sqrt,
  describeChoice: ({ move, sequel }) =>
    sequel.reduce((said, next) => t().review.setUp(said, describeSwap(next)), describeSwap(move)),
  describeResult({ points, made, spent }) {
    const { sure, makes, spends } = t().review
    return [
      sure(points),
      ...(made.length > 0 ? [makes(specialNames(made))] : []),
      ...(spent.length > 0 ? [spends(specialNames(spent))] : []),
    ]
  },
  markedSequel: ({ sequel }) => sequel.at(-1),
}
