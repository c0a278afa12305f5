import { cleanName } from '../../game/name.ts'
import { marksOfRows } from '../../rules/level.ts'
import { type StarMarks, isBySpare } from '../../rules/stars.ts'
import { NO_LABELS, looksNumbered } from './doubts.ts'
import { quotedName } from './fields.ts'
import { goalText } from './goals.ts'
import { type LevelDraft, hasCell, tidyLevel } from './level-file.ts'
import { fieldsIn } from './lines.ts'

function nameLine(name: string): string {
  const bare = `name: ${name}`
  const isSafe = fieldsIn(bare)[0]?.value === name && !name.includes('```')
  return isSafe ? bare : `name: ${quotedName(name)}`
}

export function starsText(marks: StarMarks): string {
  const [second, third] = marks
  if (isBySpare(marks)) return `${second} and ${third} moves to spare`
  // "50 100" could be one number.
  return `${second}${second < 100 ? ' and ' : ' '}${third}`
}

function picture(rows: readonly string[]): string[] {
  const marks = marksOfRows(rows)
  const width = Math.max(...marks.flat().map((mark) => mark.length))
  const lines = marks.map((row) => row.map((mark) => mark.padEnd(width)).join(' '))
  const [top, bottom] = [marks.findIndex(hasCell), marks.findLastIndex(hasCell)]
  const isDoubted = looksNumbered(marks.slice(top, bottom + 1))
  return lines.map((line, row) =>
    isDoubted && row === top ? `${line}  ${NO_LABELS}` : line.trimEnd(),
  )
}

/** `readLevelFile` gives back the tidy draft, less any place in the journey or the calendar. */
export function writeLevelFile(draft: LevelDraft): string {
  const { level, moves, colours, goals } = tidyLevel(draft)
  const { stars } = level
  return [
    nameLine(cleanName(level.name)),
    `moves: ${moves}`,
    `colours: ${colours}`,
    `goals: ${goals.map(goalText).join(', ')}`,
    ...(stars ? [`stars: ${starsText(stars)}`] : []),
    '',
    ...picture(level.rows),
    '',
  ].join('\n')
}
