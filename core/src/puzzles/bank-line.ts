// One puzzle of the bank as a line of text, which takes a third of the room of JSON.
import { SPECIALS } from '../board/board.ts'
import { isModeId } from '../rules/modes/registry.ts'
import { moveName, parseMove } from '../rules/move.ts'
import {
  MOST_MOVES,
  type PuzzleGoal,
  type PuzzleKind,
  type RatedPuzzle,
  type Standing,
  THEMES,
} from './puzzle.ts'

function goalName(goal: PuzzleGoal): string {
  if (goal.kind === 'make') return goal.special
  return goal.kind === 'combo' ? `${goal.count}` : goal.kind
}

function readGoal(name: string): PuzzleGoal {
  const special = SPECIALS.find((each) => each === name)
  if (special) return { kind: 'make', special, count: 1 }
  return name === 'clear' || name === 'pair' || name === 'win'
    ? { kind: name, count: 1 }
    : { kind: 'combo', count: Number(name) }
}

function readStanding([sight = '', opener, other]: readonly string[]): Standing {
  return { sight: sight.split('/'), scores: [Number(opener), Number(other)] }
}

export function toBankLine({
  id,
  rating,
  mode,
  goal,
  themes,
  board,
  solution,
  duel,
}: RatedPuzzle): string {
  const moves = solution.map((move) => moveName(move).replace(' ', ''))
  const fields = [id, rating, mode, goalName(goal), themes.join(), board.join('/'), moves.join()]
  return [...fields, ...(duel ? [duel.sight.join('/'), ...duel.scores] : [])].join(' ')
}

export function fromBankLine(kind: PuzzleKind, line: string): RatedPuzzle {
  const [id = '', rating, mode, goal = '', themes = '', board = '', moves = '', ...standing] =
    line.split(' ')
  if (!isModeId(mode)) throw new RangeError(`puzzle ${id} has no mode`)
  const solution = moves.split(',').flatMap((name) => parseMove(name) ?? [])
  return {
    kind,
    mode,
    board: board.split('/'),
    goal: readGoal(goal),
    ...(MOST_MOVES[kind] > 0 && { moves: solution.length }),
    ...(standing.length > 0 && { duel: readStanding(standing) }),
    id,
    rating: Number(rating),
    themes: THEMES.filter((theme) => themes.split(',').includes(theme)),
    solution,
  }
}
