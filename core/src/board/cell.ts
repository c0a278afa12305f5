/** A place on the board. Both count from 0, and row 0 is the bottom, so `a1` is `{ col: 0, row: 0 }`. */
export interface Cell {
  readonly col: number
  readonly row: number
}

export interface Size {
  readonly cols: number
  readonly rows: number
}

const LETTERS = 26
const LETTER_A = 'a'.charCodeAt(0)

export function sameCell(a: Cell, b: Cell): boolean {
  return a.col === b.col && a.row === b.row
}

export function contains(size: Size, { col, row }: Cell): boolean {
  return (
    Number.isInteger(col) &&
    Number.isInteger(row) &&
    col >= 0 &&
    col < size.cols &&
    row >= 0 &&
    row < size.rows
  )
}

/** Cells are stored column by column, bottom first, because that is the way tiles fall. */
export function indexOf(size: Size, cell: Cell): number {
  return cell.col * size.rows + cell.row
}

export function cellAt(size: Size, index: number): Cell {
  return { col: Math.floor(index / size.rows), row: index % size.rows }
}

export function columnName(col: number): string {
  const letter = String.fromCharCode(LETTER_A + (col % LETTERS))
  return col < LETTERS ? letter : columnName(Math.floor(col / LETTERS) - 1) + letter
}

/** Row -1 has one, since a player can type `a0`. */
export function hasName({ col, row }: Cell): boolean {
  return Number.isSafeInteger(col) && Number.isSafeInteger(row) && col >= 0 && row >= -1
}

export function cellName({ col, row }: Cell): string {
  if (!hasName({ col, row })) throw new RangeError(`column ${col}, row ${row} is not a cell`)
  return `${columnName(col)}${row + 1}`
}

/** Reads `c4`, `C4`, `c 4` or `c,4`. The cell may lie outside any board. */
export function parseCell(name: string): Cell | null {
  const [, letters, digits] = /^([a-z]{1,2})[\s,]*(\d{1,3})$/.exec(name.trim().toLowerCase()) ?? []
  if (letters === undefined || digits === undefined) return null
  let col = 0
  for (const letter of letters) col = col * LETTERS + letter.charCodeAt(0) - LETTER_A + 1
  return { col: col - 1, row: Number(digits) - 1 }
}
