// Sorts the lines of a level file into fields and rows, however an editor or a spreadsheet saved them.
import { type Result, fail, ok } from '../../base/result.ts'
import { MAX_LEVEL_SIDE, readPlan } from '../../rules/level.ts'
import { type LevelField, type LevelProblem, quoted } from './problem.ts'

export interface FieldLine {
  readonly line: number
  readonly field: LevelField
  readonly value: string
}

export interface RowLine {
  readonly line: number
  readonly cells: readonly string[]
}

export interface LevelLines {
  readonly title?: string
  readonly fields: readonly FieldLine[]
  readonly rows: readonly RowLine[]
}

// oxlint-disable-next-line no-control-regex -- a terminal's colour codes start with Escape
const INVISIBLE = /\u001b\[[\d;]*m|[\u001a\u200b\u200e\u200f\u2060\ufeff]/g
const QUOTES = /["'“”‘’]/g
const FIELD =
  /^(?:[-*•] |[,;]+)?["“]?(name|title|moves?|colou?rs?|goals?|stars?)\b["”]?[\s:=,;]*(.*)$/i
const FIELD_BY_START: Readonly<Record<string, LevelField>> = {
  nam: 'name',
  tit: 'name',
  mov: 'moves',
  col: 'colours',
  goa: 'goals',
  sta: 'stars',
}
/** A comment, a Markdown fence or rule, a spreadsheet's empty row, or a label over the picture. */
const NOTHING = /^(?:"?#|\/\/|```|sep=.$|board[\s:,;]*$|[\s,;|"=_~]*$|\|[\s:]*---[\s:|-]*$)/i
/** Far more than a name keeps, and little enough for any pattern to be quick. */
const MAX_NAME_TEXT = 1000
const SEPARATOR = /[,;\t|]/

/** By a loop, as a pattern for a line's end takes the square of its length. */
function withoutPadding(text: string): string {
  let end = text.length
  while (end > 0 && /[\s,;|]/.test(text.charAt(end - 1))) end--
  return text.slice(0, end)
}

function plain(text: string): string {
  const [kept = ''] = text.normalize('NFKC').split(/#|\/\//, 1)
  return withoutPadding(kept.replaceAll(QUOTES, '').replaceAll(/[−–—]/g, '-')).trim()
}

function nameIn(whole: string): string {
  const text = whole.slice(0, MAX_NAME_TEXT)
  const [, inQuotes] = /^"((?:[^"]|"")*)"[\s,;"]*$/.exec(text) ?? []
  return inQuotes?.replaceAll('""', '"') ?? withoutPadding(text)
}

function fieldOf(text: string, line: number): FieldLine | null {
  const [, word = '', value = ''] = FIELD.exec(text.replace('：', ':')) ?? []
  const field = FIELD_BY_START[word.slice(0, 3).toLowerCase()]
  if (!field) return null
  return { line, field, value: field === 'name' ? nameIn(value) : plain(value).toLowerCase() }
}

function cellsOf(text: string): string[] {
  const row = plain(text).toLowerCase().replace(/^\|/, '').trim()
  if (SEPARATOR.test(row)) return row.split(SEPARATOR).flatMap((part) => part.trim().split(/\s+/))
  return /\s/.test(row) ? row.split(/\s+/) : (row.match(/[1-7][+!]|./gu) ?? [])
}

function textLines(source: string): { line: number; text: string }[] {
  return source
    .replaceAll(INVISIBLE, '')
    .split(/\r\r\n|\r\n|[\n\r\u2028\u2029]/)
    .map((text, index) => ({ line: index + 1, text: text.trim() }))
    .filter(({ text }) => !NOTHING.test(text))
}

export function fieldsIn(source: string): FieldLine[] {
  return textLines(source).flatMap(({ text, line }) => fieldOf(text, line) ?? [])
}

const isHoles = ({ cells }: RowLine): boolean => cells.every((cell) => /^-+$/.test(cell))

/** A misspelt field is a mistake to name, not a title to pass over. */
function isMisspelt(text: string): boolean {
  return (
    /^\S+\s*[:=]/.test(text) ||
    (text.slice(0, 3).toLowerCase() in FIELD_BY_START && /\d/.test(text))
  )
}

/** A spreadsheet's picture may have empty columns beside it, or in it. */
function withoutEmptyColumns(rows: readonly RowLine[]): RowLine[] {
  const used = (col: number): boolean => rows.some(({ cells }) => cells[col])
  return rows.map(({ line, cells }) => ({ line, cells: cells.filter((_, col) => used(col)) }))
}

export function sortLines(source: string): Result<LevelLines, LevelProblem> {
  const lines = textLines(source)
  const fields: FieldLine[] = []
  const rows: RowLine[] = []
  let title: string | undefined
  for (const [turn, { text, line }] of lines.entries()) {
    const field = fieldOf(text, line)
    const cells = field ? [] : cellsOf(text)
    const next = lines[turn + 1]
    const known = cells.filter(readPlan).length
    const rowLike = known * 2 >= cells.filter(Boolean).length
    const alone = next !== undefined && (next.line > line + 1 || fieldOf(next.text, 0) !== null)
    const first = fields.length + rows.length === 0
    if (field) fields.push(field)
    else if (isHoles({ line, cells })) {
      // Above the board it is a rule, or holes that change nothing.
      if (rows.length > 0) rows.push({ line, cells })
    } else if (first && known < cells.length && !isMisspelt(text) && (alone || !rowLike))
      title ??= nameIn(text)
    else if (rowLike && !isMisspelt(text)) rows.push({ line, cells })
    else if (rows.at(-1)?.line === line - 1 && rows.at(-1)?.cells.length === cells.length)
      rows.push({ line, cells })
    else return fail({ cause: 'unknown-line', line, text: quoted(text) })
    if (rows.length > MAX_LEVEL_SIDE && !field && !isHoles({ line, cells })) break
  }
  const picture = rows.slice(0, rows.findLastIndex((row) => !isHoles(row)) + 1)
  return ok({ title, fields, rows: withoutEmptyColumns(picture) })
}
