import type { Rng } from '../base/rng.ts'
import { solves } from '../puzzles/provers.ts'
import type { RatedPuzzle } from '../puzzles/puzzle.ts'
import { nextPuzzle } from './puzzle-choice.ts'
import { type PuzzleRecord, enterTry, noPuzzles } from './puzzle-record.ts'

/** The moves that each of five simulated players imagines before a move. The weakest comes first. */
export const PATIENCES = [0, 6, 25, 100, 400] as const

const DAY = '2026-01-01T00:00:00Z'

/** What a simulated player makes of so many rated puzzles, each chosen as for anyone. */
export function career(
  bank: readonly RatedPuzzle[],
  patience: number,
  length: number,
  rng: Rng,
): PuzzleRecord {
  const record = noPuzzles()
  for (let count = 0; count < length; count++) {
    const puzzle = nextPuzzle(bank, record, {}, rng)
    if (!puzzle) break
    enterTry(record, {
      id: String(count),
      name: '',
      owner: '',
      order: count,
      opened: count,
      puzzle,
      source: { kind: 'rated' },
      open: false,
      moved: true,
      result: solves(puzzle, patience, rng) ? 'passed' : 'failed',
      at: DAY,
      decidedAt: DAY,
    })
  }
  return record
}
