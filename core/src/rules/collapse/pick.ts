import { type Result, fail, ok } from '../../base/result.ts'
import { type Board, countTiles, tileAt } from '../../board/board.ts'
import { type Cell, contains, indexOf } from '../../board/cell.ts'
import { type Shift, closeColumns, fall } from '../../board/gravity.ts'
import { groupAt, groupPoints, hasGroup } from '../../board/groups.ts'
import type { Placed } from '../events.ts'
import type { Refusal } from '../move.ts'

export const EMPTY_BOARD_BONUS = 1000

export interface Picked {
  readonly board: Board
  readonly group: readonly Placed[]
  readonly points: number
  readonly bonus: number
  readonly falls: readonly Shift[]
  readonly slides: readonly Shift[]
}

export function pickGroup(board: Board, cell: Cell, closing: boolean): Result<Picked, Refusal> {
  if (!contains(board, cell)) return fail('off-board')
  const group = groupAt(board, cell).flatMap((member) => {
    const tile = tileAt(board, member)
    return tile ? [{ tile, cell: member }] : []
  })
  if (group.length < 2) return fail(group.length === 0 ? 'blank' : 'lone-tile')
  const tiles = [...board.tiles]
  for (const member of group) tiles[indexOf(board, member.cell)] = null
  const fallen = fall({ ...board, tiles })
  const closed = closing ? closeColumns(fallen.board) : { board: fallen.board, shifts: [] }
  return ok({
    board: closed.board,
    group,
    points: groupPoints(group.length),
    bonus: closed.board.tiles.some(Boolean) ? 0 : EMPTY_BOARD_BONUS,
    falls: fallen.shifts,
    slides: closed.shifts,
  })
}

export interface CollapseScore {
  readonly board: Board
  readonly score: number
  readonly left: number
  readonly over: boolean
}

export interface RefusedPick {
  /** Counted from 1. */
  readonly number: number
  readonly cell: Cell
  readonly refusal: Refusal
}

/** Plays the picks in order, with no clock. */
export function scoreCollapse(
  start: Board,
  cells: readonly Cell[],
  closing = true,
): Result<CollapseScore, RefusedPick> {
  let board = start
  let score = 0
  for (const [index, cell] of cells.entries()) {
    const picked = pickGroup(board, cell, closing)
    if (!picked.ok) {
      return fail({ number: index + 1, cell, refusal: hasGroup(board) ? picked.error : 'over' })
    }
    board = picked.value.board
    score += picked.value.points + picked.value.bonus
  }
  return ok({ board, score, left: countTiles(board), over: !hasGroup(board) })
}
