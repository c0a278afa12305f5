// What would read as a good picture, but hardly as the one that was drawn.
import { readPlan } from '../../rules/level.ts'
import { blitz } from '../../rules/modes/blitz.ts'
import { type LevelLines, type RowLine, isHoles } from './lines.ts'
import type { LevelProblem } from './problem.ts'
import { type TextLine, marksOf } from './text-lines.ts'

/** What people draw for a wall, and we take for a comment or a rule. */
const WALL = /^[#_=~]$/
const RULE = /^[\s_=~]+$/
/** Fewer digits in a row may rise by chance. */
const LEAST_LABELS = 4
/** After a row, this says that digits which rise are meant. */
export const NO_LABELS = '# gems'

function wallIn({ line, text }: TextLine): LevelProblem | null {
  const marks = marksOf(text)
  const wall = marks.find((mark) => WALL.test(mark))
  const isRow = marks.every((mark) => WALL.test(mark) || readPlan(mark))
  return wall && isRow ? { cause: 'bad-cell', line, text: wall } : null
}

function lostRow({ rows, fields, skipped }: LevelLines): LevelProblem | null {
  const [top, bottom] = [rows[0], rows.at(-1)]
  const from = fields.findLast(({ line }) => line < (top?.line ?? 0))?.line ?? 0
  const to = fields.find(({ line }) => line > (bottom?.line ?? Infinity))?.line ?? Infinity
  const inPlace = ({ line, text }: TextLine): boolean => {
    if (!top || !bottom) return text.includes('.')
    const near = RULE.test(text) ? line > top.line && line < bottom.line : line > from && line < to
    return near && marksOf(text).length === marksOf(top.text).length
  }
  // After a row, "# 3" is a comment.
  const cut = rows.filter(({ text }) => /#(?:\W*$|.*[.#])/.test(text))
  const suspects = [...cut, ...skipped.filter(inPlace)].sort((a, b) => a.line - b.line)
  return suspects.flatMap((each) => wallIn(each) ?? [])[0] ?? null
}

/** A field or a rule parts two pictures, and so does one gap with a whole board on either side. */
function secondPicture({ rows, fields, skipped }: LevelLines): LevelProblem | null {
  const isPacked = ({ text }: RowLine): boolean => !/[\s,;|]/.test(text)
  const rules = [
    ...fields,
    ...skipped.filter(({ text }) => RULE.test(text)),
    ...(rows.every(isPacked) ? [] : rows.filter((row) => isHoles(row) && isPacked(row))),
  ].filter(({ line }) => line > (rows[0]?.line ?? 0))
  const firstRule = rules.reduce((first, { line }) => Math.min(first, line), Infinity)
  const parted = rows.find(({ line }) => line > firstRule)
  const empty = new Set(skipped.flatMap(({ line, text }) => (/^[,;]*$/.test(text) ? line : [])))
  const starts = rows.flatMap(({ line }, index) => (index > 0 && empty.has(line - 1) ? index : []))
  const heights = [...starts, rows.length].map((end, turn) => end - (starts[turn - 1] ?? 0))
  const areWhole = heights.every((height) => height >= blitz.limits.rows.min)
  const second = parted ?? (areWhole ? rows[starts[0] ?? -1] : undefined)
  return second ? { cause: 'second-board', line: second.line } : null
}

/** Whether the top row or the first column counts from 1, and no other cell has a digit. */
export function looksNumbered(rows: readonly (readonly string[])[]): boolean {
  const count = (cells: readonly string[]): boolean =>
    cells.length >= LEAST_LABELS && cells.every((cell, place) => cell === String(place + 1))
  const inside = rows.slice(1).flatMap((cells) => cells.slice(1))
  const side = rows.map((cells) => cells[0] ?? '')
  const isBare = !inside.some((cell) => /\d/.test(cell))
  return isBare && [rows[0] ?? [], side, side.toReversed()].some(count)
}

function labels({ rows }: LevelLines): LevelProblem | null {
  const [top] = rows
  if (!top || rows.some(({ text }) => /#\s*gems\b/i.test(text))) return null
  const isNumbered = looksNumbered(rows.map(({ cells }) => cells))
  return isNumbered ? { cause: 'numbered', line: top.line } : null
}

export function doubtAbout(lines: LevelLines): LevelProblem | null {
  return lostRow(lines) ?? secondPicture(lines) ?? labels(lines)
}
