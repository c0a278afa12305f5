import { type Board, type Special, cellName, groupAt } from 'gemfall-core/internal/board'
import type { Choice, Verdict } from 'gemfall-core/internal/engine'
import type { Move } from 'gemfall-core/internal/rules'
import { t } from '../../text/text.ts'

function describeMove(move: Move, board: Board): string {
  const { swap, pick } = t().review
  return move.kind === 'swap'
    ? swap(cellName(move.from), cellName(move.to))
    : pick(cellName(move.cell), groupAt(board, move.cell).length)
}

export function describeChoice({ move, sequel: [then] }: Choice, board: Board): string {
  const first = describeMove(move, board)
  return then?.kind === 'swap' ? t().review.setUp(first, describeMove(then, board)) : first
}

function specialNames(made: readonly Special[]): string[] {
  return [...new Set(made)].map((special) => t().review.specials[special])
}

/** What comes of a choice: the specials that it makes, or in Collapse the length of its game. */
export function describeResult({ move, sequel, made }: Choice): string | null {
  const { makes, gameOf } = t().review
  if (move.kind === 'pick' && sequel.length > 0) return gameOf(sequel.length + 1)
  return made.length > 0 ? makes(specialNames(made)) : null
}

export function describeMiss({ played, best, why }: Verdict): string {
  const { missed, sights } = t().review
  const lost = best.made.filter((special) => !played.made.includes(special))
  return lost.length > 0 ? missed(specialNames(lost)) : sights[why?.sight ?? 'plain']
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
