import { type Result, fail, ok } from '../../base/result.ts'
import type { Board } from '../../board/board.ts'
import { cellAt } from '../../board/cell.ts'
import { MAX_LEVEL_SIDE, readPlan } from '../../rules/level.ts'
import { plannedBoard } from '../../rules/match/layout.ts'
import { commonest } from '../board-file/lines.ts'
import { doubtAbout } from './doubts.ts'
import { amongHoles, sizeOfRows } from './level-file.ts'
import type { LevelLines, RowLine } from './lines.ts'
import { type LevelProblem, quoted } from './problem.ts'

export interface Picture {
  /** As `Level` has them. */
  readonly rows: readonly string[]
  readonly board: Board
  /** Where a cell of the board is in the file. */
  readonly placeOf: (index: number) => { readonly line: number; readonly place: number }
}

function faultIn({ line, cells }: RowLine, expected: number): LevelProblem | null {
  const bad = cells.find((cell) => !readPlan(cell))
  if (bad === '') return { cause: 'empty-cell', line }
  if (bad !== undefined) return { cause: 'bad-cell', line, text: quoted(bad) }
  return cells.length === expected ? null : { cause: 'ragged', line, cells: cells.length, expected }
}

export function readPicture(sorted: LevelLines): Result<Picture, LevelProblem> {
  const [lines, limit] = [sorted.rows, MAX_LEVEL_SIDE]
  const doubt = doubtAbout(sorted)
  if (doubt) return fail(doubt)
  const [top] = lines
  if (!top) return fail({ cause: 'no-board' })
  const wide = lines.find(({ cells }) => cells.length > limit)
  if (wide) return fail({ cause: 'too-wide', line: wide.line, limit })
  const over = lines[limit]
  if (over) return fail({ cause: 'too-tall', line: over.line, limit })
  const width = commonest(lines.map(({ cells }) => cells.length)) ?? 0
  const [fault] = lines.flatMap((row) => faultIn(row, width) ?? [])
  if (fault) return fail(fault)

  const { rows, left, above } = amongHoles(lines.map(({ cells }) => cells))
  const board = plannedBoard({ rows }, sizeOfRows(rows))
  if (!board) return fail({ cause: 'no-board' })
  const placeOf = (index: number) => {
    const { col, row } = cellAt(board, index)
    return { line: (lines[rows.length - 1 - row - above] ?? top).line, place: col - left + 1 }
  }
  return ok({ rows, board, placeOf })
}
