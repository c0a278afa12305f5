import { type Board, type Colour, type Slot, tileAt } from '../../board/board.ts'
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
  return { ...board, tiles }
}

/** The tile in a cell once the swap is made. Boards are asked so often that none is copied. */
function tileAfter(board: Board, { from, to }: Swap, col: number, row: number): Slot {
  if (col < 0 || col >= board.cols || row < 0 || row >= board.rows) return null
  if (col === from.col && row === from.row) return tileAt(board, to)
  if (col === to.col && row === to.row) return tileAt(board, from)
  return board.tiles[col * board.rows + row] ?? null
}

/** Whether the swap lays a run, wilds included, along this line through one of its cells. */
function makesRun(
  board: Board,
  swap: Swap,
  { col, row }: Cell,
  across: number,
  up: number,
): boolean {
  const tile = (place: number) => tileAfter(board, swap, col + place * across, row + place * up)
  const reach = (colour: Colour | null, step: number): number => {
    let count = 0
    for (let next = tile(step); next && (next.special === 'wild' || next.colour === colour);) {
      next = tile((++count + 1) * step)
    }
    return count
  }
  const holds = (colour: Colour | null | undefined) =>
    !!colour && reach(colour, -1) + 1 + reach(colour, 1) >= MIN_RUN
  const middle = tile(0)
  if (middle?.special !== 'wild') return holds(middle?.colour)
  // A wild stands in for the nearest colour on either side.
  return [-1, 1].some((step) => holds(tile((reach(null, step) + 1) * step)?.colour))
}

/** Whether nothing holds either tile fast. */
export function canSwap(board: Board, { from, to }: Swap): boolean {
  return isSwappable(board, indexOf(board, from)) && isSwappable(board, indexOf(board, to))
}

/** Whether the swap makes a run, or joins two specials. */
export function isMatching(board: Board, swap: Swap): boolean {
  const a = tileAt(board, swap.from)
  const b = tileAt(board, swap.to)
  if (!a || !b) return false
  if (board.terrain && !canSwap(board, swap)) return false
  if (a.special && b.special) return true
  return STRAIGHT.some(
    ([across, up]) =>
      makesRun(board, swap, swap.from, across, up) || makesRun(board, swap, swap.to, across, up),
  )
}

export function hasMatchingSwap(board: Board, diagonals: boolean): boolean {
  for (const swap of allSwaps(board, diagonals)) if (isMatching(board, swap)) return true
  return false
}

export function countMatchingSwaps(board: Board): number {
  let count = 0
  for (const swap of allSwaps(board, false)) if (isMatching(board, swap)) count++
  return count
}

/** Whether any swap would stand, on a board that may have blanks. */
export function hasSwap(board: Board, freeSwaps: boolean): boolean {
  if (!freeSwaps) return hasMatchingSwap(board, false)
  return [...allSwaps(board, true)].some(({ from, to }) => tileAt(board, from) && tileAt(board, to))
}
