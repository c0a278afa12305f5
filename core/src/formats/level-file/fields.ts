// The lines of a level file that are not its picture: name, moves, colours, goals and stars.
import { readPlan } from '../../rules/level.ts'
import { goalTexts, readGoal } from './goals.ts'
import { LEVEL_FIELDS, type LevelField } from './problem.ts'
import { type TextLine, cellsOf, plain, withoutPadding } from './text-lines.ts'

export interface FieldLine {
  readonly line: number
  readonly field: LevelField
  readonly value: string
}

const FIELD =
  /^(?:[-*•] |[,;]+)?["“]?(name(?! of )|title|moves?(?: limit)?|colou?rs?|goals?|stars?)\b["”]?([\s:=,;]*)(.*)$/i
const COUNTED = /^(\d+) (moves|colou?rs)$/i
const LISTED = /^[-*•] (.*)$/
const FIELD_BY_START: Readonly<Record<string, LevelField>> = {
  nam: 'name',
  tit: 'name',
  mov: 'moves',
  col: 'colours',
  goa: 'goals',
  sta: 'stars',
}
/** Far more than a name keeps, and little enough for any pattern to be quick. */
const MAX_NAME_TEXT = 1000

/** What the reader would drop or change in a name, or take for a Markdown fence. Between quotes it can be written as `\u{200f}`. */
const FRAGILE = /[\u200b\u200e\u200f\u2060\ufeff\uff1a]|`(?=``)|\\(?=u\{)/g
const ESCAPED = /\\u\{(200[bef]|2060|feff|ff1a|60|5c)\}/g

export function quotedName(name: string): string {
  const escaped = name.replaceAll(FRAGILE, (each) => `\\u{${each.charCodeAt(0).toString(16)}}`)
  return `"${escaped.replaceAll('"', '""')}"`
}

export function nameIn(whole: string): string {
  const text = whole.slice(0, MAX_NAME_TEXT)
  const [, inQuotes] = /^"((?:[^"]|"")*)"[\s,;"]*$/.exec(text) ?? []
  if (inQuotes === undefined) return withoutPadding(text)
  return inQuotes
    .replaceAll('""', '"')
    .replaceAll(ESCAPED, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
}

const hasGoal = (value: string): boolean => goalTexts(value).some(readGoal)

function fieldOf({ text, line }: TextLine, isFirst: boolean): FieldLine | null {
  const written = text.replace('：', ':').replace(COUNTED, '$2 $1')
  const [, word = '', mark = '', rest = ''] = FIELD.exec(written) ?? []
  const field = FIELD_BY_START[word.slice(0, 3).toLowerCase()]
  if (!field) return null
  if (field === 'name') return { line, field, value: nameIn(rest) }
  const value = plain(rest).toLowerCase()
  // Such as "Star Garden".
  const isTitle = isFirst && /^ +$/.test(mark) && !/^\d/.test(value) && !hasGoal(value)
  return isTitle ? null : { line, field, value }
}

/** Goals may also be listed, one to a line, below their field. */
export function fieldsAmong(lines: readonly TextLine[]): FieldLine[] {
  const fields: FieldLine[] = []
  for (const [turn, each] of lines.entries()) {
    const last = fields.at(-1)
    const inList = last?.field === 'goals' && last.line === lines[turn - 1]?.line
    const value = plain(LISTED.exec(each.text)?.[1] ?? '').toLowerCase()
    const field = fieldOf(each, turn === 0)
    if (field) fields.push(field)
    else if (inList && /\p{L}{3}/u.test(value) && !cellsOf(value).every(readPlan))
      fields.push({ line: each.line, field: 'goals', value })
  }
  return fields
}

/** How many letters of a word the other has no match for. */
function spareLetters(word: string, other: string): number {
  return Array.from(other).reduce((left, letter) => left.replace(letter, ''), word).length
}

/** A misspelt field is a mistake to name, not a title to pass over. */
export function isMisspelt(text: string): boolean {
  const [, word = ''] = /^(\p{L}{3,20})[\s,;]+\d/u.exec(text.toLowerCase()) ?? []
  const isNear = (field: string): boolean =>
    spareLetters(word, field) <= 1 && spareLetters(field, word) <= 1
  return /^\S+\s*[:=]/.test(text) || [...LEVEL_FIELDS, 'colors'].some(isNear)
}
