import { type Cell, cellAt } from '../../../board/cell.ts'
import type { Position } from './position.ts'

/** A blank cell under each column, so that looking up or down never needs a bounds check. */
const PAD = 1
/** One more than the highest colour: 0 is a blank. */
const KINDS = 8

export function points(size: number): number {
  return size > 2 ? (size - 2) * (size - 2) : 0
}

/** A move and its group, with the columns numbered from 1 as they stood in the first position. */
export interface Step {
  readonly column: number
  readonly row: number
  readonly colour: number
  readonly size: number
  readonly first: number
  readonly last: number
}

/**
 * A mutable board of one byte a cell, column by column, with a blank column on either side.
 * A move is the index of any cell of its group.
 */
export class Grid {
  readonly cols: number
  readonly rows: number
  readonly stride: number
  readonly closeColumns: boolean
  /** Points for an empty board. */
  readonly bonus: number
  readonly cells: Uint8Array
  private readonly dealt: Uint8Array
  /** By column: where it stood in the first position. */
  private readonly origins: Uint8Array
  /** The cells of the group last marked, and its first and last columns. */
  private readonly stack: Int32Array
  private first = 0
  private last = 0

  constructor({ board, closeColumns }: Position, bonus: number) {
    this.bonus = bonus
    this.cols = board.cols
    this.rows = board.rows
    this.stride = board.rows + PAD
    this.closeColumns = closeColumns
    this.cells = new Uint8Array((board.cols + 2) * this.stride + PAD)
    this.stack = new Int32Array(this.cells.length)
    board.tiles.forEach((tile, index) => {
      const { col, row } = cellAt(board, index)
      this.cells[this.foot(col + 1) + row] = tile?.colour ?? 0
    })
    this.dealt = this.cells.slice()
    this.origins = Uint8Array.from({ length: board.cols + 1 }, (_, x) => x)
  }

  /** The bottom cell of column `x`. The board's own columns are 1 to `cols`. */
  foot(x: number): number {
    return x * this.stride + PAD
  }

  cellOf(move: number): Cell {
    return { col: Math.floor(move / this.stride) - 1, row: (move % this.stride) - PAD }
  }

  /** Tiles of each colour as dealt. */
  countColours(): number[] {
    const counts = Array.from({ length: KINDS }, () => 0)
    for (const colour of this.dealt) if (colour !== 0) counts[colour]!++
    return counts
  }

  /** Goes back to the first position, with colour `order[0]` renamed 1, `order[1]` 2 and so on. */
  reset(order: readonly number[]): void {
    const names = new Uint8Array(KINDS)
    order.forEach((colour, rank) => (names[colour] = rank + 1))
    for (let at = 0; at < this.cells.length; at++) this.cells[at] = names[this.dealt[at]!]!
    for (let x = 1; x <= this.cols; x++) this.origins[x] = x
  }

  isEmpty(): boolean {
    return this.cells.every((colour) => colour === 0)
  }

  stepAt(move: number): Step {
    const { cells, origins, stack } = this
    const { col, row } = this.cellOf(move)
    const colour = cells[move]!
    const size = this.mark(move)
    for (let index = 0; index < size; index++) cells[stack[index]!] = colour
    const [column, first, last] = [origins[col + 1]!, origins[this.first]!, origins[this.last]!]
    return { column, row, colour, size, first, last }
  }

  /** The step's column must still be on the board. */
  moveFor({ column, row }: Step): number {
    return this.foot(this.origins.indexOf(column)) + row
  }

  /** Removes the group at `move` and returns its size. */
  play(move: number): number {
    const { cells, stride } = this
    const size = this.mark(move)
    for (let foot = this.foot(this.first); foot <= this.foot(this.last); foot += stride) {
      let to = foot
      let from = foot
      for (let tile = cells[from]!; tile !== 0; tile = cells[++from]!) {
        cells[to] = tile
        to += 1 - (tile >> 3)
      }
      while (to < from) cells[to++] = 0
    }
    if (this.closeColumns) this.close()
    return size
  }

  /** Gives the group at `move` a colour that no tile has, and returns its size. */
  private mark(move: number): number {
    const { cells, stack, stride } = this
    const colour = cells[move]!
    let first = move
    let last = move
    let size = 1
    stack[0] = move
    cells[move] = KINDS
    for (let next = 0; next < size; next++) {
      const at = stack[next]!
      if (at < first) first = at
      if (at > last) last = at
      if (cells[at + 1] === colour) cells[(stack[size++] = at + 1)] = KINDS
      if (cells[at - 1] === colour) cells[(stack[size++] = at - 1)] = KINDS
      if (cells[at + stride] === colour) cells[(stack[size++] = at + stride)] = KINDS
      if (cells[at - stride] === colour) cells[(stack[size++] = at - stride)] = KINDS
    }
    this.first = Math.floor(first / stride)
    this.last = Math.floor(last / stride)
    return size
  }

  /** Looks at every column, because a board from a file may come with gaps. */
  private close(): void {
    const { cells, stride } = this
    const end = this.foot(this.cols + 1)
    let to = this.foot(1)
    for (let from = to; from < end; from += stride) {
      if (cells[from] === 0) continue
      if (to !== from) {
        this.origins[(to - PAD) / stride] = this.origins[(from - PAD) / stride]!
        for (let row = 0; cells[from + row] !== 0; row++) {
          cells[to + row] = cells[from + row]!
          cells[from + row] = 0
        }
      }
      to += stride
    }
  }
}
