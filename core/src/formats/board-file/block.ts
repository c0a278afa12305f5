// One board in text: titles, perhaps a size line, and rows, which may be numbered.
import { fail } from '../../base/result.ts'
import { COLOURS } from '../../board/board.ts'
import { columnName } from '../../board/cell.ts'
import { MAX_BOARD_SIDE } from '../../game/deal.ts'
import { type Found, NOT_A_BOARD, withNotes } from './found.ts'
import { readGrid } from './grid.ts'
import { HASHED_ROW, type Line, alike, filled, isBlank, symbolsOf, toLine } from './lines.ts'

/** The terminal game draws this between a row's number and its cells. */
export const ROW_BAR = '│'
/** The first or the last letters, or the initials of colours. These are never taken for words. */
export const COLOUR_LETTERS = /^(?:[a-g]+|[rgbyopcmwkv]+|[t-z]+)$/
const MAX_TITLES = 8
const SIZE = /^[\s,;|]*(\d{1,4}) *[ ,;\t|x×*] *(\d{1,4})(?: *[ ,;\t|x×*] *(\d\d?))?[\s,;|]*$/i
const WORD = /^\s*[a-z]+\s*$/i
const NUMBERED = /^[\s,;|]*(\d{1,3})(?: *[│|,;\t]| )(.*)$/
const BOARD_WORD = /board|grid|level|puzzle|game|position|brett|tablero|plateau|grille|tabuleiro/i

export const isBarred = ({ text }: Line): boolean => text.includes(ROW_BAR)
const marksIn = (text: string): string => text.replaceAll(/[\s,;|]/g, '')

export function sizeIn(line: Line | undefined): number[] | undefined {
  const text = line?.text.replaceAll(/ +/g, ' ') ?? ''
  return SIZE.exec(text)?.slice(1).filter(Boolean).map(Number)
}

/** Programs differ on whether columns or rows come first. */
export function statesSize(line: Line | undefined, cols: number, rows: number): boolean {
  const [a, b] = sizeIn(line) ?? []
  return (a === cols && b === rows) || (a === rows && b === cols)
}

/**
 * Rows of unlike widths are read by where each mark stands above the bottom row. A space is then an
 * empty cell, and `-1` an empty cell and a tile. Rows that are only short stay ragged.
 */
export function linedUp(rows: readonly Line[], blank?: string): readonly Line[] {
  const bottom = rows.at(-1)
  const isOdd = (row: Line): boolean => !alike(row, bottom) || /-(?!1)/.test(row.text)
  if (!bottom || (blank !== ' ' && !(bottom.kind && rows.some(isOdd)))) return rows
  const text = bottom.text.replace(/[,;\t|].*/, '').trimEnd()
  const step = /^ *\S( +)\S(?:\1\S)*$/.exec(text)?.[1]?.length ?? 0
  const places = Array.from(text.trim(), (_, at) => at + text.search(/\S/))
  const columns = places.filter((_, at) => at % (step + 1) === 0)
  const lined = rows.map((row) => columns.map((place) => row.text[place] ?? '').join(''))
  const lost = rows.some((row, at) => marksIn(row.text) !== marksIn(lined[at] ?? ''))
  const whole = lined.every((row) => row.length === columns.length)
  if (lost || !(blank === ' ' || whole || lined.some((row) => / \S/.test(row)))) return rows
  const spelt = lined.map((row) => row.padEnd(columns.length).replaceAll(' ', '.').split('').join())
  return rows.map((row, at) => ({ ...row, cells: toLine(spelt[at] ?? '', 0, blank).cells }))
}

/** How many columns the line names, as a b c, 0 1 2 or 1 2 3. */
function columnsNamed({ text }: Line): number {
  const names = text.toLowerCase().match(/[^\s,;|]+/g) ?? []
  const ways = [columnName, String, (col: number) => String(col + 1)]
  return ways.some((way) => names.every((name, col) => name === way(col))) ? names.length : 0
}

/** The terminal game's print, or a table whose rows have a number before the named columns. */
function readNumbered(all: readonly Line[], blank?: string): Found | undefined {
  const barred = all.filter(isBarred)
  const at = barred.length > 0 ? -1 : all.slice(0, MAX_TITLES + 1).findIndex(columnsNamed)
  const rows = (at < 0 ? barred : all.slice(at + 1)).flatMap(({ text, line }) => {
    const [, label, rest] = NUMBERED.exec(text) ?? []
    return rest === undefined ? [] : [{ ...toLine(rest, line, blank), label: Number(label) }]
  })
  const [head, top, bottom] = [all[at], rows[0]?.label ?? NaN, rows.at(-1)]
  const isTable = head && filled(bottom).length === columnsNamed(head)
  if (!bottom || (head && (!isTable || at + 1 + rows.length < all.length))) return undefined
  const countsUp = head && top <= 1 && rows.every(({ label }, index) => label === top + index)
  if (head && !/a/i.test(head.text) && !(countsUp && rows.length > 1)) return undefined
  const stray = rows.find(({ label }, index) => label !== top - index)
  if (countsUp || (!stray && bottom.label === 1)) return readGrid(rows.slice(0, MAX_BOARD_SIDE + 1))
  return fail({ cause: 'missing-row', line: (stray ?? bottom).line })
}

