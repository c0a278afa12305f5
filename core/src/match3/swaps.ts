import { type Board, tileAt } from '../board.ts'
import { type Cell, type Size, cellAt, contains, indexOf } from '../cell.ts'
import type { Swap } from '../move.ts'
import { hasRunThrough } from './runs.ts'

const STRAIGHT = [
  [1, 0],
  [0, 1],
] as const
const ANY_WAY = [...STRAIGHT, [1, 1], [1, -1]] as const

export function inReach(a: Cell, b: Cell, diagonals: boolean): boolean {
  const across = Math.abs(a.col - b.col)
  const up = Math.abs(a.row - b.row)
  return (diagonals ? Math.max(across, up) : across + up) === 1
}

/** Each pair of neighbours, once. */
export function* allSwaps(size: Size, diagonals: boolean): Generator<Swap> {
  for (let index = 0; index < size.cols * size.rows; index++) {
    const from = cellAt(size, index)
    for (const [across, up] of diagonals ? ANY_WAY : STRAIGHT) {
      const to = { col: from.col + across, row: from.row + up }
      if (contains(size, to)) yield { kind: 'swap', from, to }
    }
  }
}

export function swapTiles(board: Board, { from, to }: Swap): Board {
  const tiles = [...board.tiles]
  tiles[indexOf(board, from)] = tileAt(board, to)
  tiles[indexOf(board, to)] = tileAt(board, from)
  return { ...board, tiles }
}

/** Whether the swap makes a run, or joins two specials. */
export function isMatching(board: Board, swap: Swap): boolean {
  const a = tileAt(board, swap.from)
  const b = tileAt(board, swap.to)
  if (!a || !b) return false
  if (a.special && b.special) return true
  const after = swapTiles(board, swap)
  return [swap.from, swap.to].some((cell) => hasRunThrough(after, indexOf(board, cell)))
}

export function hasMatchingSwap(board: Board, diagonals: boolean): boolean {
  for (const swap of allSwaps(board, diagonals)) if (isMatching(board, swap)) return true
  return false
}
