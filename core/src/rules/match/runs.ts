import type { Board, Colour, Slot } from '../../board/board.ts'
import { type Cell, cellAt } from '../../board/cell.ts'

export const MIN_RUN = 3

export interface Run {
  readonly colour: Colour
  readonly flat: boolean
  /** Indices into the board's tiles, left or bottom first. */
  readonly indices: readonly number[]
}

function span(first: number, end: number, stride: number): number[] {
  const indices: number[] = []
  for (let index = first; index < end; index += stride) indices.push(index)
  return indices
}

function fits(tile: Slot | undefined, colour: Colour): boolean {
  return tile?.colour === colour || tile?.special === 'wild'
}

/** Adds those of the row, or else the column, that starts at `first`. */
function runsAlong(
  { cols, rows, tiles }: Board,
  first: number,
  flat: boolean,
  swapped: readonly number[],
  runs: Run[],
): void {
  const stride = flat ? rows : 1
  const limit = first + stride * (flat ? cols : rows)
  const least = MIN_RUN * stride
  for (let start = first, end = 0; start < limit; start = end) {
    const colour = tiles[start]?.colour
    end = start + stride
    if (!colour) continue
    while (end < limit && tiles[end]?.colour === colour) end += stride
    let low = start
    let high = end
    if (swapped.length > 0) {
      while (low > first && fits(tiles[low - stride], colour)) low -= stride
      while (high < limit && fits(tiles[high], colour)) high += stride
    }
    if (high - low < least) continue
    // A wild joins only runs through a swapped cell, or falling tiles would use most of them up.
    const joined = high - low > end - start ? span(low, high, stride) : null
    if (joined && sharesIndex(joined, swapped)) {
      runs.push({ colour, flat, indices: joined })
      // A wild at the end is found again, by looking back, if it also serves the next colour.
      end = high
    } else if (end - start >= least) {
      runs.push({ colour, flat, indices: span(start, end, stride) })
    }
  }
}

export function sharesIndex(some: readonly number[], others: readonly number[]): boolean {
  return some.some((index) => others.includes(index))
}

/** `swapped` holds the indices of the cells swapped since the last wave. */
export function findRuns(board: Board, swapped: readonly number[] = []): Run[] {
  const runs: Run[] = []
  for (let row = 0; row < board.rows; row++) runsAlong(board, row, true, swapped, runs)
  for (let col = 0; col < board.cols; col++)
    runsAlong(board, col * board.rows, false, swapped, runs)
  return runs
}

/** The cells of every run of three or more tiles of one colour. */
export function runsOf(board: Board): Cell[][] {
  return findRuns(board).map((run) => run.indices.map((index) => cellAt(board, index)))
}

/** How many gems of this colour follow `index`, of the `room` cells that lie that way. */
function reach(
  { tiles }: Board,
  index: number,
  step: number,
  room: number,
  colour: Colour,
): number {
  let count = 0
  while (count < room && tiles[index + (count + 1) * step]?.colour === colour) count++
  return count
}

/** Whether this colour, put in this cell, would be part of a run. */
export function completesRun(board: Board, { col, row }: Cell, colour: Colour): boolean {
  const { cols, rows } = board
  const index = col * rows + row
  const flat =
    reach(board, index, -rows, col, colour) + reach(board, index, rows, cols - 1 - col, colour)
  const upright =
    reach(board, index, -1, row, colour) + reach(board, index, 1, rows - 1 - row, colour)
  return Math.max(flat, upright) + 1 >= MIN_RUN
}
