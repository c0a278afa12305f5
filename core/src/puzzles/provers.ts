// How each kind of puzzle is searched: by trying its own moves, or against a defence.
import type { Rng } from '../base/rng.ts'
import type { Move } from '../rules/move.ts'
import { type Answers, positionKey } from './answers.ts'
import { appraiseDuel, duelAnswers, refuteDuel, solvesDuel } from './duel-puzzle.ts'
import { solvesSolo } from './players.ts'
import type { Puzzle, PuzzleKind, PuzzlePosition } from './puzzle.ts'
import { type Appraisal, appraiseSolo } from './rate.ts'
import { PuzzleSearch, type Refutation } from './search.ts'

interface Prover {
  answers(puzzle: Puzzle): Answers
  refute(puzzle: Puzzle, position: PuzzlePosition): Refutation
  appraise(puzzle: Puzzle): Appraisal | null
  solves(puzzle: Puzzle, patience: number, rng: Rng): boolean
}

function soloAnswers(puzzle: Puzzle): Answers {
  const search = new PuzzleSearch(puzzle)
  const answers = new Map<string, Move>()
  const visit = (position: PuzzlePosition): void => {
    const key = positionKey(puzzle, position)
    if (answers.has(key)) return
    const right = search.options(position).filter(({ distance }) => distance < Infinity)
    const [best] = right.toSorted((a, b) => a.distance - b.distance)
    if (best) answers.set(key, best.turn.move)
    for (const { turn, distance } of right)
      if (distance > 0) visit({ board: turn.board, played: position.played + 1 })
  }
  visit(search.start)
  return answers
}

const solo: Prover = {
  answers: soloAnswers,
  refute: (puzzle, position) => new PuzzleSearch(puzzle).refute(position),
  appraise: appraiseSolo,
  solves: solvesSolo,
}

const PROVERS: Readonly<Record<PuzzleKind, Prover>> = {
  clear: solo,
  endgame: solo,
  find: solo,
  duel: { answers: duelAnswers, refute: refuteDuel, appraise: appraiseDuel, solves: solvesDuel },
}

export function answersOf(puzzle: Puzzle): Answers {
  return PROVERS[puzzle.kind].answers(puzzle)
}

/** Of a position from which the goal is out of reach. */
export function refute(puzzle: Puzzle, position: PuzzlePosition): Refutation {
  return PROVERS[puzzle.kind].refute(puzzle, position)
}

/** Proves a puzzle and rates it; `null` if it has no solution, or is too large to search. */
export function appraise(puzzle: Puzzle): Appraisal | null {
  return PROVERS[puzzle.kind].appraise(puzzle)
}

/** Whether a simulated player solves it with no wrong move. */
export function solves(puzzle: Puzzle, patience: number, rng: Rng): boolean {
  return PROVERS[puzzle.kind].solves(puzzle, patience, rng)
}
