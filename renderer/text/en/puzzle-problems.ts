import type { PuzzleProblem } from 'gemfall-core/internal/puzzles'

export const puzzleProblems: Record<PuzzleProblem, string> = {
  'bad-code': 'That is not a puzzle’s code. One looks like P-7K2M-9QXD.',
  'code-typo': 'That puzzle code has a typo: a character is wrong, missing or out of place.',
  'unknown-puzzle': 'Can’t find that puzzle. The code is mistyped, or from a newer Gemfall.',
  unsolvable: 'Gemfall can’t find a sure way to solve the puzzle in that code.',
}
