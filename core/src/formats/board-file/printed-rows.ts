import { type Result, fail, ok } from '../../base/result.ts'
import { columnName } from '../../board/cell.ts'
import { type TextLine, filledCells, toLine } from './lines.ts'
import type { BoardProblem } from './problem.ts'

/** The terminal game draws this between a row's number and its cells. */
export const ROW_BAR = '│'

const NUMBERED = /^[\s,;|]*(\d{1,3})(?: *[│|,;\t]| )(.*)$/

function isColumnLetters(line: TextLine): boolean {
  return (
    !line.packed && filledCells(line).every((cell, col) => cell.toLowerCase() === columnName(col))
  )
}

function numbered(line: TextLine): { label: number; row: TextLine } | null {
  const [, label, rest] = NUMBERED.exec(line.text) ?? []
  return rest === undefined ? null : { label: Number(label), row: toLine(rest, line.number) }
}

/** A print that lost its bars, or a spreadsheet: each row is one cell longer than the letters. */
function underColumnLetters(lines: readonly TextLine[]): TextLine[] {
  const at = lines.findIndex(isColumnLetters)
  const letters = lines[at]
  if (!letters) return []
  const rows = lines.slice(at + 1).filter(numbered)
  const last = rows.at(-1)
  return last && filledCells(last).length === filledCells(letters).length + 1 ? rows : []
}

/** As a table library writes one: an empty corner, numbered columns, and rows numbered alike. */
function underColumnNumbers([head, ...rows]: readonly TextLine[]): TextLine[] | null {
  if (!head || rows.length < 2 || !/^(?:[,;\t]|\s{2})/.test(head.raw)) return null
  const columns = filledCells(toLine(head.raw, head.number)).map(Number)
  const [first = NaN] = columns
  const labelled = rows.flatMap((line) => numbered(line) ?? [])
  const isTable =
    first <= 1 &&
    columns.length > 1 &&
    columns.every((label, col) => label === first + col) &&
    labelled.length === rows.length &&
    labelled.every(
      ({ label, row }, index) => label === first + index && row.cells.length === columns.length,
    )
  return isTable ? labelled.map(({ row }) => row) : null
}

/**
 * The rows of a board printed with row numbers, or `null` if there is none. The numbers mark the
 * rows out, so whatever else was copied with them is left aside.
 */
export function printedRows(lines: readonly TextLine[]): Result<TextLine[], BoardProblem> | null {
  const table = underColumnNumbers(lines)
  if (table) return ok(table)
  const barred = lines.filter(({ text }) => text.includes(ROW_BAR))
  const rows = (barred.length > 0 ? barred : underColumnLetters(lines)).flatMap(
    (line) => numbered(line) ?? [],
  )
  const top = rows[0]?.label
  if (top === undefined) return null
  // A spreadsheet numbers its rows from the top.
  const fromTop = barred.length === 0 && rows.every(({ label }, index) => label === index + 1)
  const stray = rows.find(({ label }, index) => label !== top - index)
  const fault = stray ?? (rows.length === top ? undefined : rows.at(-1))
  if (fault && !fromTop) return fail({ cause: 'missing-row', line: fault.row.number })
  return ok(rows.map(({ row }) => row))
}
