import { type Result, fail } from '../../base/result.ts'
import { COLOURS } from '../../board/board.ts'
import type { Body } from './headings.ts'
import { type TextLine, commonest, filledCells, fits, isBlank, symbolsOf } from './lines.ts'
import type { BoardProblem } from './problem.ts'

// Any short word is a well-formed row, and any other file has some character that is no cell. So a
// file is first judged as a whole: was it meant as a board?

export const NOT_A_BOARD: Result<never, BoardProblem> = fail({ cause: 'not-a-board' })

const SAMPLE_LENGTH = 4096
// oxlint-disable-next-line no-control-regex -- these are what no text file has
const NOT_TEXT = /[\u0000-\u0008\u000e-\u0019\u001c-\u001f\ufffd]/g
/** The first or the last letters, or the initials of colours. */
const USUAL_LETTERS = /^(?:[a-g]+|[rgbyopcmwkv]+|[t-z]+)$/i
const CAPITALISED = /^[A-Z][a-z]{2,}$/
const UNSPEAKABLE = /^[^aeiou]*$|(.)\1\1|[^aeiouy]{5}|[aeiou]{4}|[^aeiouy][^aeiouyl][^aeiouysthm]$/i
/** A date, a time, a telephone number, a price or a version. */
const FIGURE =
  /^(?:\d{4}([-.])\d\d\1\d\d|\d\d([-.])\d\d\2\d{4}|(?:\d{3}-){1,2}\d{4}|\d+[.:]\d\d|\d+\.\d|\d+(?:\.\d+){2,3})$/
const NAMES_A_BOARD =
  /board|grid|level|puzzle|game|position|brett|tablero|plateau|grille|tabuleiro/i
/** Such as `B`, `c2`, `V2` or `Column 2`. */
const COLUMN_NAME = /^[a-z]{1,2}$|\d$/i
/** Words use their letters fewer times each than this, and all but the smallest boards use more. */
const TILES_PER_COLOUR = 4

export function isBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH)
  const strange = sample.match(NOT_TEXT) ?? []
  // A title saved in an old code page gives a few replacement characters, and nothing worse.
  const controls = strange.filter((mark) => mark !== '\ufffd').length
  return controls > 2 && strange.length > sample.length / 20
}

/** All its lines may pass for comments. */
export function isProgram(text: string): boolean {
  return /^#(?:!\/|\s*(?:include\s*[<"]|ifndef\s|pragma\s))/m.test(text.slice(0, SAMPLE_LENGTH))
}

function isWord(text: string): boolean {
  if (CAPITALISED.test(text)) return true
  return /^\p{L}{2,}$/u.test(text) && !USUAL_LETTERS.test(text) && !UNSPEAKABLE.test(text)
}

/** A row, or one with a slip or an unknown mark in it. */
export function isRowLike(line: TextLine): boolean {
  const cells = filledCells(line)
  if (cells.some((cell) => Array.from(cell).length > 1)) return false
  if (line.packed && (line.text.match(/\p{L}{2,}/gu) ?? []).some(isWord)) return false
  const count = (kind: 'digits' | 'letters'): number =>
    cells.filter((cell) => fits(cell, kind)).length
  const tiles = Math.max(count('digits'), count('letters'))
  const marks = new Set(cells.filter((cell) => !/[a-z\d.]/i.test(cell)))
  return marks.size <= 1 && tiles * 2 > cells.length
}

/** Its symbols hardly repeat, as a board's colours must. */
function isSparse(rows: readonly TextLine[]): boolean {
  return (
    rows.flatMap(({ cells }) => cells.filter((cell) => !isBlank(cell))).length <
    2 * symbolsOf(rows).size
  )
}

function areFigures(rows: readonly TextLine[]): boolean {
  const all = (pattern: RegExp): boolean => rows.every(({ text }) => pattern.test(text))
  const rareDigits = rows.some(({ text }) => /[089]/.test(text))
  if (all(FIGURE)) return rareDigits || (isSparse(rows) && symbolsOf(rows).size > 3)
  return all(/^[1-9]\d+$/) && rows.length > 2 && rareDigits && isSparse(rows)
}

