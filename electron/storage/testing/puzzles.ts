import { BANK } from 'gemfall-core/internal/bank'
import { type PuzzleTry, type Rush, localDate, newTry } from 'gemfall-core/internal/progress'
import { type FoundMiss, type RatedPuzzle, isSolo } from 'gemfall-core/internal/puzzles'
import { playerIdFor } from '../kinds/schemas.ts'

const SOLO = BANK.filter(isSolo)

/** Numbered as the fixtures have them. */
export function puzzleAt(number: number): RatedPuzzle {
  const puzzle = SOLO[number % SOLO.length]
  if (!puzzle) throw new Error('The bank is empty')
  return puzzle
}

/** A rated try at the puzzle of that number, made now. */
export function tried(number: number, change: Partial<PuzzleTry> = {}): PuzzleTry {
  const { name = 'Ada', solved, shown, mistakes, hints } = change
  const at = new Date().toISOString()
  const label = { id: `try-${String(number).padStart(6, '0')}`, name, owner: playerIdFor(name), at }
  return {
    ...newTry({ ...label, puzzle: puzzleAt(number), source: { kind: 'rated' } }),
    ...((solved || shown || mistakes || hints) && {
      decidedAt: at,
      decidedOn: localDate(new Date(at)),
    }),
    ...change,
  }
}

export function rushed(number: number, change: Partial<Rush> = {}): Rush {
  const { name = 'Ada' } = change
  const label = { id: `rush-${String(number).padStart(6, '0')}`, name, owner: playerIdFor(name) }
  return {
    ...label,
    order: 0,
    at: new Date().toISOString(),
    solved: 4,
    mistakes: 3,
    puzzles: [],
    ...change,
  }
}

export function missesAt(...numbers: number[]): FoundMiss[] {
  return numbers
    .map(puzzleAt)
    .flatMap((puzzle) => puzzle.solution.slice(0, 1).map((played) => ({ puzzle, move: 1, played })))
}
