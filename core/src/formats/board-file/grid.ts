import { type Result, fail, ok } from '../../base/result.ts'
import { type Board, COLOURS, type Colour, makeBoard } from '../../board/board.ts'
import { cellName } from '../../board/cell.ts'
import { MAX_BOARD_SIDE } from '../../game/deal.ts'
import { cleanName } from '../../game/name.ts'
import { type TextLine, commonest, fits, isBlank, kindOf, symbolsOf } from './lines.ts'
import type { BoardProblem } from './problem.ts'

/** The ways that files number their colours. Any other symbol takes a colour that is free. */
const NUMBERINGS = ['1234567', '0123456', 'abcdefg']

const filledLength = ({ cells }: TextLine): number => cells.findLastIndex(Boolean) + 1

/** Takes off the empty columns that a spreadsheet or a trailing separator leaves at the sides. */
function trimSides(rows: readonly TextLine[]): TextLine[] {
  const margin = Math.min(
    ...rows.map(({ cells }) => cells.findIndex(Boolean)).filter((at) => at >= 0),
  )
  const length = commonest(rows.map(({ cells }) => cells.length).toReversed())
  const width = Math.max(...rows.filter(({ cells }) => cells.length === length).map(filledLength))
  return rows.map((row) => {
    const end = row.cells.length === length ? width : filledLength(row)
    return { ...row, cells: row.cells.slice(row.packed ? 0 : margin, end) }
  })
}

function shapeProblem(rows: readonly TextLine[]): BoardProblem | null {
  const kind = kindOf(rows)
  const expected = commonest(rows.map(({ cells }) => cells.length)) ?? 0
  for (const [index, { number: line, cells }] of rows.entries()) {
    const limit = MAX_BOARD_SIDE
    if (index === limit) return { cause: 'too-tall', line, limit }
    const bad = cells.find((cell) => !fits(cell, kind))
    if (bad !== undefined) return { cause: 'bad-cell', line, text: cleanName(bad) || '\ufffd' }
    if (cells.length > limit) return { cause: 'too-wide', line, limit }
    if (cells.length !== expected) return { cause: 'ragged', line, cells: cells.length, expected }
  }
  return null
}

function tileProblem(rows: readonly TextLine[]): BoardProblem | null {
  for (const [index, { number: line, cells }] of rows.entries()) {
    if (symbolsOf(rows.slice(0, index + 1)).size > COLOURS.length) {
      return { cause: 'too-many-colours', line, limit: COLOURS.length }
    }
    const under = rows[index + 1]?.cells ?? cells
    const col = cells.findIndex((cell, at) => !isBlank(cell) && isBlank(under[at] ?? ''))
    if (col >= 0) {
      return { cause: 'floating-tile', line, cell: cellName({ col, row: rows.length - 1 - index }) }
    }
  }
  return null
}

function coloursFor(symbols: readonly string[]): Map<string, Colour | undefined> {
  const numbering =
    NUMBERINGS.find((order) => symbols.every((symbol) => order.includes(symbol))) ??
    COLOURS.join('')
  const own = (symbol: string): Colour | undefined => COLOURS[numbering.indexOf(symbol)]
  const free = COLOURS.filter((colour) => !symbols.some((symbol) => own(symbol) === colour))
  return new Map(symbols.toSorted().map((symbol) => [symbol, own(symbol) ?? free.shift()]))
}

/** `lines` are the rows, top first, and nothing else. */
export function boardFromLines(lines: readonly TextLine[]): Result<Board, BoardProblem> {
  if (lines.every(({ cells }) => cells.every(isBlank))) return fail({ cause: 'empty' })
  const rows = trimSides(lines)
  const problem = shapeProblem(rows) ?? tileProblem(rows)
  if (problem) return fail(problem)
  const colours = coloursFor([...symbolsOf(rows)])
  const size = { cols: rows[0]?.cells.length ?? 0, rows: rows.length }
  return ok(
    makeBoard(size, ({ col, row }, id) => {
      const colour = colours.get(rows.at(-1 - row)?.cells[col]?.toLowerCase() ?? '')
      return colour ? { id, colour, special: null } : null
    }),
  )
}
