import { type Board, cellName, groupAt } from 'gemfall-core/internal/board'
import type { Choice } from 'gemfall-core/internal/engine'
import { type Deal, modeOf } from 'gemfall-core/internal/game'
import { type Move, type RulesetId, cellsOf } from 'gemfall-core/internal/rules'
import { t } from '../../text/text.ts'
import { specialNames } from './reasons.ts'

/** All that the review shows in one way for one ruleset, and in another for the next. */
export interface ReviewRuleset {
  /** The texts that name a move's worth, and say how it is measured. */
  readonly worth: 'worth' | 'leadsTo'
  readonly about: 'aboutSwaps' | 'aboutPicks'
  /** A bar's height in the chart, from its share of the tallest. */
  scale(share: number): number
  describeChoice(choice: Choice, board: Board): string
  /** What comes of a choice. */
  describeResult(choice: Choice): string[]
  /** What pressing a choice will show, if that is more than it names. */
  inviteToWatch?(choice: Choice): string[]
  /** The later move to draw on the board beside the first. */
  markedSequel(choice: Choice): Move | undefined
}

function describeSwap(move: Move): string {
  const [from = '', to = ''] = cellsOf(move).map(cellName)
  return t().review.swap(from, to)
}

const match: ReviewRuleset = {
  worth: 'worth',
  about: 'aboutSwaps',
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

const collapse: ReviewRuleset = {
  worth: 'leadsTo',
  about: 'aboutPicks',
  scale: (share) => share,
  describeChoice: ({ move }, board) =>
    cellsOf(move)
      .map((cell) => t().review.pick(cellName(cell), groupAt(board, cell).length))
      .join(),
  describeResult: () => [],
  inviteToWatch: ({ sequel }) => (sequel.length > 0 ? [t().review.gameOf(sequel.length + 1)] : []),
  markedSequel: () => undefined,
}

const RULESETS: Readonly<Record<RulesetId, ReviewRuleset>> = { match, collapse }

export function reviewRulesetOf(deal: Deal): ReviewRuleset {
  return RULESETS[modeOf(deal).ruleset]
}
