export const BLANK = '.'

/** A line of the file that has something on it. */
export interface TextLine {
  /** Counted from 1. */
  readonly number: number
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
const COMMENT = /(?:```|#(?!N\/A|[A-Z/0]+[!?](?:[,;\t]|$))).*/gm
const QUOTES = /["'“”‘’]/g
const RULE_OR_NOTHING = /^[\s,;|"'=_+*~`:\u2500-\u257f-]*$/
const SEPARATOR = /[,;\t|]/
/** A number as a table library writes it: `3.0`, `3.` or `-1.0`. */
const DECIMAL = /^(-1|\d)\.0*$/

/** The file's lines, with comments and whatever cannot be seen taken out. */
export function plainLines(text: string): string[] {
  return text
    .normalize('NFKC')
    .replaceAll(INVISIBLE, '')
    .replaceAll(/[−–]/g, '-')
    .replaceAll(COMMENT, '')
    .split(/\r\n|[\n\r\u2028\u2029]/)
}

export function hasContent(text: string): boolean {
  return !RULE_OR_NOTHING.test(text)
}

function plainCell(word: string): string {
  const cell = DECIMAL.exec(word)?.[1] ?? word
  return cell === '-1' ? BLANK : cell
}

export function toLine(source: string, number: number): TextLine {
  const text = source.replaceAll(QUOTES, '')
  const words = text.split(SEPARATOR).flatMap((field) => field.trim().split(/\s+/))
  const [first = '', second] = words.filter(Boolean)
  const loneCell = /^(-1|.)$/u.test(first) || (words.length > 1 && /^(-1|\d)\.0+$/.test(first))
  const packed = second === undefined && !loneCell
  const cells = packed ? Array.from(first.replaceAll('-1', BLANK)) : words.map(plainCell)
  return { number, text: text.trim(), cells, packed }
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
