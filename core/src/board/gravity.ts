import {
  type Board,
  type Slot,
  type Tile,
  getColumn,
  holding,
  withColumn,
  withTiles,
} from './board.ts'
import { type Cell, cellAt } from './cell.ts'
import { isPinned } from './terrain.ts'

/** One tile's journey. A new tile starts above the top row. */
export interface Shift {
  readonly tile: Tile
  readonly from: Cell
  readonly to: Cell
}

export interface Shifted {
  readonly board: Board
  readonly shifts: readonly Shift[]
}

/** The column as it would be after its tiles fell, bottom first. */
export function compactedColumn(board: Board, col: number): Slot[] {
  const tiles = getColumn(board, col).filter((tile) => tile !== null)
  return Array.from({ length: board.rows }, (_, row) => tiles[row] ?? null)
}

export function compactColumn(board: Board, col: number): Board {
  return withColumn(board, col, compactedColumn(board, col))
}

export function compact(board: Board): Board {
  return fall(board).board
}

export function fall(board: Board): Shifted {
  const { cols, rows } = board
  const tiles = [...board.tiles]
  const shifts: Shift[] = []
  for (let col = 0; col < cols; col++) {
    let floor = 0
    for (let row = 0; row < rows; row++) {
      const tile = tiles[col * rows + row]
      if (!tile || isPinned(board, col * rows + row)) continue
      while (isPinned(board, col * rows + floor)) floor++
      if (row > floor) {
        tiles[col * rows + floor] = tile
        tiles[col * rows + row] = null
        shifts.push({ tile, from: { col, row }, to: { col, row: floor } })
      }
      floor++
    }
  }
  return { board: holding(board, tiles), shifts }
}

/** Slides the columns of a compacted board left over any empty ones. */
export function closeColumns(board: Board): Shifted {
  const kept: number[] = []
  for (let col = 0; col < board.cols; col++) if (board.tiles[col * board.rows]) kept.push(col)
  if (kept.every((col, place) => col === place)) return { board, shifts: [] }
  const shifts: Shift[] = []
  const closed = withTiles(board, (to) => {
    const col = kept[to.col]
    if (col === undefined) return null
    const index = col * board.rows + to.row
    const tile = board.tiles[index] ?? null
    if (tile && col !== to.col) shifts.push({ tile, from: cellAt(board, index), to })
    return tile
  })
  return { board: closed, shifts }
}
