import type { PuzzleProblem } from 'gemfall-core/internal/puzzles'

export const puzzleProblems: Record<PuzzleProblem, string> = {
  'bad-code': 'That is not a puzzle’s code. One looks like P-7K2M-9QXD.',
  'code-typo': 'That puzzle code has a slip in it: a character is wrong, missing or out of place.',
  'unknown-puzzle': 'This Gemfall has no such puzzle. It is mistyped, or from a newer version.',
  unsolvable: 'That code holds a position with no solution that can be proved.',
}