/** Lines that each pass for a row, but together are a list of numbers, words or commands. */
function areUnrelated(rows: readonly TextLine[]): boolean {
  const usual = commonest(rows.map(({ cells }) => cells.length))
  // Numbers above the boards of a set are not among its colours.
  const most = rows.filter(({ cells }) => cells.length === usual)
  const symbols = [...symbolsOf(most.length * 3 >= rows.length * 2 ? most : rows)].join('')
  const lengths = new Set(rows.map(({ cells }) => cells.length))
  const mixed = /\d/.test(symbols) && /[a-z].*[a-z]/.test(symbols)
  if (symbols.length > COLOURS.length + 1 && (lengths.size > 1 || mixed)) return true
  if (lengths.size === 1 || !rows.every(({ text }) => /^[a-z]+$/.test(text))) return false
  if (lengths.size > 2 && !rows.some(({ text }) => UNSPEAKABLE.test(text))) return true
  return isSparse(rows) && !USUAL_LETTERS.test(symbols)
}

/** For lines that could not be read: whether a message about a row or a cell would be of use. */
export function resemblesBoard(lines: readonly TextLine[]): boolean {
  const rows = lines.filter(isRowLike)
  if (rows.length === 0 || areFigures(rows) || areUnrelated(rows)) return false
  const startsBlock = (line: TextLine, index: number): boolean =>
    [0, 1, 2].every((step) => {
      const next = rows[index + step]
      return next?.number === line.number + step && next.cells.length >= 3
    })
  const cells = rows.flatMap(filledCells).length
  const others = lines.length - rows.length
  return (others <= rows.length && cells > others) || rows.some(startsBlock) || cells >= 8 * others
}

/** The same, for text in brackets. */
export function resemblesRows(json: string): boolean {
  if (/=\s*\[|\];/.test(json.slice(0, SAMPLE_LENGTH))) return false
  const words = json.slice(0, SAMPLE_LENGTH).match(/\p{L}+|[\d.]+/gu) ?? []
  const prose = words.filter((word) => isWord(word) && !/^(?:null|None)$/.test(word))
  return prose.join('').length * 2 <= words.join('').length
}

function areWords(rows: readonly TextLine[], underTitle: boolean): boolean {
  const words = rows.map(({ cells }) => cells.filter((cell) => !isBlank(cell)).join(''))
  const speakable = (word: string): boolean =>
    /^[a-z]+$/i.test(word) && (!UNSPEAKABLE.test(word) || /^[^aeiou]{1,3}y[^aeiou]?$/i.test(word))
  if (!rows.every(({ packed }) => packed) || !words.every(speakable)) return false
  if (words.every((word) => CAPITALISED.test(word))) return true
  const letters = words.join('')
  if (rows.length === 1) return !/^[a-g]+$/i.test(letters)
  const colours = symbolsOf(rows).size
  if (USUAL_LETTERS.test(letters))
    return underTitle && colours > 4 && isSparse(rows) && words.every(({ length }) => length > 2)
  return colours > 2 && letters.length < TILES_PER_COLOUR * colours
}

/** A name of its own above each column. */
function isTableHead(head: TextLine, rows: readonly TextLine[]): boolean {
  const names = head.text.split(/\s*[,;\t|]\s*/).filter(Boolean)
  const widths = rows.map((row) => (row.packed ? 0 : filledCells(row).length))
  if (names.length < 2 || names.length !== Math.max(...widths)) return false
  return names.join().toLowerCase() === 'x,y' || !names.every((name) => COLUMN_NAME.test(name))
}

/** For rows that are well formed: whether they are a note, a list or a table all the same. */
export function isSomethingElse({ headings, rows, size }: Body): boolean {
  if (size || rows.length === 0 || headings.some(({ text }) => NAMES_A_BOARD.test(text)))
    return false
  const head = headings.at(-1)
  if (areWords(rows, head !== undefined) || areFigures(rows)) return true
  if (!head) return false
  const isStrip = rows.length === 1 || rows.every((row) => filledCells(row).length === 1)
  return isStrip || isTableHead(head, rows)
}
