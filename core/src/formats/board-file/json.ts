// Boards in JSON: an array of rows, an object that names one, or a list of either.
import { fail, ok } from '../../base/result.ts'
import { MAX_BOARD_SIDE } from '../../game/deal.ts'
import { areWords, linedUp } from './block.ts'
import { type BoardSet, type Found, NOT_A_BOARD } from './found.ts'
import { inRows, readRows } from './grid.ts'
import { toLine } from './lines.ts'

type Cell = string | number | boolean | null
type Fields = Readonly<Record<string, unknown>>

/** `testIn` is CodinGame's. */
const BOARD_KEY = /^(?:testIn|(?:initial|start)?_?(?:board|grid)s?|rows|cells|tiles)$/i
const WIDTH_KEY = /^(?:(?:board|grid)?_?width|cols|columns|w)$/i
const HEIGHT_KEY = /^(?:(?:board|grid)?_?height|rows|h)$/i
const START = /^[ \t\ufeff]*(?:\{\s*["}]|\[\s*(?:[[{"'\]]|(?:-?\d+|null)\s*[,\]]))/m
const MAX_DEPTH = 6

const isCell = (value: unknown): value is Cell => value === null || typeof value !== 'object'
const isCells = (value: unknown): value is Cell[] => Array.isArray(value) && value.every(isCell)
const isRowText = (value: Cell): boolean => typeof value === 'string' && /^(?!-1$)../s.test(value)
const rowText = (row: Cell[]): string => row.map((c) => String(c ?? '').trim() || '.').join(' ')

function numberIn(fields: Fields, key: RegExp): number | undefined {
  const named = Object.entries(fields).filter(([name, value]) => key.test(name) && isCell(value))
  return named.map(([, value]) => Number(value)).find((n) => Number.isInteger(n) && n > 0)
}

/** The rows as text, if `value` is one board. `cols` cuts up a flat list of cells. */
function rowsIn(value: unknown, cols: number | undefined): string[] | null {
  if (typeof value === 'string' && cols && /^[\w.]+$/.test(value))
    return rowsIn(value.split(''), cols)
  if (typeof value === 'string')
    return /[\n/]|^[\d .,-]{4,}$/.test(value) ? value.match(/[^\r\n/]+/g) : null
  if (!Array.isArray(value) || value.length === 0) return null
  if (value.every(isCells)) return value.flat().every(isRowText) ? null : value.map(rowText)
  if (!isCells(value) || value.some((row) => String(row).trim().includes('\n'))) return null
  if (cols && value.length % cols === 0 && !value.every(isRowText))
    return inRows(value, cols).map(rowText)
  return value.some(isRowText) ? value.map(String) : cols ? inRows(value, cols).map(rowText) : null
}

function readBoard(texts: readonly string[], fields: Fields, blank?: string): Found {
  const rows = texts.slice(0, MAX_BOARD_SIDE + 1).map((text) => toLine(text, 0, blank))
  // Words name another game's pieces.
  const hasWords = rows.some(({ cells }) => cells.some((cell) => /^\p{L}{2}/u.test(cell)))
  const found = readRows(linedUp(rows, blank).map(({ cells }) => cells))
  if (!found.ok) return hasWords || !rows.some(({ kind }) => kind) ? NOT_A_BOARD : found
  if (areWords(rows)) return NOT_A_BOARD
  const { cols, rows: height } = found.value.board
  const expected = (numberIn(fields, WIDTH_KEY) ?? cols) * (numberIn(fields, HEIGHT_KEY) ?? height)
  if (cols * height !== expected)
    return fail({ cause: 'cell-count', cells: cols * height, expected })
  // In CodinGame's cases 0 is always a colour.
  return 'testIn' in fields ? ok({ ...found.value, notes: [] }) : found
}

/** `owner` is the object that names `value` as a board, if one does. */
function boardsIn(value: unknown, owner: Fields | null, blank?: string, depth = 0): BoardSet {
  const rows = owner && rowsIn(value, numberIn(owner, WIDTH_KEY))
  if (rows) return [() => readBoard(rows, owner, blank)]
  if (depth === MAX_DEPTH || isCell(value)) return []
  if (Array.isArray(value)) return value.flatMap((item) => boardsIn(item, owner, blank, depth + 1))
  const fields = value as Fields
  const under = (named: boolean): BoardSet =>
    Object.keys(fields)
      .filter((key) => BOARD_KEY.test(key) === named)
      .flatMap((key) => boardsIn(fields[key], named ? fields : null, blank, depth + 1))
  const named = under(true)
  return named.length > 0 ? named : under(false)
}

/** One document or several: one a line, or files joined end to end. Python's way will do. */
function documents(text: string): unknown[] | null {
  const json = (text.includes('"') ? text : text.replaceAll("'", '"'))
    .replaceAll(/\b(?:NaN|None)(?= ?[,\]\n])/g, 'null')
    .replaceAll(/,(?=\s{0,40}[\]}])/g, '')
    .replaceAll(/(?<=[\]}])[ \t\r]*\n\s*(?=[[{])|(?<=\})(?=\{)/g, ',')
  try {
    return JSON.parse(`[${json}]`) as unknown[]
  } catch {
    return null
  }
}

/** JSON as it comes out of a chat: without a Markdown fence, the words round it, or comment lines. */
export function unwrapJson(text: string): string {
  const [, inside = '', after, more] = /^\s*[[{]\s*["[{\d]/.test(text) ? [] : text.split('```', 4)
  const isFenced = after !== undefined && more === undefined && /^\w*\s*[[{]/.test(inside)
  // JSON has no line that starts so, because its strings hold no line ends.
  return (isFenced ? inside.replace(/^\w*/, '') : text).replaceAll(/^[ \t]*(?:```|\/\/|#).*/gm, '')
}

/** `null` if the text is no JSON, or only rows in brackets, which are read as any other rows. */
export function jsonBoards(source: string, blank?: string): BoardSet | null {
  const plain = unwrapJson(source)
  const start = plain.search(START)
  // Titles may stand above it, but no rows.
  if (start < 0 || /^[\d .,;-]{2,}$/m.test(plain.slice(0, start))) return null
  const text = plain.slice(start).trim()
  const values = documents(text)
  if (values?.every((value) => isCells(value) && !value.some(isRowText))) return null
  const boards = values?.flatMap((value) => boardsIn(value, {}, blank))
  if (boards) return boards.length > 0 ? boards : [() => NOT_A_BOARD]
  if (text.startsWith('[') && plain.split('[').length === plain.split(']').length) return null
  const [isMeant, line] = [
    /^\[|"(?:testIn|boards?|grid)"/.test(text),
    source.trimEnd().split('\n').length,
  ]
  return [() => (isMeant ? fail({ cause: 'broken-json', line }) : NOT_A_BOARD)]
}
