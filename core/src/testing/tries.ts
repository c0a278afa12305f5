import { BANK } from '../bank/index.ts'
import {
  NO_PUZZLES,
  type PuzzleRecord,
  type PuzzleTry,
  newTry,
  withSteps,
} from '../progress/puzzle-tries.ts'

export const hour = (number: number) => new Date(Date.UTC(2026, 0, 1, number))

/** A try at that hour, passed unless `change` says otherwise. Each number has a puzzle of its own. */
export function tried(number: number, change: Partial<PuzzleTry> = {}): PuzzleTry {
  const start = newTry({
    id: `try-${String(number).padStart(6, '0')}`,
    name: 'Ada',
    at: hour(number).toISOString(),
    puzzle: BANK[(number * 37) % BANK.length]!,
    source: { kind: 'rated' },
  })
  return withSteps(start, { solved: true, ...change }, hour(number))
}

export const recordOf = (...tries: PuzzleTry[]): PuzzleRecord => ({ ...NO_PUZZLES, tries })
