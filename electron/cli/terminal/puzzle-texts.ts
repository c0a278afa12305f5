import { COLOUR_NAMES, cellName } from 'gemfall-core/internal/board'
import type { Rating } from 'gemfall-core/internal/progress'
import type { Puzzle, PuzzleKind, Refutation } from 'gemfall-core/internal/puzzles'
import { moveName } from 'gemfall-core/internal/rules'
import { plural } from '../output.ts'

export const PUZZLE_ADVICE: Readonly<Record<PuzzleKind, string>> = {
  clear: 'No new gems fall, and no specials are made.',
  endgame: 'Empty columns close, and no new gems come.',
  find: 'No new gems fall.',
}

export const PUZZLE_COMMANDS = [
  '  hint      where to look; a second time, the move',
  '  solution  play it to the end',
  '  board     show the board again',
  '  exit      leave; the puzzle waits for you',
  'A wrong move, a hint or the solution makes the try a miss.',
]

export function describeGoal({ goal, moves }: Puzzle): string {
  const limit = moves ? ` in ${plural(moves, 'swap')}` : ''
  if (goal.kind === 'make') return `Make a ${goal.special}${limit}`
  if (goal.kind === 'pair') return `Set off a pair${limit}`
  return goal.kind === 'combo' ? `Reach a chain of ${goal.count}${limit}` : 'Empty the board'
}

/** The question mark is that of a rating which has not settled. */
export function describeRating({ rating, provisional }: Rating): string {
  return `${Math.round(rating)}${provisional ? '?' : ''}`
}

export function describeRefutation(
  { reason, line, cells, colour }: Refutation,
  movesLeft: number,
): string {
  if (reason === 'out-of-moves') return 'That was the last swap, and it missed the goal.'
  if (reason === 'no-way')
    return `From there, the goal cannot be reached in ${plural(movesLeft, 'swap')}.`
  const after =
    line.length > 0 ? `Even the best play from there (${line.map(moveName).join(', ')})` : 'That'
  const left = colour
    ? `strands ${plural(cells.length, `${COLOUR_NAMES[colour - 1]} gem`)} (${colour}) on ${cells.map(cellName).join(' and ')}: too few to clear`
    : `leaves ${plural(cells.length, 'gem')} and no move`
  return `${after} ${left}.`
}
