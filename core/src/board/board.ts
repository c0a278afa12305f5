import { type Cell, type Size, cellAt, contains, indexOf } from './cell.ts'

export const COLOURS = [1, 2, 3, 4, 5, 6, 7] as const
export type Colour = (typeof COLOURS)[number]

/** In the order of their numbers: `COLOUR_NAMES[colour - 1]`. */
export const COLOUR_NAMES = [
  'ruby',
  'sapphire',
  'emerald',
  'topaz',
  'amethyst',
  'amber',
  'pearl',
] as const

export const SPECIALS = ['line', 'bomb', 'wild'] as const
export type Special = (typeof SPECIALS)[number]

export interface Tile {
  /** Unique within a game, so that events and selections can follow a tile as it moves. */
  readonly id: number
  /** Only a wild or an obstacle has none. */
  readonly colour: Colour | null
  readonly special: Special | null
  /** In a level, a tile that is no gem. Rock and relics fall; moss stays where it is. */
  readonly obstacle?: 'rock' | 'relic' | 'moss'
  /** Rock that takes one more hit than usual. */
  readonly hard?: true
}

/** What a cell is, whichever tile is in it. */
export interface Ground {
  /** It is no cell: tiles fall past it, and it never holds one. */
  readonly hole?: true
  /** Layers, under the tile. */
  readonly frost?: 1 | 2
  /** It holds its gem fast. */
  readonly cage?: true
}

/** What a cell holds: a tile, or `null` for a blank. */
export type Slot = Tile | null

export interface Board extends Size {
  /** Column by column, bottom first: see `indexOf`. */
  readonly tiles: readonly Slot[]
  /** Only a level has any. In the order of `tiles`. */
  readonly terrain?: readonly Ground[]
}

export function makeBoard(size: Size, fill: (cell: Cell, index: number) => Slot): Board {
  const tiles: Slot[] = []
  for (let index = 0; index < size.cols * size.rows; index++)
    tiles.push(fill(cellAt(size, index), index))
  return { cols: size.cols, rows: size.rows, tiles }
}

/** The same board with other tiles on it. */
export function withTiles(board: Board, fill: (cell: Cell, index: number) => Slot): Board {
  return holding(board, makeBoard(board, fill).tiles)
}

/** The same board with these tiles. A spread would give it a new shape, and slow all that reads boards. */
export function holding({ cols, rows, terrain }: Board, tiles: readonly Slot[]): Board {
  return terrain ? { cols, rows, tiles, terrain } : { cols, rows, tiles }
}

/** A cell off the board reads as a blank. Only `isCell` tells the two apart. */
export function tileAt(board: Board, cell: Cell): Slot {
  return contains(board, cell) ? (board.tiles[indexOf(board, cell)] ?? null) : null
}

export function withTile(board: Board, cell: Cell, tile: Slot): Board {
  requireCell(board, cell)
  return { ...board, tiles: board.tiles.with(indexOf(board, cell), tile) }
}

/** Bottom first. */
export function getColumn(board: Board, col: number): Slot[] {
  requireCell(board, { col, row: 0 })
  return board.tiles.slice(col * board.rows, (col + 1) * board.rows)
}

export function withColumn(board: Board, col: number, column: readonly Slot[]): Board {
  requireCell(board, { col, row: 0 })
  requireLength('column', column, board.rows)
  return { ...board, tiles: board.tiles.toSpliced(col * board.rows, board.rows, ...column) }
}

/** Left first. */
export function getRow(board: Board, row: number): Slot[] {
  requireCell(board, { col: 0, row })
  return Array.from({ length: board.cols }, (_, col) => tileAt(board, { col, row }))
}

export function withRow(board: Board, row: number, tiles: readonly Slot[]): Board {
  requireCell(board, { col: 0, row })
  requireLength('row', tiles, board.cols)
  return withTiles(board, (cell) =>
    cell.row === row ? (tiles[cell.col] ?? null) : tileAt(board, cell),
  )
}

export function countTiles(board: Board): number {
  let count = 0
  for (const tile of board.tiles) if (tile) count++
  return count
}

export function findTile(board: Board, id: number): Cell | null {
  const index = board.tiles.findIndex((tile) => tile?.id === id)
  return index < 0 ? null : cellAt(board, index)
}

function requireCell(board: Board, cell: Cell): void {
  if (!contains(board, cell)) {
    throw new RangeError(
      `column ${cell.col}, row ${cell.row} is outside a ${board.cols}×${board.rows} board`,
    )
  }
}

function requireLength(what: string, tiles: readonly Slot[], length: number): void {
  if (tiles.length !== length) {
    throw new RangeError(`a ${what} of this board has ${length} cells, not ${tiles.length}`)
  }
}