/** What the top line is. `doubt` is a true size that could also be a row with empty cells. */
function readTop(lines: readonly Line[], blank?: string): 'row' | 'size' | 'doubt' | 'unclear' {
  const [top, ...below] = linedUp(lines, blank)
  const [numbers, bottom, colours] = [sizeIn(top), below.at(-1), symbolsOf(below)]
  if (!top || !bottom) return 'row'
  const cols = filled(bottom).length
  const strange = symbolsOf([top]).filter((symbol) => !colours.includes(symbol)).length
  const isWord = WORD.test(top.text) && !COLOUR_LETTERS.test(symbolsOf(lines).join(''))
  if (isWord && strange > 1 && below.length * cols >= 3 * colours.length) return 'unclear'
  if (!numbers) return 'row'
  if (bottom.kind === 'letters' || top.cells.some((cell) => cell.length > 1)) return 'size'
  const agrees = statesSize(top, cols, below.length)
  const namesWidth = numbers.slice(0, 2).includes(cols)
  if (
    top.cells.length !== bottom.cells.length ||
    (top === lines[0] && bottom.packed && !top.packed)
  )
    return namesWidth || top.packed ? 'size' : 'row'
  if (filled(top).filter((cell) => !isBlank(cell)).length < cols) {
    if (/\d {2,}\d/.test(top.text) || !(agrees || (namesWidth && strange > 0))) return 'row'
    const fills = top.text.length >= bottom.text.length || /[,;\t]/.test(top.text)
    return fills && strange === 0 && numbers[2] !== colours.length ? 'doubt' : 'size'
  }
  if (!agrees || below.length < 2 || (numbers[2] ?? Infinity) < colours.length) return 'row'
  const isSize = top.packed || (strange > 0 && numbers.length === 3 && below.length > 2)
  return isSize ? 'size' : 'unclear'
}

/** Letters that hardly repeat, as a board's colours must. */
export function areWords(rows: readonly Line[]): boolean {
  const letters = symbolsOf(rows).join('')
  const isSparse = rows.flatMap(filled).length < 2 * letters.length
  return isSparse && rows.every(({ text }) => WORD.test(text)) && !COLOUR_LETTERS.test(letters)
}

/** Well-formed rows that are a list, a note or a table of data all the same. */
function isOtherText(titles: readonly Line[], rows: readonly Line[]): boolean {
  if (titles.some(({ text }) => BOARD_WORD.test(text))) return false
  const names = titles.at(-1)?.text.match(/[^,;\t|]+/g) ?? []
  const isTable = names.length === rows[0]?.cells.length && names.some((n) => /^\D{3,}$/.test(n))
  const isStrip = rows.length === 1 || rows.flatMap(filled).length === rows.length
  return areWords(rows) || (titles.length > 0 && (isStrip || isTable))
}

/** The first of `lines` may be a size. */
export function readBlock(titles: readonly Line[], all: readonly Line[], blank?: string): Found {
  const numbered = readNumbered([...titles, ...all], blank)
  const lines = all.slice(0, MAX_BOARD_SIDE + 2)
  const [first, second] = lines
  if (numbered || !first || titles.length > MAX_TITLES) return numbered ?? NOT_A_BOARD
  const top = readTop(lines, blank)
  if (top === 'unclear') return fail({ cause: 'unclear-line', line: first.line })
  const isHeader = second && columnsNamed(first) > COLOURS.length
  const rows = linedUp(lines.slice(top !== 'row' || isHeader ? 1 : 0), blank)
  if (top === 'row' && isOtherText(titles, rows)) return NOT_A_BOARD

  // A row of nothing but `-`, or one that starts with `#`, has passed for a rule or a comment.
  const { gap, line, cells } = rows[0] ?? first
  const near = gap.slice(-MAX_BOARD_SIDE)
  const above = near.map((text, at) => toLine(text, line - near.length + at, blank))
  const wide = above.filter((row) => row.cells.length === cells.length && filled(row).length > 0)
  const isShort = top !== 'row' && !statesSize(first, filled(rows.at(-1)).length, rows.length)
  const marks = rows.map(({ text }) => text.replaceAll(/-1\b/g, '')).join('')
  const isUsed = ({ text }: Line): boolean => marks.includes(marksIn(text).charAt(0))
  const empty = wide.filter((row) => row.cells.every(isBlank) && (isShort || isUsed(row)))
  const hashed = wide.findLast(({ text }) => HASHED_ROW.test(text) && /\w/.test(text))
  const skipped = top === 'doubt' ? first : hashed

  const found = readGrid([...empty, ...rows])
  if (!found.ok) return rows.some(({ kind }) => kind) ? found : NOT_A_BOARD
  const { cols, rows: height } = found.value.board
  if (top !== 'row' && !statesSize(first, cols, height))
    return fail({ cause: 'wrong-size', line: first.line, cols, rows: height })
  return withNotes(found, skipped ? [{ kind: 'skipped-line', line: skipped.line }] : [])
}
