import { type Board, cellName, groupAt } from 'gemfall-core/internal/board'
import { type Choice, MOVE_WORTH } from 'gemfall-core/internal/engine'
import { type Deal, modeOf } from 'gemfall-core/internal/game'
import { type Move, type RulesetId, cellsOf } from 'gemfall-core/internal/rules'
import { t } from '../../text/text.ts'
import { specialNames } from './reasons.ts'

interface Measure {
  readonly about: string
  readonly lost: (worth: number) => string
  readonly habitCost: (worth: number) => string
  readonly misses: (worth: number) => string
}

function inPoints(about: 'aboutSwaps' | 'aboutPicks'): Measure {
  const { review } = t()
  const { lost, habitCost, attempt } = review
  return { about: review[about], lost, habitCost, misses: attempt.misses }
}

function inMoves(): Measure {
  const { about, lost, misses } = t().levels.measure
  const moves = (worth: number): number => Math.max(1, Math.round((10 * worth) / MOVE_WORTH)) / 10
  return {
    about,
    lost: (worth) => lost(moves(worth)),
    // A chance that is left standing is missed anew at each move, so a sum would mislead.
    habitCost: () => '',
    misses: (worth) => misses(moves(worth)),
  }
}

/** All that the review shows in one way for one ruleset, and in another for the next. */
export interface ReviewRuleset {
  /** The text that names a move's worth. */
  readonly worth: 'worth' | 'leadsTo'
  /** How it is measured, and what a loss of it is called. */
  measure(): Measure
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

const collapse: ReviewRuleset = {
  worth: 'leadsTo',
  measure: () => inPoints('aboutPicks'),
  scale: (share) => share,
  describeChoice: ({ move }, board) =>
    cellsOf(move)
      .map((cell) => t().review.pick(cellName(cell), groupAt(board, cell).length))
      .join(),
  describeResult: () => [],
  inviteToWatch: ({ sequel }) => (sequel.length > 0 ? [t().review.gameOf(sequel.length + 1)] : []),
  markedSequel: () => undefined,
}

const level: ReviewRuleset = { ...match, measure: inMoves }

const RULESETS: Readonly<Record<RulesetId, ReviewRuleset>> = { match, collapse }

export function reviewRulesetOf(deal: Deal): ReviewRuleset {
  return deal.level ? level : RULESETS[modeOf(deal).ruleset]
}
