// From rows of cells to a board. Every format ends here.
import { fail, ok } from '../../base/result.ts'
import { COLOURS, makeBoard } from '../../board/board.ts'
import { type Size, cellName } from '../../board/cell.ts'
import { MAX_BOARD_SIDE as limit } from '../../game/deal.ts'
import { cleanName } from '../../game/name.ts'
import { type BoardProblem, type Found, withNotes } from './found.ts'
import { type Row, commonest, fits, isBlank, symbolsOf, widthOf } from './lines.ts'

/** The ways that files number their colours. Any other symbol takes a colour that is free. */
const NUMBERINGS = ['1234567', '0123456', 'abcdefg']

/** Takes off the empty columns that a spreadsheet or a trailing separator leaves at the sides. */
function trimSides(rows: readonly Row[]): Row[] {
  const starts = rows.map(({ cells }) => cells.findIndex(Boolean)).filter((at) => at >= 0)
  const length = commonest(rows.map(({ cells }) => cells.length).toReversed())
  const width = Math.max(...rows.filter(({ cells }) => cells.length === length).map(widthOf))
  const end = (row: Row): number => (row.cells.length === length ? width : widthOf(row))
  return rows.map((row) => ({ ...row, cells: row.cells.slice(Math.min(...starts), end(row)) }))
}

function faultIn(rows: readonly Row[], kind: 'digits' | 'letters'): BoardProblem | undefined {
  const expected = commonest(rows.map(({ cells }) => cells.length)) ?? 0
  for (const [index, { line, cells }] of rows.entries()) {
    if (index === limit) return { cause: 'too-tall', line, limit }
    const bad = cells.find((cell) => !fits(cell, kind))
    if (bad !== undefined) return { cause: 'bad-cell', line, text: cleanName(bad) || '\ufffd' }
    if (cells.length > limit) return { cause: 'too-wide', line, limit }
    if (cells.length !== expected) return { cause: 'ragged', line, cells: cells.length, expected }
  }
  const line = rows.find((_, at) => symbolsOf(rows.slice(0, at + 1)).length > COLOURS.length)?.line
  return line ? { cause: 'too-many-colours', line, limit: COLOURS.length } : undefined
}

function toBoard(rows: readonly Row[]): Found {
  for (const [row, { line, cells }] of [...rows.toReversed().entries()].reverse()) {
    const under = rows.at(-row)?.cells ?? []
    const col = cells.findIndex((cell, at) => !isBlank(cell) && isBlank(under[at] ?? ''))
    if (row && col >= 0) return fail({ cause: 'floating-tile', line, cell: cellName({ col, row }) })
  }
  const used = symbolsOf(rows).sort()
  const order = NUMBERINGS.find((each) => used.every((s) => each.includes(s))) ?? COLOURS.join('')
  const free = COLOURS.filter((colour) => !used.includes(order.charAt(colour - 1)))
  const colours = new Map(used.map((s) => [s, COLOURS[order.indexOf(s)] ?? free.shift()]))
  const size = { cols: rows[0]?.cells.length ?? 0, rows: rows.length }
  const board = makeBoard(size, ({ col, row }, id) => {
    const colour = colours.get(rows.at(-1 - row)?.cells[col]?.toLowerCase() ?? '')
    return colour ? { id, colour, special: null } : null
  })
  return ok({ board, notes: [], isMask: /^0?1$/.test(used.join('')) })
}

/** `written` are the rows, top first, and nothing else. */
export function readGrid(written: readonly Row[]): Found {
  const all = written.flatMap(({ cells }) => cells)
  if (all.every(isBlank)) return fail({ cause: 'empty' })
  const count = (pattern: RegExp): number => all.filter((cell) => pattern.test(cell)).length
  const without = (mark: string, rows: readonly Row[]): Row[] =>
    rows.map((row) => ({
      ...row,
      cells: row.cells.map((c) => (c.toLowerCase() === mark ? '.' : c)),
    }))
  // 0 among letters is an empty cell, and x among digits. Among its own kind each is in doubt.
  const hasDigits = (count(/^[1-9]$/) - count(/^[a-wyz]$/i) || count(/^0$/) - count(/^x$/i)) > 0
  const [mark, other] = hasDigits ? ['0', 'x'] : ['x', '0']
  const isMeant = hasDigits ? count(/^x$/i) > 1 : count(/^0$/) > 1 && count(/^o$/i) === 0
  const rows = trimSides(isMeant ? without(other, written) : written)
  const fault = faultIn(rows, hasDigits ? 'digits' : 'letters')
  if (fault) return fail(fault)
  const inDoubt =
    symbolsOf(rows).includes(mark) && count(/^[1-9abgr]$/i) && !count(/^\.$/) && !isMeant
  const blanked = inDoubt ? toBoard(without(mark, rows)) : undefined
  if (!blanked?.ok) return toBoard(rows)
  return withNotes(toBoard(rows), [{ kind: 'colour-or-blank', mark, blanked: blanked.value.board }])
}

/** For a format whose rows are not lines of the file. */
export function readRows(rows: readonly (readonly string[])[]): Found {
  const found = readGrid(rows.map((cells, at) => ({ line: at + 1, cells })))
  return !found.ok && 'line' in found.error ? fail({ ...found.error, inRows: true }) : found
}

export function inRows<T>(cells: readonly T[], cols: number): T[][] {
  const length = Math.min(Math.ceil(cells.length / cols), limit + 1)
  return Array.from({ length }, (_, row) => cells.slice(row * cols, (row + 1) * cols))
}

/** A board given as its size, then a number for each cell, by rows from the top. 0 is empty. */
export function readNumberedCells({ cols, rows }: Size, numbers: readonly number[]): Found {
  if (cols > limit) return fail({ cause: 'too-wide', line: 1, limit, inRows: true })
  if (rows > limit) return fail({ cause: 'too-tall', line: limit + 1, limit, inRows: true })
  const [cells, expected] = [numbers.map((number) => String(number || '.')), cols * rows]
  if (cells.length !== expected) return fail({ cause: 'cell-count', cells: cells.length, expected })
  return readRows(inRows(cells, cols))
}
