import type { Board } from '../../../core/src/board.ts'
import { cellName } from '../../../core/src/cell.ts'
import { groupAt } from '../../../core/src/groups.ts'
import type { Move } from '../../../core/src/move.ts'
import type { Choice, Verdict } from '../../../core/src/review/verdict.ts'
import { t } from '../../text/text.ts'

function describeMove(move: Move, board: Board): string {
  const { swap, pick } = t().review
  return move.kind === 'swap'
    ? swap(cellName(move.from), cellName(move.to))
    : pick(cellName(move.cell), groupAt(board, move.cell).length)
}

export function describeChoice({ move, sequel }: Choice, board: Board): string {
  const first = describeMove(move, board)
  return sequel ? t().review.setUp(first, describeMove(sequel, board)) : first
}

export function describeMade({ made }: Choice): string | null {
  const { makes, specials } = t().review
  return made.length > 0 ? makes([...new Set(made)].map((special) => specials[special])) : null
}

export function nameOfBest({ exact }: Verdict): string {
  const { proved, grades } = t().review
  return exact ? proved : grades.best
}

export function nameOfGrade(verdict: Verdict): string {
  return verdict.grade === 'best' ? nameOfBest(verdict) : t().review.grades[verdict.grade]
}

/** All that the board and the card show of a move, for a screen reader. */
export function describeVerdict(verdict: Verdict, board: Board): string {
  const { played, lost } = t().review
  const parts = [nameOfGrade(verdict), `${played}: ${describeChoice(verdict.played, board)}`]
  if (verdict.loss > 0)
    parts.push(`${nameOfBest(verdict)}: ${describeChoice(verdict.best, board)}`, lost(verdict.loss))
  return parts.join('. ')
}
