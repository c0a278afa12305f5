import { type Result, fail, ok } from '../../base/result.ts'
import { COLOURS } from '../../board/board.ts'
import type { Size } from '../../board/cell.ts'
import {
  BLANK,
  type Kind,
  type TextLine,
  commonest,
  filledCells,
  fits,
  isBlank,
  kindOf,
  symbolsOf,
  toLine,
} from './lines.ts'
import type { BoardProblem } from './problem.ts'

// Skipping a damaged top row as if it were a title would change the board without a word. So a line
// is a heading only on evidence, and one that reads as well either way is refused.

export interface SizeLine {
  readonly line: number
  readonly numbers: readonly number[]
}

export interface Body {
  readonly headings: readonly TextLine[]
  readonly rows: readonly TextLine[]
  readonly size: SizeLine | null
}

/** The lines under a possible heading that look like rows. */
interface Below extends Size {
  readonly kind: Kind
  readonly lines: readonly TextLine[]
  readonly packed: boolean
  readonly symbols: ReadonlySet<string>
}

type Reading = 'title' | 'size' | 'row' | 'unclear'

const SIZE = /^(\d{1,4})(?:[\s,;]+| ?[x×*] ?)(\d{1,4})(?:(?:[\s,;]+| ?[x×*] ?)(\d{1,2}))?$/i
/** Past this many the file is prose, whose last word must not pass for a board. */
const MAX_HEADINGS = 8
/** A line within this many cells of the board's width may be a row with a slip in it. */
const SLIP = 2
/** The letters that programs use for colours: the first few, or initials such as R, G and B. */
const PALETTES = [/^[a-i]*$/, /^[rgbyopcmwkv]*$/]
const CAPITALISED = /^[A-Z][a-z]{2,}$/

function lookBelow(lines: readonly TextLine[], kind: Kind): Below {
  const clean = lines.filter(({ cells }) => cells.every((cell) => fits(cell, kind)))
  const length = commonest(clean.map(({ cells }) => cells.length).toReversed())
  const alike = clean.filter(({ cells }) => cells.length === length)
  const cols = Math.max(0, ...alike.map((line) => filledCells(line).length))
  const packed = alike.every((line) => line.packed)
  return { kind, lines: alike, cols, rows: alike.length, packed, symbols: symbolsOf(alike) }
}

export function sizeNumbers({ raw, number }: TextLine): number[] | null {
  // Read afresh, because a 0 in it may have been taken for an empty cell.
  const line = toLine(raw, number)
  const text = line.packed ? line.cells.join('') : filledCells(line).join(' ')
  return SIZE.exec(text)?.slice(1).filter(Boolean).map(Number) ?? null
}

/** Programs differ on whether columns or rows come first. */
export function statesSize([a, b]: readonly number[], { cols, rows }: Size): boolean {
  return (a === cols && b === rows) || (a === rows && b === cols)
}

function readNumbers(line: TextLine, numbers: readonly number[], below: Below): Reading {
  const agrees = statesSize(numbers, below)
  if (!line.cells.every((cell) => fits(cell, below.kind))) {
    const damagedRow = line.packed && line.cells.length === below.cols && below.kind === 'digits'
    return damagedRow && !agrees ? 'row' : 'size'
  }
  const noSuchColour = numbers.some((number) => !below.symbols.has(String(number)))
  const rowWithGaps =
    /\d,,+\d/.test(line.cells.join()) || (line.cells.includes('') && !agrees && !noSuchColour)
  if (rowWithGaps) return 'row'
  if (below.packed || numbers.length !== below.cols) {
    return numbers.slice(0, 2).includes(below.cols) ? 'size' : 'row'
  }
  const colours = numbers[2]
  if (!agrees || below.rows < 2 || (colours ?? Infinity) < below.symbols.size) return 'row'
  return noSuchColour && colours !== undefined && below.rows > 2 ? 'size' : 'unclear'
}

/** A line of nothing but letters, above a board of letters. */
function readWord(line: TextLine, below: Below): Reading {
  const cells = filledCells(line)
  const strange = [...symbolsOf([line])].filter((symbol) => !below.symbols.has(symbol))
  if (strange.length === 0) return 'row'
  const isWord = (other: TextLine): boolean =>
    other.packed && CAPITALISED.test(other.cells.join(''))
  if (isWord(line) && !below.lines.some(isWord)) return 'title'
  const letters = [...strange, ...below.symbols].join('')
  if (PALETTES.some((palette) => palette.test(letters))) return 'row'
  if (line.packed && !below.packed) return 'title'
  if (Math.abs(cells.length - below.cols) > SLIP) return 'title'
  const coloursKnown = below.cols * below.rows >= 3 * below.symbols.size
  if (strange.length < 2 || !coloursKnown || cells.includes(BLANK)) return 'row'
  return cells.length === below.cols ? 'unclear' : 'title'
}

