import { BANK } from 'gemfall-core/internal/bank'
import { type RatedPuzzle, ownMoves, ownSide } from 'gemfall-core/internal/puzzles'
import { moveName } from 'gemfall-core/internal/rules'
import { type Arguments, refuseExtra } from '../arguments.ts'
import { jsonLine, plural, print } from '../output.ts'
import { describeGoal } from '../terminal/kinds/puzzle.ts'
import { dim } from '../terminal/style.ts'

function toJson(puzzle: RatedPuzzle): string {
  const { id, kind, rating, themes, board, solution, mode, goal, moves, duel } = puzzle
  return jsonLine({
    id,
    kind,
    rating,
    themes,
    board,
    solution: ownMoves(puzzle).map(moveName),
    mode,
    goal,
    moves: moves ?? null,
    ...(duel && {
      sight: duel.sight,
      scores: duel.scores,
      side: ownSide(puzzle),
      line: solution.map(moveName),
    }),
  })
}

function row(id: string, kind: string, rating: string, goal: string, themes: string): string {
  return [id.padEnd(6), kind.padEnd(7), rating.padStart(6), goal.padEnd(30), themes].join('  ')
}

export function run(args: Arguments): void {
  refuseExtra(args, 0)
  if (args.flags.has('json')) return print(...BANK.map(toJson))
  print(
    dim(row('Id', 'Kind', 'Rating', 'Goal', 'Themes')),
    ...BANK.map((puzzle) =>
      row(
        puzzle.id,
        puzzle.kind,
        `${puzzle.rating}`,
        describeGoal(puzzle),
        puzzle.themes.join(', '),
      ),
    ),
    '',
    `${plural(BANK.length, 'puzzle')}. Ratings are estimates. Play one with: gemfall play --puzzle ID`,
  )
}
