// A level file's lines and cells, however an editor or a spreadsheet saved them.

export interface TextLine {
  readonly line: number
  readonly text: string
}

// oxlint-disable-next-line no-control-regex -- a terminal's colour codes start with Escape
const INVISIBLE = /\u001b\[[\d;]*m|[\u001a\u200b\u200e\u200f\u2060\ufeff]/g
const QUOTES = /["'“”‘’]/g
/** A comment, a Markdown fence or rule, a spreadsheet's empty row, or a label over the picture. */
const NOTHING = /^(?:"?#|\/\/|```|sep=.$|board[\s:,;]*$|[\s,;|"=_~]*$|\|[\s:]*---[\s:|-]*$)/i
const SEPARATOR = /[,;\t|]/

/** By a loop, as a pattern for a line's end takes the square of its length. */
export function withoutPadding(text: string): string {
  let end = text.length
  while (end > 0 && /[\s,;|]/.test(text.charAt(end - 1))) end--
  return text.slice(0, end)
}

function tidy(text: string): string {
  return withoutPadding(text.replaceAll(QUOTES, '').replaceAll(/[−–—]/g, '-')).trim()
}

/** Without its comment, quotes or padding. */
export function plain(text: string): string {
  const [kept = ''] = text.normalize('NFKC').split(/#|\/\//, 1)
  return tidy(kept)
}

function split(text: string): string[] {
  const row = text.toLowerCase().replace(/^\|/, '').trim()
  if (SEPARATOR.test(row)) return row.split(SEPARATOR).flatMap((part) => part.trim().split(/\s+/))
  return /\s/.test(row) ? row.split(/\s+/) : (row.match(/[1-7][+!]|./gu) ?? [])
}

export function cellsOf(text: string): string[] {
  return split(plain(text))
}

/** As if a `#` began no comment. */
export function marksOf(text: string): string[] {
  return split(tidy(text.normalize('NFKC')))
}

/** Between cells that tabs part, a tab at the start is an empty cell and no indent. */
function unindented(text: string): string {
  const rest = text.trim()
  const tabs = /^\t*/.exec(text)?.[0].length ?? 0
  return /^\S{1,4}\t\S{0,4}\t/.test(rest) ? ','.repeat(tabs) + rest : rest
}

export function allLines(source: string): TextLine[] {
  return source
    .replaceAll(INVISIBLE, '')
    .split(/\r\r\n|\r\n|[\n\r\u2028\u2029]/)
    .map((text, index) => ({ line: index + 1, text: unindented(text) }))
}

export function hasContent({ text }: TextLine): boolean {
  return !NOTHING.test(text)
}
