// Sorts the lines of a level file into its title, its fields and the rows of its picture.
import { type Result, fail, ok } from '../../base/result.ts'
import { MAX_LEVEL_SIDE, readPlan } from '../../rules/level.ts'
import { commonest } from '../board-file/lines.ts'
import { type FieldLine, fieldsAmong, isMisspelt, nameIn } from './fields.ts'
import { type LevelProblem, quoted } from './problem.ts'
import { type TextLine, allLines, cellsOf, hasContent } from './text-lines.ts'

export interface RowLine extends TextLine {
  readonly cells: readonly string[]
}

export interface LevelLines {
  readonly title?: string
  readonly fields: readonly FieldLine[]
  readonly rows: readonly RowLine[]
  /** Comments, rules and empty lines. */
  readonly skipped: readonly TextLine[]
}

export function fieldsIn(source: string): FieldLine[] {
  return fieldsAmong(allLines(source).filter(hasContent))
}

/** The cells of each line that is none of these fields. */
export function cellsBeside(fields: readonly FieldLine[], source: string): string[][] {
  const taken = new Set(fields.map(({ line }) => line))
  const others = allLines(source).filter((each) => hasContent(each) && !taken.has(each.line))
  return others.map(({ text }) => cellsOf(text).filter(Boolean))
}

export function isHoles({ cells }: RowLine): boolean {
  return cells.every((cell) => /^-+$/.test(cell))
}

function isRowLike({ cells }: RowLine): boolean {
  return cells.filter(readPlan).length * 2 >= cells.filter(Boolean).length
}

/** A spreadsheet's picture may have empty columns beside it, or in it. */
function withoutEmptyColumns(rows: readonly RowLine[]): RowLine[] {
  const used = (col: number): boolean => rows.some(({ cells }) => cells[col])
  return rows.map((row) => ({ ...row, cells: row.cells.filter((_, col) => used(col)) }))
}

export function sortLines(source: string): Result<LevelLines, LevelProblem> {
  const all = allLines(source)
  const lines = all.filter(hasContent)
  const fields = fieldsAmong(lines)
  const taken = new Set(fields.map(({ line }) => line))
  const others = lines
    .filter(({ line }) => !taken.has(line))
    .map((each) => ({ ...each, cells: cellsOf(each.text) }))
  const width = commonest(others.filter(isRowLike).map(({ cells }) => cells.length))
  const rows: RowLine[] = []
  let title: string | undefined
  for (const [turn, row] of others.entries()) {
    const { text, line, cells } = row
    const last = rows.at(-1)
    const first = !last && line < (fields[0]?.line ?? Infinity)
    const alone = others[turn + 1]?.line !== line + 1
    const fitsPicture = cells.length === width && cells.includes('.')
    const isWords = !cells.every(readPlan) && !fitsPicture && (alone || !isRowLike(row))
    if (isHoles(row)) {
      // Above the board it is a rule, or holes that change nothing.
      if (last) rows.push(row)
    } else if (first && isWords && !isMisspelt(text)) title ??= nameIn(text)
    else if ((isRowLike(row) || fitsPicture) && !isMisspelt(text)) rows.push(row)
    else if (last?.line === line - 1 && last.cells.length === cells.length) rows.push(row)
    else return fail({ cause: 'unknown-line', line, text: quoted(text) })
    if (rows.length > MAX_LEVEL_SIDE && !isHoles(row)) break
  }
  const picture = rows.slice(0, rows.findLastIndex((row) => !isHoles(row)) + 1)
  const skipped = all.filter((each) => !hasContent(each))
  return ok({ title, fields, rows: withoutEmptyColumns(picture), skipped })
}
