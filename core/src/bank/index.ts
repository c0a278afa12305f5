// A floor of its own, so that the puzzles are loaded only by what imports this.
import { fromBankLine } from '../puzzles/bank-line.ts'
import { PUZZLE_KINDS, type RatedPuzzle } from '../puzzles/puzzle.ts'
import { CLEAR } from './clear.ts'
import { DUEL } from './duel.ts'
import { ENDGAME } from './endgame.ts'
import { FIND } from './find.ts'

const LINES = { clear: CLEAR, endgame: ENDGAME, find: FIND, duel: DUEL }

/** Easiest first. */
export const BANK: readonly RatedPuzzle[] = PUZZLE_KINDS.flatMap((kind) =>
  LINES[kind]
    .trim()
    .split('\n')
    .map((line) => fromBankLine(kind, line)),
).toSorted((a, b) => a.rating - b.rating)
