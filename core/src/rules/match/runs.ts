import type { Board, Colour } from '../../board/board.ts'
import { type Cell, cellAt } from '../../board/cell.ts'

export const MIN_RUN = 3

export interface Run {
  readonly colour: Colour
  readonly flat: boolean
  /** Indices into the board's tiles, left or bottom first. */
  readonly indices: readonly number[]
}

interface Axis {
  readonly first: number
  readonly stride: number
  readonly length: number
  readonly flat: boolean
}

function rowAxis({ cols, rows }: Board, row: number): Axis {
  return { first: row, stride: rows, length: cols, flat: true }
}

function columnAxis({ rows }: Board, col: number): Axis {
  return { first: col * rows, stride: 1, length: rows, flat: false }
}

function runsAlong(board: Board, axis: Axis, swapped: readonly number[], runs: Run[]): void {
  const { first, stride, length, flat } = axis
  const tile = (place: number) =>
    place >= 0 && place < length ? board.tiles[first + place * stride] : null
  const span = (start: number, end: number) =>
    Array.from({ length: end - start }, (_, i) => first + (start + i) * stride)

  for (let start = 0, end = 1; start < length; start = end++) {
    const colour = tile(start)?.colour
    if (!colour) continue
    while (tile(end)?.colour === colour) end++
    const fits = (place: number) =>
      tile(place)?.colour === colour || tile(place)?.special === 'wild'
    let low = start
    let high = end
    if (swapped.length > 0) {
      while (fits(low - 1)) low--
      while (fits(high)) high++
    }
    // A wild joins only runs through a swapped cell, or falling tiles would use most of them up.
    const joined = high - low > end - start && high - low >= MIN_RUN ? span(low, high) : null
    if (joined?.some((index) => swapped.includes(index))) {
      runs.push({ colour, flat, indices: joined })
      // A wild at the end is found again, by looking back, if it also serves the next colour.
      end = high
    } else if (end - start >= MIN_RUN) {
      runs.push({ colour, flat, indices: span(start, end) })
    }
  }
}

/** `swapped` holds the indices of the cells swapped since the last wave. */
export function findRuns(board: Board, swapped: readonly number[] = []): Run[] {
  const runs: Run[] = []
  for (let row = 0; row < board.rows; row++) runsAlong(board, rowAxis(board, row), swapped, runs)
  for (let col = 0; col < board.cols; col++) runsAlong(board, columnAxis(board, col), swapped, runs)
  return runs
}

/** The cells of every run of three or more tiles of one colour. */
export function runsOf(board: Board): Cell[][] {
  return findRuns(board).map((run) => run.indices.map((index) => cellAt(board, index)))
}

/** Whether this colour, put in this cell, would be part of a run. */
export function completesRun(board: Board, { col, row }: Cell, colour: Colour): boolean {
  const { cols, rows, tiles } = board
  const reach = (dCol: number, dRow: number): number => {
    let count = 0
    for (
      let c = col + dCol, r = row + dRow;
      c >= 0 && c < cols && r >= 0 && r < rows;
      c += dCol, r += dRow
    ) {
      if (tiles[c * rows + r]?.colour !== colour) break
      count++
    }
    return count
  }
  return reach(-1, 0) + reach(1, 0) + 1 >= MIN_RUN || reach(0, -1) + reach(0, 1) + 1 >= MIN_RUN
}
