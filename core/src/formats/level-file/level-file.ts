import type { Board } from '../../board/board.ts'
import type { Size } from '../../board/cell.ts'
import { countObstacles } from '../../board/terrain.ts'
import { type Deal, newDeal } from '../../game/deal.ts'
import { withGentleMoves } from '../../game/gentle.ts'
import { reseeded } from '../../game/kinds.ts'
import type { Goal } from '../../rules/goals.ts'
import { type Level, marksOfRows } from '../../rules/level.ts'
import { plannedBoard } from '../../rules/match/layout.ts'
import { blitz } from '../../rules/modes/blitz.ts'
import type { Range } from '../../rules/options.ts'

export const LEVEL_MOVES: Range = { min: 1, max: 200 }

/** All that a level file says: a deal, but for its seed. */
export interface LevelFile {
  readonly level: Level
  readonly moves: number
  readonly colours: number
  readonly goals: readonly Goal[]
}

/** A level as it is written, which may leave its stars to the bots. In the workshop it may have mistakes. */
export interface LevelDraft extends Omit<LevelFile, 'level'> {
  readonly level: Omit<Level, 'stars'> & Partial<Pick<Level, 'stars'>>
}

export function starred(draft: LevelDraft, stars: Level['stars']): LevelFile {
  return { ...draft, level: { ...draft.level, stars } }
}

export function sizeOfRows(rows: readonly string[]): Size {
  return { cols: rows[0]?.split(' ').length ?? 0, rows: rows.length }
}

/** With a blank wherever the seed is to deal a gem. */
export function draftBoard({ level }: Pick<LevelDraft, 'level'>): Board {
  const board = plannedBoard(level, sizeOfRows(level.rows))
  if (!board) throw new RangeError('these are not the rows of a level')
  return board
}

export const hasCell = (marks: readonly string[]): boolean => marks.some((mark) => mark !== '-')

function padded<T>(items: readonly T[], least: number, filler: T): { all: T[]; before: number } {
  const before = Math.floor(Math.max(0, least - items.length) / 2)
  const length = Math.max(least, items.length)
  return { all: Array.from({ length }, (_, index) => items[index - before] ?? filler), before }
}

/** A shape smaller than Blitz's smallest board is set among holes, so many to its left and above it. */
export function amongHoles(marks: readonly (readonly string[])[]): {
  rows: string[]
  left: number
  above: number
} {
  const across = (cells: readonly string[]) => padded(cells, blitz.limits.cols.min, '-')
  const { all: holes, before: left } = across((marks[0] ?? []).map(() => '-'))
  const written = marks.map((cells) => across(cells).all.join(' '))
  const { all: rows, before: above } = padded(written, blitz.limits.rows.min, holes.join(' '))
  return { rows, left, above }
}

/** Each goal to remove counts what is on the board. */
export function countedGoals(goals: readonly Goal[], board: Board): Goal[] {
  return goals.map((goal) =>
    goal.kind === 'remove' ? { ...goal, count: countObstacles(board, goal.obstacle) } : goal,
  )
}

/**
 * As its file would read: with no spare rows of holes above or below, each cell in its shortest
 * mark, and each goal to remove counting what is there. This is the one to play, measure or send.
 */
export function tidyLevel(draft: LevelDraft): LevelDraft {
  const marks = marksOfRows(draft.level.rows)
  const { rows } = amongHoles(
    marks.slice(marks.findIndex(hasCell), marks.findLastIndex(hasCell) + 1),
  )
  const level = { ...draft.level, rows: marks.some(hasCell) ? rows : draft.level.rows }
  return { ...draft, level, goals: countedGoals(draft.goals, draftBoard({ level })) }
}

export function dealWithSeed({ level, moves, colours, goals }: LevelFile, seed: number): Deal {
  return { ...newDeal('blitz', seed, { ...sizeOfRows(level.rows), colours, moves }), level, goals }
}

/** One try at a level: on this seed, or on the next that deals it with a move. */
export function levelDeal(file: LevelFile, seed: number): Deal {
  return reseeded(dealWithSeed(file, 0), seed)
}

/** The level that a deal carries, to be dealt anew; `null` if it is none. */
export function levelOf(deal: Deal): LevelFile | null {
  const { level, goals, options } = withGentleMoves(deal, false)
  const { moves, colours } = options
  return level && goals && moves !== undefined ? { level, moves, colours, goals } : null
}
