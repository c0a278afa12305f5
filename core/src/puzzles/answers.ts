// The search's findings as plain data: made once, off the window's thread, and then only looked up.
import { boardToRows } from '../board/rows.ts'
import { isWon } from '../rules/goals.ts'
import type { State } from '../rules/mode.ts'
import type { Move } from '../rules/move.ts'
import { sideAhead } from '../rules/sides.ts'
import { type Puzzle, type PuzzlePosition, ownSide } from './puzzle.ts'

/** For every position that keeps the goal in reach, the first move of a shortest way on, or the reply. */
export type Answers = ReadonlyMap<string, Move>

/** Only with a limit does it matter how many moves led to a board. */
export function positionKey({ moves }: Puzzle, { board, played, duel }: PuzzlePosition): string {
  return [...boardToRows(board), moves ? played : '', duel?.sight, duel?.scores].join('/')
}

export function positionOf({ board, duel }: State, played: number): PuzzlePosition {
  if (!duel) return { board, played }
  const sight = duel.sight.map((gems) => gems.map(({ colour }) => colour).join(''))
  return { board, played, duel: { sight, scores: duel.scores } }
}

/** `undefined` if the goal is out of reach, or reached. */
export function answerAt(
  puzzle: Puzzle,
  answers: Answers,
  position: PuzzlePosition,
): Move | undefined {
  return answers.get(positionKey(puzzle, position))
}

export function meetsGoal(puzzle: Puzzle, state: State): boolean {
  return state.duel ? state.over && sideAhead(state.duel.scores) === ownSide(puzzle) : isWon(state)
}

export type MoveVerdict = 'solved' | 'right' | 'wrong'

/** Of the move that led to this settled state, which was the `played`th. */
export function judgeMove(
  puzzle: Puzzle,
  answers: Answers,
  state: State,
  played: number,
): MoveVerdict {
  if (meetsGoal(puzzle, state)) return 'solved'
  return answerAt(puzzle, answers, positionOf(state, played)) ? 'right' : 'wrong'
}
