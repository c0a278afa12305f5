import { fail } from '../../base/result.ts'
import { type BoardSet, type Found, withLeastGroup } from './found.ts'
import { readNumberedCells } from './grid.ts'

// The Bloc Grid File of the solver sgbust: BGF2, a byte each for columns, rows and the least group,
// then a byte a cell.

const MAGIC = 'BGF2'
const HEADER_BYTES = 7
const SPACE = 0x20

function startsGrid(bytes: Uint8Array, at: number): boolean {
  // No least group is a printable character, so a text that begins with the format's name is text.
  return (
    String.fromCharCode(...bytes.subarray(at, at + MAGIC.length)) === MAGIC &&
    (bytes[at + HEADER_BYTES - 1] ?? 0) < SPACE
  )
}

function readGrid(bytes: Uint8Array): Found {
  const [cols = 1, rows = 1, tiles] = bytes.subarray(MAGIC.length)
  if (tiles === undefined) return fail({ cause: 'cell-count', cells: 0, expected: cols * rows })
  const cells = Array.from(bytes.subarray(HEADER_BYTES))
  // An editor or a download may have added a line end.
  while (cells.length > cols * rows && [0x0a, 0x0d].includes(cells.at(-1) ?? 0)) cells.pop()
  return withLeastGroup(readNumberedCells({ cols, rows }, cells), tiles)
}

/** The boards of a BGF file, or of several joined end to end. `null` if it is none. */
export function bgfBoards(bytes: Uint8Array): BoardSet | null {
  if (!startsGrid(bytes, 0)) return null
  const boards: (() => Found)[] = []
  for (let at = 0; at < bytes.length;) {
    const [cols = 0, rows = 0] = bytes.subarray(at + MAGIC.length)
    const end = at + HEADER_BYTES + cols * rows
    const grid = bytes.subarray(at, startsGrid(bytes, end) ? end : bytes.length)
    boards.push(() => readGrid(grid))
    at += grid.length
  }
  return boards
}
