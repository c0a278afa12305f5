import { fail, ok } from '../../base/result.ts'
import { MAX_BOARD_SIDE } from '../../game/deal.ts'
import type { BoardSet, Found } from './found.ts'
import { unwrapJson } from './json-text.ts'
import { NOT_A_BOARD, resemblesBoard, resemblesRows } from './likeness.ts'
import { BLANK, MAX_LINE_LENGTH, hasContent, plainLines, toLine } from './lines.ts'
import { placedByRow, readRows } from './text-board.ts'

type Cell = string | number | null
type Fields = Readonly<Record<string, unknown>>

/** `testIn` is CodinGame's. */
const BOARD_KEY =
  /^(?:testIn|(?:initial|start)?_?(?:board|grid|state)s?|rows|cells|tiles|field|puzzles?|levels?|matrix)$/i
const NAMES_A_BOARD = /"(?:testIn|boards?|grid)"\s*:/
/** Pairs of numbers, or a board on its side. */
const NEVER_ROWS = /move|solution|path|col(?:umn)?s/i
const WIDTH_KEYS = ['width', 'cols', 'columns', 'w']
const HEIGHT_KEYS = ['height', 'rows', 'h']
const MAX_DEPTH = 6

const isCell = (value: unknown): value is Cell => value === null || typeof value !== 'object'
const isCells = (value: unknown): value is Cell[] => Array.isArray(value) && value.every(isCell)
const isLongText = (value: unknown): boolean =>
  typeof value === 'string' && /^(?!-1$)../s.test(value)
const rowText = (cells: readonly Cell[]): string =>
  cells.map((cell) => String(cell ?? '').trim() || BLANK).join(' ')

function numberIn(fields: Fields, names: readonly string[]): number | undefined {
  return names.map((name) => fields[name]).find((value): value is number => Number.isInteger(value))
}

/** The rows as text, if `value` is one board. `cols` cuts up a flat list of cells. */
function rowsIn(value: unknown, cols: number | undefined): string[] | null {
  if (typeof value === 'string' && cols && /^[\w.]+$/.test(value))
    return rowsIn(Array.from(value), cols)
  if (typeof value === 'string') return plainLines(value.replaceAll('/', '\n')).filter(hasContent)
  if (!Array.isArray(value) || value.length === 0) return null
  if (value.every(isCells)) {
    return value.every((row) => row.every(isLongText)) ? null : value.map(rowText)
  }
  if (!isCells(value)) return null
  if (value.some(isLongText)) {
    const rows = value.map(String)
    return rows.some((row) => row.trim().includes('\n')) ? null : rows
  }
  if (!cols || cols < 1) return null
  const count = Math.ceil(value.length / cols)
  return Array.from({ length: count }, (_, row) =>
    rowText(value.slice(row * cols, (row + 1) * cols)),
  )
}

function readJsonRows(rows: readonly string[], fields: Fields, blank: string | undefined): Found {
  const lines = rows
    .slice(0, MAX_BOARD_SIDE + 1)
    .map((row, index) => toLine(row.slice(0, MAX_LINE_LENGTH), index + 1))
  const found = placedByRow(readRows(lines, blank))
  if (!found.ok) return found.error.cause === 'empty' || resemblesBoard(lines) ? found : NOT_A_BOARD
  const { board } = found.value
  const cols = numberIn(fields, WIDTH_KEYS) ?? board.cols
  const expected = cols * (numberIn(fields, HEIGHT_KEYS) ?? board.rows)
  const cells = board.cols * board.rows
  if (cells !== expected) return fail({ cause: 'cell-count', cells, expected })
  // In CodinGame's cases 0 is always a colour.
  return 'testIn' in fields ? ok({ board, notes: [] }) : found
}

function boardsIn(
  value: unknown,
  around: Fields,
  blank: string | undefined,
  depth: number,
): (() => Found)[] {
  const rows = rowsIn(value, numberIn(around, WIDTH_KEYS))
  if (rows) return rows.length > 0 ? [() => readJsonRows(rows, around, blank)] : []
  if (depth === MAX_DEPTH || isCell(value)) return []
  if (Array.isArray(value)) return value.flatMap((item) => boardsIn(item, around, blank, depth + 1))

  const fields = value as Fields
  const under = (keys: readonly string[]): (() => Found)[] =>
    keys.flatMap((key) => boardsIn(fields[key], fields, blank, depth + 1))
  const keys = Object.keys(fields).filter((key) => !NEVER_ROWS.test(key))
  const named = under(keys.filter((key) => BOARD_KEY.test(key) && !isName(fields[key])))
  if (named.length > 0) return named
  // Under any other name, rows must plainly be a board.
  return keys.flatMap((key) => {
    const inner = fields[key]
    if (holdsFields(inner)) return under([key])
    if (!resemblesRows([inner].flat(3).filter(isCell).join(' '))) return []
    return under([key]).filter((read) => isPlainly(read()))
  })
}

/** A word or a small number, such as a level's name, is not a board of one row. */
function isName(value: unknown): boolean {
  return (
    typeof value === 'string' &&
    /^\S*$/.test(value) &&
    !/^[\d./]{4,}$|^[A-Z./]{4,}$|^[a-g./]{4,}$/.test(value)
  )
}

function holdsFields(value: unknown): boolean {
  const isFields = (item: unknown): boolean => !isCell(item) && !Array.isArray(item)
  return Array.isArray(value) ? value.some(isFields) : isFields(value)
}

function isPlainly(found: Found): boolean {
  return found.ok && found.value.board.cols > 2 && found.value.board.rows > 1
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** One document, or several: one a line, or files joined end to end. */
function documents(text: string): unknown[] | null {
  const whole = parse(text)
  if (whole !== undefined) return [whole]
  const several = parse(`[${text.replaceAll(/(?<=[\]}])\s*\n\s*(?=[[{])|(?<=\})(?=\{)/g, ',')}]`)
  return Array.isArray(several) ? several : null
}

/**
 * The boards in JSON that is more than one array of rows: an object that holds a board, or a list
 * of boards. `null` for anything else.
 */
export function jsonBoards(source: string, blank?: string): BoardSet | null {
  const text = unwrapJson(source)
    .replaceAll(/,(?=\s{0,40}[\]}])/g, '')
    .trim()
  if (!/^[[{]/.test(text)) return null
  const values = documents(text)
  if (!values) {
    const line = source.trimEnd().split('\n').length
    return NAMES_A_BOARD.test(text) ? [() => fail({ cause: 'broken-json', line })] : null
  }
  const value = values.length === 1 ? values[0] : values
  if (Array.isArray(value) && (value.length === 0 || rowsIn(value, 1))) return null
  const boards = boardsIn(value, {}, blank, 0)
  return boards.length > 0 ? boards : [() => NOT_A_BOARD]
}
