import { seedFromText } from '../base/rng.ts'
import { COLOURS } from '../board/board.ts'
import { boardFromRows } from '../board/rows.ts'
import { type Deal, newDeal } from '../game/deal.ts'
import type { Goal } from '../rules/goals.ts'
import type { ModeId } from '../rules/modes/registry.ts'
import type { Move } from '../rules/move.ts'

export const PUZZLE_KINDS = ['clear', 'endgame', 'find'] as const
export type PuzzleKind = (typeof PUZZLE_KINDS)[number]

export const THEMES = [
  'cascade',
  'double',
  'quiet',
  'apart',
  'join',
  'column',
  'diagonal',
  'line',
  'bomb',
  'wild',
  'pair',
  'chain',
  'order',
] as const
export type Theme = (typeof THEMES)[number]

/** A position with one goal. No new gems fall and there is no clock, so nothing is luck. */
export interface Puzzle {
  readonly kind: PuzzleKind
  readonly mode: ModeId
  /** Top first, as `boardToRows` writes them. */
  readonly board: readonly string[]
  /** One that a single move meets: an empty board, one special made, one pair, or a combo. */
  readonly goal: Goal
  /** Only a `find` has a limit. */
  readonly moves?: number
}

export interface RatedPuzzle extends Puzzle {
  readonly id: string
  /** An estimate from the search's figures: nobody's play went into it. */
  readonly rating: number
  readonly themes: readonly Theme[]
  /** One of the shortest. Any other way to the goal is as right. */
  readonly solution: readonly Move[]
}

/** The puzzle as a game under the ordinary rules. */
export function puzzleDeal({ kind, mode, board, goal, moves }: Puzzle): Deal {
  const { cols, rows } = boardFromRows(board)
  const options = {
    cols,
    rows,
    colours: COLOURS.length,
    seconds: null,
    moves,
    ...(kind === 'clear' && { specials: false }),
  }
  return { ...newDeal(mode, 0, options), board, refill: false, goals: [goal] }
}

/** The same for a board, its mirror image, and either in other colours. */
export function shapeOf(rows: readonly string[]): string {
  const cells = rows.map((row) => row.match(/\d[+!]?|\S/g) ?? [])
  const forms = [cells, cells.map((row) => row.toReversed())].map((form) => {
    const seen: string[] = []
    const renamed = (digit: string): string => {
      if (!seen.includes(digit)) seen.push(digit)
      return String(seen.indexOf(digit) + 1)
    }
    return form
      .map((row) => row.join(''))
      .join('/')
      .replaceAll(/\d/g, renamed)
  })
  return forms.toSorted()[0] ?? ''
}

/** Six letters and digits that follow from the puzzle alone. Stored tries hold it: never change it. */
export function puzzleId({ kind, mode, board, goal, moves }: Puzzle): string {
  const special = 'special' in goal ? goal.special : ''
  const hash = seedFromText(
    [kind, mode, goal.kind, special, goal.count, moves ?? 0, ...board].join(' '),
  )
  // Crockford's base 32, as in game codes.
  return Array.from(
    { length: 6 },
    (_, place) => '0123456789abcdefghjkmnpqrstvwxyz'[(hash >>> (5 * place)) & 31],
  ).join('')
}
