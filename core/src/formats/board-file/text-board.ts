import { fail, ok } from '../../base/result.ts'
import { likelyBlanks, withBlank, withSpaces } from './blanks.ts'
import type { BoardNote, Found } from './found.ts'
import { boardFromLines } from './grid.ts'
import { type Body, skipHeadings, statesSize } from './headings.ts'
import { NOT_A_BOARD, isSomethingElse } from './likeness.ts'
import { BLANK, type TextLine, symbolsOf } from './lines.ts'
import { printedRows } from './printed-rows.ts'

/** Colours to us, and empty cells to some programs, each with the colours that it is found beside. */
const COLOUR_OR_BLANK: Readonly<Record<string, RegExp>> = { 0: /[1-9]/, x: /[abgr]/ }

function blankNotes(rows: readonly TextLine[]): BoardNote[] {
  if (rows.some(({ cells }) => cells.includes(BLANK))) return []
  const symbols = symbolsOf(rows)
  return [...symbols]
    .filter((mark) => COLOUR_OR_BLANK[mark]?.test([...symbols].join('')))
    .flatMap((mark) => {
      const blanked = boardFromLines(withBlank(rows, mark))
      return blanked.ok ? [{ kind: 'colour-or-blank', mark, blanked: blanked.value }] : []
    })
}

/** A size line such as `3 2`, above three columns of those colours, is also a row with a gap. */
function sizeNotes({ headings, rows, size }: Body): BoardNote[] {
  const line = headings.at(-1)
  const [top] = rows
  if (!line || !top || line.number !== size?.line) return []
  const symbols = symbolsOf(rows)
  const fitsAbove = top.packed
    ? /^[\d ]+$/.test(line.raw) && line.raw.length === top.raw.length
    : !line.packed && line.cells.length === top.cells.length
  // Three numbers that all agree with the board are no chance.
  const isRow =
    fitsAbove &&
    size.numbers[2] !== symbols.size &&
    size.numbers.every((number) => symbols.has(String(number)))
  return isRow ? [{ kind: 'skipped-line', line: line.number }] : []
}

function readBody(body: Body): Found {
  const { rows, size } = body
  if (isSomethingElse(body)) return NOT_A_BOARD
  const read = boardFromLines(rows)
  if (!read.ok) return read
  const board = read.value
  if (size && !statesSize(size.numbers, board))
    return fail({ cause: 'wrong-size', line: size.line, cols: board.cols, rows: board.rows })
  return ok({ board, notes: [...sizeNotes(body), ...blankNotes(rows)] })
}

function readHeaded(lines: readonly TextLine[]): Found {
  const body = skipHeadings(lines)
  return body.ok ? readBody(body.value) : body
}

/** The usual empty cells come first. Another mark is taken only where it makes a board of none. */
function withAnyBlank(
  lines: readonly TextLine[],
  blank: string | undefined,
  read: (lines: readonly TextLine[]) => Found,
): Found {
  if (blank === ' ') return read(withSpaces(lines, true) ?? lines)
  if (blank !== undefined) return read(withBlank(lines, blank))
  const plain = read(lines)
  if (plain.ok || plain.error.cause === 'not-a-board') return plain
  let failure: Found = plain
  for (const mark of likelyBlanks(lines)) {
    const marked = read(withBlank(lines, mark))
    if (marked.ok) return marked
    if (plain.error.cause === 'bad-cell' && plain.error.text === mark) failure = marked
  }
  const aligned = withSpaces(lines)
  const spaced = aligned && read(aligned)
  if (spaced?.ok && plain.error.cause === 'wrong-size') {
    // Either the size is wrong or it is a row, and only its colours can tell.
    const { line } = plain.error
    const known = symbolsOf(aligned?.filter(({ number }) => number > line) ?? [])
    const own = symbolsOf(aligned?.filter(({ number }) => number === line) ?? [])
    if (![...own].every((symbol) => known.has(symbol))) return plain
  }
  return spaced && (spaced.ok || spaced.error.cause === 'floating-tile') ? spaced : failure
}

/** `rows` are a board's rows and nothing else. */
export function readRows(rows: readonly TextLine[], blank?: string): Found {
  return withAnyBlank(rows, blank, (each) => readBody({ headings: [], rows: each, size: null }))
}

/** `lines` are one board, with its headings or its row numbers. */
export function readTextBoard(lines: readonly TextLine[], blank?: string): Found {
  const printed = printedRows(lines)
  if (printed) return printed.ok ? readRows(printed.value, blank) : printed
  return withAnyBlank(lines, blank, readHeaded)
}

/** For a format whose rows are not lines of the file. */
export function placedByRow(found: Found): Found {
  return !found.ok && 'line' in found.error ? fail({ ...found.error, inRows: true }) : found
}

export function withNotes(found: Found, notes: readonly BoardNote[]): Found {
  return found.ok ? ok({ ...found.value, notes: [...found.value.notes, ...notes] }) : found
}
