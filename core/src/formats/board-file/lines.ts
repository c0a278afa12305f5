// The lines of a text, and the cells of a line.

export interface Row {
  readonly line: number
  /** As written, but an empty cell is `.`, or `''` if it is a spreadsheet's. */
  readonly cells: readonly string[]
}

export interface Line extends Row {
  /** Without quotes, brackets or a comment. */
  readonly text: string
  /** Its cells are written together, with nothing between them. */
  readonly packed: boolean
  /** What all its tiles are, unless it has something that is no cell. */
  readonly kind: Kind | undefined
  /** The empty lines, comments and rules just above it. */
  readonly gap: readonly string[]
}

const CELL = { digits: /^[\d.]?$/, letters: /^[a-z.]?$/i }
type Kind = keyof typeof CELL
/** The largest board fits on one such line. No more of a line is read. */
const MAX_LENGTH = 10_000
// oxlint-disable-next-line no-control-regex -- a terminal's colour codes start with Escape
const INVISIBLE = /\u001b\[[\d;]*m|[\u001a\u200b-\u200f\u2060\ufeff]/g
/** A spreadsheet's error, such as `#N/A`, is a bad cell instead. */
const COMMENT = /(?:```|^"?sep=|#(?!N\/A|[A-Z/0]+[!?](?:[,;\t]|$))).*/
/** Single cells, together or apart, of which some may be `#`. */
export const HASHED_ROW = /^\s*(?:[a-z\d#]+|[a-z\d#](?:[\s,;|]+[a-z\d#])+)[\s,;|]*$/i
const EMPTY_CELL = /^(?:[-_*~·•∙⋅□○⬜]|-1|null|None|nil|NaN|nan|NA)$/
const DECIMAL = /^(-1|\d)(?:\.0*|(?:\.0*)?[eE][+-]?0+)$/

export const isBlank = (cell: string): boolean => cell === '.' || cell === ''
export const fits = (cell: string, kind: Kind): boolean => CELL[kind].test(cell)
/** Without a spreadsheet's empty cells at the end. */
export const widthOf = ({ cells }: Row): number => cells.findLastIndex(Boolean) + 1
export const filled = (row?: Row): string[] => row?.cells.filter(Boolean) ?? []
export const alike = (a: Line, b?: Line): boolean =>
  a.packed === b?.packed && widthOf(a) === widthOf(b)

/** `blank` is one more mark for an empty cell. */
export function toLine(raw: string, line: number, blank?: string): Line {
  const text = raw.slice(0, MAX_LENGTH).replaceAll(/["'“”‘’[]|\],?/g, '')
  const words = text.split(/[,;\t|]/).flatMap((field) => field.trim().split(/\s+/))
  const [first = '', second] = words.filter(Boolean)
  const isOneCell = words.length > 1 && /^(?:.|-1|-?\d\.0+)$/u.test(first)
  const packed = second === undefined && !isOneCell
  const cells = (packed ? Array.from(blank === '-' ? first : first.replaceAll('-1', '.')) : words)
    .map((word) => DECIMAL.exec(word)?.[1] ?? word)
    .map((cell) => (EMPTY_CELL.test(cell) || cell.toLowerCase() === blank ? '.' : cell))
  const kind = (['digits', 'letters'] as const).find((k) => cells.every((cell) => fits(cell, k)))
  return { line, text, cells, packed, kind, gap: [] }
}

/** The rows on a line: `[[1, 2], [2, 2]]`, or if it stands alone `1 2; 2 2` or `112/122/331`. */
function unfolded(text: string, alone: boolean): string[] {
  const rows = alone ? text.split(/[;/|]/).flatMap((row) => row.trim() || []) : []
  const areSpaced = rows.length > 1 && rows.every((row) => /\S[ ,]+\S/.test(row))
  if (areSpaced || (alone && /^[0-7.]{3,}(?:\/[0-7.]{3,}){2,}$/.test(text.trim()))) return rows
  return /\][ ,]*[[\]]/.test(text) ? text.split(/\][ ,]*(?=[[\]])/) : [text]
}

/** The lines that hold a letter, a digit or a dot. */
export function* linesOf(source: string, blank?: string): Generator<Line> {
  const plain = source.normalize('NFKC').replaceAll(INVISIBLE, '').replaceAll(/[−–—]/g, '-')
  const raws = plain.split(/\r\n|[\n\r\f\u2028\u2029]/).map((raw) => raw.slice(0, MAX_LENGTH))
  // Among single cells a # starts no comment, unless it is the first or the last but one.
  const isRow = (raw: string): boolean =>
    (blank === '#' || !/^\s*#|^[^#]* # \w$/.test(raw)) && HASHED_ROW.test(raw)
  const texts = raws.map((raw) =>
    raw.includes('#') && isRow(raw) ? raw : raw.replace(COMMENT, ''),
  )
  const hasContent = (text: string): boolean => /[\p{L}\p{N}.]/u.test(text)
  const alone = texts.findIndex(hasContent) === texts.findLastIndex(hasContent)
  const gap: string[] = []
  for (const [index, whole] of texts.entries()) {
    for (const text of unfolded(whole, alone && whole !== '')) {
      if (hasContent(text)) yield { ...toLine(text, index + 1, blank), gap: gap.splice(0) }
      else gap.push(whole === text ? (raws[index] ?? '') : '')
    }
  }
}

/** The colours that the rows use, in lower case. */
export function symbolsOf(rows: readonly Row[]): string[] {
  const cells = rows.flatMap((row) => row.cells).filter((cell) => !isBlank(cell))
  return [...new Set(cells.map((cell) => cell.toLowerCase()))]
}

/** The value that occurs most often; of equals, the first. */
export function commonest<T>(values: readonly T[]): T | undefined {
  const counts = new Map<T, number>()
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1)
  const most = Math.max(...counts.values())
  return values.find((value) => counts.get(value) === most)
}
