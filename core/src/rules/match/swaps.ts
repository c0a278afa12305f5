import { type Board, type Colour, type Slot, holding, tileAt } from '../../board/board.ts'
import { type Cell, type Size, cellAt, contains, indexOf } from '../../board/cell.ts'
import { isSwappable } from '../../board/terrain.ts'
import type { Swap } from '../move.ts'
import { MIN_RUN } from './runs.ts'

// Only half of the ways, so that each pair of neighbours is met once.
const STRAIGHT = [
  [1, 0],
  [0, 1],
] as const
const ANY_WAY = [...STRAIGHT, [1, 1], [1, -1]] as const

/** The steps, across and up, from a cell to the neighbours that come after it. */
export function onwardSteps(diagonals: boolean): readonly (readonly [number, number])[] {
  return diagonals ? ANY_WAY : STRAIGHT
}

export function inReach(a: Cell, b: Cell, diagonals: boolean): boolean {
  const across = Math.abs(a.col - b.col)
  const up = Math.abs(a.row - b.row)
  return (diagonals ? Math.max(across, up) : across + up) === 1
}

/** Each pair of neighbours, once. */
export function* allSwaps(size: Size, diagonals: boolean): Generator<Swap> {
  for (let index = 0; index < size.cols * size.rows; index++) {
    const from = cellAt(size, index)
    for (const [across, up] of onwardSteps(diagonals)) {
      const to = { col: from.col + across, row: from.row + up }
      if (contains(size, to)) yield { kind: 'swap', from, to }
    }
  }
}

export function swapTiles(board: Board, { from, to }: Swap): Board {
  const tiles = [...board.tiles]
  tiles[indexOf(board, from)] = tileAt(board, to)
  tiles[indexOf(board, to)] = tileAt(board, from)
  return holding(board, tiles)
}

/** A copy of a board's tiles, on which swaps are made and taken back. */
class Trial {
  readonly #board: Board
  readonly #tiles: Slot[]

  constructor(board: Board) {
    this.#board = board
    this.#tiles = board.tiles.slice()
  }

  /** Of two indices on the board. */
  isMatching(from: number, to: number): boolean {
    const board = this.#board
    const tiles = this.#tiles
    const a = tiles[from]
    const b = tiles[to]
    if (!a || !b) return false
    if (board.terrain && !(isSwappable(board, from) && isSwappable(board, to))) return false
    if (a.special && b.special) return true
    tiles[from] = b
    tiles[to] = a
    const found = this.#liesInRun(from) || this.#liesInRun(to)
    tiles[from] = a
    tiles[to] = b
    return found
  }

  #liesInRun(index: number): boolean {
    const { cols, rows } = this.#board
    const row = index % rows
    return (
      this.#liesAlong(index, rows, row, row + (cols - 1) * rows) ||
      this.#liesAlong(index, 1, index - row, index - row + rows - 1)
    )
  }

  /** Whether the tile is in a run, wilds included, on the line from `first` to `last`. */
  #liesAlong(index: number, stride: number, first: number, last: number): boolean {
    const tiles = this.#tiles
    const tile = tiles[index]
    if (tile?.special !== 'wild') return this.#holds(index, stride, first, last, tile?.colour)
    // A wild stands in for the nearest colour on either side.
    const low = this.#end(index, -stride, first, null)
    const high = this.#end(index, stride, last, null)
    return (
      (low > first && this.#holds(index, stride, first, last, tiles[low - stride]?.colour)) ||
      (high < last && this.#holds(index, stride, first, last, tiles[high + stride]?.colour))
    )
  }

  #holds(
    index: number,
    stride: number,
    first: number,
    last: number,
    colour?: Colour | null,
  ): boolean {
    if (!colour) return false
    const spread = this.#end(index, stride, last, colour) - this.#end(index, -stride, first, colour)
    return spread >= (MIN_RUN - 1) * stride
  }

  /** How far wilds and tiles of this colour go on from `index`, towards `edge`. */
  #end(index: number, step: number, edge: number, colour: Colour | null): number {
    let end = index
    for (; end !== edge; end += step) {
      const next = this.#tiles[end + step]
      if (!next || (next.colour !== colour && next.special !== 'wild')) break
    }
    return end
  }
}

/** Whether nothing holds either tile fast. */
export function canSwap(board: Board, { from, to }: Swap): boolean {
  return isSwappable(board, indexOf(board, from)) && isSwappable(board, indexOf(board, to))
}

/** Whether the swap makes a run, or joins two specials. */
export function isMatching(board: Board, { from, to }: Swap): boolean {
  const isOnBoard = contains(board, from) && contains(board, to)
  return isOnBoard && new Trial(board).isMatching(indexOf(board, from), indexOf(board, to))
}

/** It stops counting at `most`. */
function countMatching(board: Board, diagonals: boolean, most: number): number {
  const { cols, rows } = board
  const trial = new Trial(board)
  let count = 0
  for (const [across, up] of onwardSteps(diagonals)) {
    for (let col = 0; col + across < cols; col++) {
      for (let row = Math.max(0, -up); row < rows - Math.max(0, up); row++) {
        const from = col * rows + row
        if (trial.isMatching(from, from + across * rows + up) && ++count === most) return count
      }
    }
  }
  return count
}

export function hasMatchingSwap(board: Board, diagonals: boolean): boolean {
  return countMatching(board, diagonals, 1) > 0
}

export function countMatchingSwaps(board: Board): number {
  return countMatching(board, false, Infinity)
}

/** Whether any swap would stand, on a board that may have blanks. */
export function hasSwap(board: Board, freeSwaps: boolean): boolean {
  if (!freeSwaps) return hasMatchingSwap(board, false)
  return [...allSwaps(board, true)].some(({ from, to }) => tileAt(board, from) && tileAt(board, to))
}
