import { fail, ok } from '../../base/result.ts'
import type { Size } from '../../board/cell.ts'
import { MAX_BOARD_SIDE } from '../../game/deal.ts'
import type { Found } from './found.ts'
import { boardFromLines } from './grid.ts'
import { BLANK, rowOf } from './lines.ts'
import { placedByRow } from './text-board.ts'

/** A board given as its size, then a number for each cell, by rows from the top. 0 is empty. */
export function readNumberedCells({ cols, rows }: Size, cells: readonly number[]): Found {
  const limit = MAX_BOARD_SIDE
  if (cols > limit) return fail({ cause: 'too-wide', line: 1, limit, inRows: true })
  if (rows > limit) return fail({ cause: 'too-tall', line: limit + 1, limit, inRows: true })
  const expected = cols * rows
  if (cells.length !== expected) return fail({ cause: 'cell-count', cells: cells.length, expected })
  const written = cells.map((cell) => (cell === 0 ? BLANK : String(cell)))
  const board = boardFromLines(
    Array.from({ length: rows }, (_, row) =>
      rowOf(written.slice(row * cols, (row + 1) * cols), row),
    ),
  )
  return placedByRow(board.ok ? ok({ board: board.value, notes: [] }) : board)
}
