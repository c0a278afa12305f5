export const BLANK = '.'
/** Several times the widest row, with quotes and padding. No more of a line is read. */
export const MAX_LINE_LENGTH = 2000

/** A line of the file that has something on it. */
export interface TextLine {
  /** Counted from 1. */
  readonly number: number
  /** Without a comment, but with its spaces as they were. */
  readonly raw: string
  /** The lines with nothing on them, or only a rule, that come just before it. */
  readonly gap: readonly string[]
  /** Without quotes or a comment. */
  readonly text: string
  /** As written. A spreadsheet's empty cell is `''`. */
  readonly cells: readonly string[]
  /** Its cells are written together, with nothing between them. */
  readonly packed: boolean
}

export type Kind = 'digits' | 'letters'

// oxlint-disable-next-line no-control-regex -- a terminal's colour codes start with Escape
const INVISIBLE = /\u001b\[[\d;]*m|[\u001a\u200b-\u200f\u2060\ufeff]/g
/** A Markdown fence counts as one. A spreadsheet's error, such as `#N/A`, is a bad cell instead. */
const COMMENT = /(?:```|#(?!N\/A|[A-Z/0]+[!?](?:[,;\t]|$))).*/
const QUOTES = /["'“”‘’]/g
const RULE_OR_NOTHING = /^[\s,;|"'=_+*~`:\u2500-\u257f-]*$/
const SEPARATOR = /[,;\t|]/
/** A number as a table library writes it: `3.0`, `3.`, `-1.0` or `3.00e+00`. */
const DECIMAL = /^(-1|\d)(?:\.0*|(?:\.0*)?e[+-]?0+)$/i

/** What programs write in a table's cell that has no value. */
const NO_VALUE = /^(?:-1|null|None|nil|NaN|nan|NA)$/
/** Single cells, together or apart, of which some may be `#`. */
const ROW_WITH_HASHES = /^\s*(?:[a-z\d#]+|[a-z\d#](?:[\s,;|]+[a-z\d#])+)[\s,;|]*$/i

/** The file's lines, with comments and whatever cannot be seen taken out. */
export function plainLines(text: string, blank?: string): string[] {
  const isRow = (line: string): boolean =>
    blank === '#' && line.length <= MAX_LINE_LENGTH && ROW_WITH_HASHES.test(line)
  return text
    .normalize('NFKC')
    .replaceAll(INVISIBLE, '')
    .replaceAll(/[−–—]/g, '-')
    .split(/\r\n|[\n\r\u2028\u2029]/)
    .map((line) => (isRow(line) ? line : line.replace(COMMENT, '')))
}

export function hasContent(text: string): boolean {
  return !RULE_OR_NOTHING.test(text)
}

/** `blank` is one more mark for an empty cell. */
export function toLine(raw: string, number: number, blank?: string): TextLine {
  const text = raw.replaceAll(QUOTES, '')
  const words = text.split(SEPARATOR).flatMap((field) => field.trim().split(/\s+/))
  const [first = '', second] = words.filter(Boolean)
  // Where a dash is an empty cell, `-1` is that and a tile.
  const joined = blank === '-' ? first : first.replaceAll('-1', BLANK)
  const loneCell = /^.$/u.test(joined) || (words.length > 1 && /^(-1|\d)\.0+$/.test(first))
  const packed = second === undefined && !loneCell
  const written = packed ? Array.from(joined) : words.map((word) => DECIMAL.exec(word)?.[1] ?? word)
  const cells = written.map((cell) =>
    NO_VALUE.test(cell) || cell.toLowerCase() === blank ? BLANK : cell,
  )
  return { number, raw, gap: [], text: text.trim(), cells, packed }
}

/** A row of a format that has no lines. */
export function rowOf(cells: readonly string[], index: number): TextLine {
  const text = cells.join(' ')
  return { number: index + 1, raw: text, gap: [], text, cells, packed: false }
}

export function isBlank(cell: string): boolean {
  return cell === BLANK || cell === ''
}

export function fits(cell: string, kind: Kind): boolean {
  return isBlank(cell) || (kind === 'digits' ? /^\d$/ : /^[a-z]$/i).test(cell)
}

export function filledCells(line: TextLine): string[] {
  return line.cells.filter(Boolean)
}

/** The value that occurs most often; of equals, the first. */
export function commonest<T>(values: readonly T[]): T | undefined {
  const counts = new Map<T, number>()
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1)
  const most = Math.max(...counts.values())
  return values.find((value) => counts.get(value) === most)
}

/** Whether most lines write their colours as digits or as letters. */
export function kindOf(lines: readonly TextLine[]): Kind {
  const votes = lines.flatMap(({ cells }): Kind[] => {
    const digits = cells.filter((cell) => /^\d$/.test(cell)).length
    const letters = cells.filter((cell) => /^[a-z]$/i.test(cell)).length
    return digits === letters ? [] : [digits > letters ? 'digits' : 'letters']
  })
  // The lowest lines count twice, because headings are above them.
  return commonest([...votes.slice(-2), ...votes].toReversed()) ?? 'digits'
}

/** The colours that the lines use, in lower case. */
export function symbolsOf(lines: readonly TextLine[]): Set<string> {
  return new Set(
    lines
      .flatMap(({ cells }) => cells.filter((cell) => !isBlank(cell)))
      .map((cell) => cell.toLowerCase()),
  )
}
