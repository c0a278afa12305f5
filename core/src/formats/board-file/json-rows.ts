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
export function jsonRows(text: string, limit: number): Result<TextLine[], BoardProblem> | null {
  const start = text.search(JSON_START)
  if (start < 0) return null
  const json = text.slice(start)
  const lineAt = (index: number): number => text.slice(0, start + index).split('\n').length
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