/** A line with something in it that no row has. */
function readProse(line: TextLine, below: Below): Reading {
  const marks = Array.from(line.cells.join(''))
  const known = marks.filter((mark) =>
    below.kind === 'digits'
      ? fits(mark, 'digits')
      : isBlank(mark) || below.symbols.has(mark.toLowerCase()),
  ).length
  const strange = marks.length - known
  const fewStrange = below.kind === 'digits' ? strange < known : strange <= Math.max(1, known / 4)
  const nearWidth = Math.abs(marks.length - below.cols) <= SLIP
  const tiles = filledCells(line).filter((cell) => fits(cell, below.kind)).length
  const startsAsRow = tiles >= 2 && fits(line.cells[0] ?? '', below.kind)
  const cellByCell =
    !line.packed &&
    line.cells.length >= below.cols &&
    (startsAsRow || tiles >= Math.max(2, below.cols - 1))
  return strange === 0 || (fewStrange && nearWidth) || cellByCell ? 'row' : 'title'
}

/** As wide as the board, and all tiles but for one mark, which may stand for an empty cell. */
function isRowWithMark(line: TextLine, below: Below): boolean {
  const spaced = below.packed && !line.packed
  const indent = below.lines.at(-1)?.raw.search(/\S/) ?? 0
  const cells = spaced ? Array.from(line.raw.slice(indent).padEnd(below.cols)) : line.cells
  if (cells.length !== below.cols || /[A-Z][a-z]{2}/.test(line.text)) return false
  const tiles = cells.filter((cell) => fits(cell, below.kind))
  const marks = new Set(cells.filter((cell) => !fits(cell, below.kind)))
  const colours = new Set([...below.symbols, ...symbolsOf([{ ...line, cells: tiles }])])
  const [mark = ''] = marks
  // A short line with single spaces is as likely a title, so it may bring only one new colour.
  const loose = mark === ' ' && line.raw.length < below.cols && !/^ |  /.test(line.raw)
  const mostColours = loose ? below.symbols.size + 1 : COLOURS.length
  const oneMark = marks.size === 1 && Array.from(mark).length === 1
  return oneMark && tiles.length > 0 && colours.size <= mostColours
}

/** A table library's names for its columns: too many to be colours. */
function isColumnNumbers(line: TextLine, below: Below): boolean {
  const cells = filledCells(toLine(line.raw, line.number))
  const first = Number(cells[0])
  return (
    cells.length === below.cols &&
    cells.length > COLOURS.length &&
    !line.packed &&
    cells.every((cell, col) => Number(cell) === first + col)
  )
}

function readLine(line: TextLine, below: Below, sizeKnown: boolean): Reading {
  if (below.rows === 0) return 'row'
  if (isColumnNumbers(line, below)) return 'title'
  const numbers = sizeKnown ? null : sizeNumbers(line)
  // Nobody writes a size with spaces that happen to fill the board's width.
  const padded = line.raw.length === below.cols && line.raw.includes('  ')
  if ((!numbers || padded) && isRowWithMark(line, below)) return 'row'
  if (numbers) return readNumbers(line, numbers, below)
  if (!line.cells.every((cell) => fits(cell, below.kind))) return readProse(line, below)
  const reading = below.kind === 'letters' ? readWord(line, below) : 'row'
  return reading === 'unclear' && sizeKnown ? 'row' : reading
}

export function isHeading(line: TextLine, following: readonly TextLine[], kind: Kind): boolean {
  return ['title', 'size'].includes(readLine(line, lookBelow(following, kind), false))
}

/** Takes titles and a size line off the top. */
export function skipHeadings(lines: readonly TextLine[]): Result<Body, BoardProblem> {
  const kind = kindOf(lines)
  let size: SizeLine | null = null
  for (const [index, line] of lines.entries()) {
    const reading = readLine(line, lookBelow(lines.slice(index + 1), kind), size !== null)
    if (reading === 'unclear') return fail({ cause: 'unclear-line', line: line.number })
    if (reading === 'row')
      return ok({ headings: lines.slice(0, index), rows: lines.slice(index), size })
    if (index === MAX_HEADINGS) break
    if (reading === 'size') size = { line: line.number, numbers: sizeNumbers(line) ?? [] }
  }
  return ok({ headings: [], rows: lines, size: null })
}
