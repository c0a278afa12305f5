import { type Result, fail, ok } from '../../base/result.ts'
import { BLANK, type TextLine, toLine } from './lines.ts'
import type { BoardProblem } from './problem.ts'

const JSON_START = /^[ \t]*(?:\{\s*["}]|\[\s*(?:[["'\]]|(?:-?\d+|null|None)\s*[,\]]))/m
const ARRAY_ROW = /\[([^[\]]*)\]/g
const STRING_ROW = /["']([^"'\n]*)["']/g

/**
 * The rows of a JSON array, or `null` if the text holds none. They are picked out of the text, not
 * parsed, so that each keeps its line number. Reads no more than `limit` rows.
 */
export function jsonRows(
  text: string,
  limit: number,
  linesBefore = 0,
): Result<TextLine[], BoardProblem> | null {
  const start = text.search(JSON_START)
  if (start < 0) return null
  const json = text.slice(start)
  const lineAt = (index: number): number =>
    linesBefore + text.slice(0, start + index).split('\n').length
  const flat = json.indexOf('[') === json.lastIndexOf('[')
  const pattern = flat && /["']/.test(json) ? STRING_ROW : ARRAY_ROW

  const rows: TextLine[] = []
  for (const { 1: row = '', index } of json.matchAll(pattern)) {
    rows.push(toLine(row.replaceAll('null', BLANK).replaceAll(/\s+/g, ' '), lineAt(index)))
    if (rows.length === limit) return ok(rows)
  }
  const between = json.replaceAll(pattern, '').replaceAll(/[\s,]/g, '')
  if (between === '[]' || between === '') return ok(rows)
  return fail({ cause: 'broken-json', line: lineAt(between === '[' ? json.trimEnd().length : 0) })
}

export interface ArrayPart {
  readonly text: string
  readonly linesBefore: number
}

/** The runs of lines in brackets that titles or empty lines keep apart, and whole tables. */
export function arrayParts(lines: readonly string[]): ArrayPart[] {
  const parts: { lines: string[]; linesBefore: number }[] = []
  let depth = 0
  let open = false
  for (const [index, line] of lines.entries()) {
    if (depth <= 0 && !/^\s*[[\]]/.test(line)) {
      open = false
      continue
    }
    if (!open || (depth <= 0 && /^\s*\[\s*\[/.test(line)))
      parts.push({ lines: [], linesBefore: index })
    open = true
    parts.at(-1)?.lines.push(line)
    depth += line.split('[').length - line.split(']').length
  }
  return parts.map(({ lines: own, linesBefore }) => ({ text: own.join('\n'), linesBefore }))
}
