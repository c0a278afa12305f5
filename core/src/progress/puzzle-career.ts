import type { Rng } from '../base/rng.ts'
import { solves } from '../puzzles/players.ts'
import type { RatedPuzzle } from '../puzzles/puzzle.ts'
import { nextPuzzle } from './puzzle-choice.ts'
import { NO_PUZZLES, type PuzzleRecord, newTry } from './puzzle-tries.ts'

/** The moves that each of five simulated players imagines before a move. The weakest comes first. */
export const PATIENCES = [0, 6, 25, 100, 400] as const

/** What a simulated player makes of so many rated puzzles, each chosen as for anyone. */
export function career(
  bank: readonly RatedPuzzle[],
  patience: number,
  length: number,
  rng: Rng,
): PuzzleRecord {
  let record = NO_PUZZLES
  for (let count = 0; count < length; count++) {
    const puzzle = nextPuzzle(bank, record, {}, rng)
    if (!puzzle) break
    const id = String(count).padStart(8, '0')
    const opened = newTry({
      id,
      name: '',
      at: '2026-01-01T00:00:00Z',
      puzzle,
      source: { kind: 'rated' },
    })
    const solved = solves(puzzle, patience, rng)
    record = {
      ...record,
      tries: [...record.tries, { ...opened, solved, mistakes: Number(!solved) }],
    }
  }
  return record
}
