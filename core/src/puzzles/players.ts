// Simulated players, which measure the ratings. None of them knows a puzzle's rating or its solution.
import type { Rng } from '../base/rng.ts'
import { type Board, COLOURS } from '../board/board.ts'
import { boardFromRows } from '../board/rows.ts'
import { type Puzzle, puzzleDeal } from './puzzle.ts'
import { meets } from './search.ts'
import { type Turn, turnsOf } from './turns.ts'

/**
 * Whether it solves the puzzle with no wrong move. Before each move it imagines up to `patience`
 * moves, in random lines played to their ends. It follows a line that reached the goal; with none,
 * it plays any move. With no patience it is a bot that plays at random.
 */
export function solvesSolo(puzzle: Puzzle, patience: number, rng: Rng): boolean {
  const turns = turnsOf(puzzleDeal(puzzle))
  const known = new Map<Board, Turn[]>()
  const isStranded = ({ tiles }: Board): boolean =>
    puzzle.goal.kind === 'clear' &&
    COLOURS.some(
      (colour) =>
        (tiles.filter((tile) => tile?.colour === colour).length || Infinity) < turns.least,
    )
  const anyTurn = (board: Board, played: number): Turn | null => {
    if (played === puzzle.moves || isStranded(board)) return null
    const all = known.get(board) ?? turns.from(board, played + 1 === puzzle.moves)
    known.set(board, all)
    return all.length > 0 ? rng.pick(all) : null
  }
  const seesWay = (start: Board, played: number): boolean => {
    let [board, depth] = [start, played]
    for (let imagined = 0; imagined < patience; imagined++) {
      const turn = anyTurn(board, depth)
      if (turn && meets(puzzle.goal, turn)) return true
      ;[board, depth] = turn ? [turn.board, depth + 1] : [start, played]
    }
    return false
  }
  let board = boardFromRows(puzzle.board)
  for (let played = 0; ; played++) {
    if (seesWay(board, played)) return true
    const turn = anyTurn(board, played)
    if (!turn || meets(puzzle.goal, turn)) return turn !== null
    board = turn.board
  }
}
