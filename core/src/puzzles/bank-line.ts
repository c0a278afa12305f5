// One puzzle of the bank as a line of text, which takes a third of the room of JSON.
import { SPECIALS } from '../board/board.ts'
import type { Goal } from '../rules/goals.ts'
import { isModeId } from '../rules/modes/registry.ts'
import { moveName, parseMove } from '../rules/move.ts'
import { type PuzzleKind, type RatedPuzzle, THEMES } from './puzzle.ts'

function goalName(goal: Goal): string {
  if (goal.kind === 'make') return goal.special
  return goal.kind === 'combo' ? `${goal.count}` : goal.kind
}

function readGoal(name: string): Goal {
  const special = SPECIALS.find((each) => each === name)
  if (special) return { kind: 'make', special, count: 1 }
  return name === 'clear' || name === 'pair'
    ? { kind: name, count: 1 }
    : { kind: 'combo', count: Number(name) }
}

export function toBankLine({
  id,
  rating,
  mode,
  goal,
  themes,
  board,
  solution,
}: RatedPuzzle): string {
  const moves = solution.map((move) => moveName(move).replace(' ', ''))
  return [id, rating, mode, goalName(goal), themes.join(), board.join('/'), moves.join()].join(' ')
}

export function fromBankLine(kind: PuzzleKind, line: string): RatedPuzzle {
  const [id = '', rating, mode, goal = '', themes = '', board = '', moves = ''] = line.split(' ')
  if (!isModeId(mode)) throw new RangeError(`puzzle ${id} has no mode`)
  const solution = moves.split(',').flatMap((name) => parseMove(name) ?? [])
  return {
    kind,
    mode,
    board: board.split('/'),
    goal: readGoal(goal),
    ...(kind === 'find' && { moves: solution.length }),
    id,
    rating: Number(rating),
    themes: THEMES.filter((theme) => themes.split(',').includes(theme)),
    solution,
  }
}
