import { seedFromText } from '../base/rng.ts'
import { type Board, COLOURS } from '../board/board.ts'
import { boardFromRows } from '../board/rows.ts'
import { type Deal, newDeal } from '../game/deal.ts'
import type { Goal } from '../rules/goals.ts'
import type { ModeId } from '../rules/modes/registry.ts'
import type { Move } from '../rules/move.ts'
import { type BySide, type Side, otherSide, sideToMove } from '../rules/sides.ts'

/** Those with no other side. Only these come in a Rush, or as a day's puzzle. */
export const SOLO_KINDS = ['clear', 'endgame', 'find'] as const
export const PUZZLE_KINDS = [...SOLO_KINDS, 'duel'] as const
export type PuzzleKind = (typeof PUZZLE_KINDS)[number]

/** The highest limit of moves that each kind may have. With 0, it has none. */
export const MOST_MOVES: Readonly<Record<PuzzleKind, number>> = {
  clear: 0,
  endgame: 0,
  find: 3,
  duel: 5,
}

/** Every duel puzzle has the first, so choosing that theme chooses the kind. */
export const DUEL_THEMES = ['duel', 'falls', 'blast', 'setup', 'deny', 'spoil', 'last'] as const
export const SOLO_THEMES = [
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
export const THEMES = [...SOLO_THEMES, ...DUEL_THEMES] as const
export type Theme = (typeof THEMES)[number]

/** To have the higher score when the swaps are used up. A draw is no win. */
export const WIN = { kind: 'win', count: 1 } as const
export type PuzzleGoal = Goal | typeof WIN

/** How a duel stands, besides its board. */
export interface Standing {
  /** Each column's gems to come as digits, the next one first. There are no others. */
  readonly sight: readonly string[]
  readonly scores: BySide<number>
}

/** A board in a puzzle, after so many moves. */
export interface PuzzlePosition {
  readonly board: Board
  readonly played: number
  readonly duel?: Standing
}

/** A position with one goal. No unseen gems fall and there is no clock, so nothing is luck. */
export interface Puzzle {
  readonly kind: PuzzleKind
  readonly mode: ModeId
  /** Top first, as `boardToRows` writes them. */
  readonly board: readonly string[]
  /** One that a single move meets: an empty board, one special made, one pair, a combo, or a win. */
  readonly goal: PuzzleGoal
  /** The limit of a `find`, or the swaps that a duel has left, of both sides. */
  readonly moves?: number
  readonly duel?: Standing
}

export interface RatedPuzzle extends Puzzle {
  readonly id: string
  /** An estimate from the search's figures: nobody's play went into it. */
  readonly rating: number
  readonly themes: readonly Theme[]
  /** One of the shortest, with a duel's replies. Any other way to the goal is as right. */
  readonly solution: readonly Move[]
}

export function isSolo({ duel }: Puzzle): boolean {
  return !duel
}

export function standingOf({ duel }: Pick<Puzzle, 'duel'>): Standing {
  if (!duel) throw new RangeError('this puzzle is not a duel')
  return duel
}

export function startOf({ board, duel }: Puzzle): PuzzlePosition {
  return { board: boardFromRows(board), played: 0, ...(duel && { duel }) }
}

/** In a duel, the solver has the side that is to move. */
export function ownSide({ moves = 0 }: Pick<Puzzle, 'moves'>): Side {
  return sideToMove(moves)
}

/** In a duel, whether the swap that follows so many is the solver's. */
export function isOwnSwap({ moves = 0 }: Pick<Puzzle, 'moves'>, played: number): boolean {
  return sideToMove(moves - played) === sideToMove(moves)
}

/** Whether the move that follows so many is made by the defence. */
export function isReply(puzzle: Puzzle, played: number): boolean {
  return !isSolo(puzzle) && !isOwnSwap(puzzle, played)
}

/** The solution without its replies: what a player enters. */
export function ownMoves(puzzle: RatedPuzzle): Move[] {
  return puzzle.solution.filter((_, played) => !isReply(puzzle, played))
}

/** A duel's scores as the solver has them. */
export function ownFirst(
  puzzle: Pick<Puzzle, 'moves'>,
  scores: BySide<number>,
): readonly [own: number, rivals: number] {
  const side = ownSide(puzzle)
  return [scores[side], scores[otherSide(side)]]
}

/** The puzzle as a game under the ordinary rules. */
export function puzzleDeal({ kind, mode, board, goal, moves, duel }: Puzzle): Deal {
  const { cols, rows } = boardFromRows(board)
  const options = {
    cols,
    rows,
    colours: COLOURS.length,
    seconds: null,
    moves,
    ...(kind === 'clear' && { specials: false }),
  }
  return {
    ...newDeal(mode, 0, options),
    board,
    refill: false,
    ...(goal.kind !== 'win' && { goals: [goal] }),
    ...(duel && { sight: duel.sight, headStart: duel.scores }),
  }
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
export function puzzleId({ kind, mode, board, goal, moves, duel }: Puzzle): string {
  const standing = duel ? [...duel.sight, ...duel.scores] : []
  const special = 'special' in goal ? goal.special : ''
  const hash = seedFromText(
    [kind, mode, goal.kind, special, goal.count, moves ?? 0, ...board, ...standing].join(' '),
  )
  // Crockford's base 32, as in game codes.
  return Array.from(
    { length: 6 },
    (_, place) => '0123456789abcdefghjkmnpqrstvwxyz'[(hash >>> (5 * place)) & 31],
  ).join('')
}
