import { cellName, groupAt } from 'gemfall-core/internal/board'
import { cellsOf } from 'gemfall-core/internal/rules'
import { t } from '../../../text/text.ts'
import { type ReviewRuleset, inPoints } from '../review.ts'

export const review: ReviewRuleset = {
  describeWorth: (worth) => [t().review.leadsTo, t().format.number(worth)],
  measure: () => inPoints('aboutPicks'),
  scale: (share) => share,
  describeChoice: ({ move }, { board }) =>
    cellsOf(move)
      .map((cell) => t().review.pick(cellName(cell), groupAt(board, cell).length))
      .join(),
  describeResult: () => [],
  inviteToWatch: ({ sequel }) => (sequel.length > 0 ? [t().review.gameOf(sequel.length + 1)] : []),
  drawn: ({ move }) => [move],
}
