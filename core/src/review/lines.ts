import { type Board, countTiles, findTile, tileAt } from '../board.ts'
import type { Cell } from '../cell.ts'
import { pickGroup } from '../modes/collapse-rules.ts'
import type { Puzzle, Solution } from '../solver/collapse/index.ts'

/** A Collapse game found earlier, with the board that it starts from. */
export interface Line {
  readonly board: Board
  readonly solution: Solution
}

/** The first wins a tie, so that a plan is only given up for a better one. */
export function better(a: Solution, b: Solution | null): Solution {
  if (!b || b.score < a.score) return a
  return b.score > a.score ? b : { ...a, exact: a.exact || b.exact }
}

function sameColours(a: Board, b: Board): boolean {
  return a.rows === b.rows && a.tiles.every((tile, i) => tile?.colour === b.tiles[i]?.colour)
}

/** The rest of the line, if it passes through this position. */
export function restOf({ board: start, solution }: Line, puzzle: Puzzle): Solution | null {
  let board = start
  let { score } = solution
  let played = 0
  for (let extra = countTiles(start) - countTiles(puzzle.board); extra > 0; played++) {
    const cell = solution.moves[played]
    const picked = cell && pickGroup(board, cell, puzzle.closeColumns)
    if (!picked?.ok) return null
    board = picked.value.board
    score -= picked.value.points + picked.value.bonus
    extra -= picked.value.group.length
  }
  if (!sameColours(board, puzzle.board)) return null
  return { ...solution, moves: solution.moves.slice(played), score }
}

function pickedTiles({ board: start, solution }: Line, closeColumns: boolean): number[] {
  let board = start
  return solution.moves.flatMap((cell) => {
    const id = tileAt(board, cell)?.id
    const picked = pickGroup(board, cell, closeColumns)
    if (picked.ok) board = picked.value.board
    return id ?? []
  })
}

/**
 * Picks the line's tiles on another board of the same game, as far as they still form groups, and
 * lets `finish` play the rest. Most moves can change places, and this shows when they did.
 */
export function adapt(line: Line, puzzle: Puzzle, finish: (rest: Puzzle) => Solution): Solution {
  const { closeColumns } = puzzle
  let { board } = puzzle
  let score = 0
  const moves: Cell[] = []
  for (const id of pickedTiles(line, closeColumns)) {
    const cell = findTile(board, id)
    const picked = cell && pickGroup(board, cell, closeColumns)
    if (!cell || !picked?.ok) continue
    board = picked.value.board
    score += picked.value.points + picked.value.bonus
    moves.push(cell)
  }
  if (countTiles(board) === 0) return { moves, score, cleared: true, exact: false }
  const rest = finish({ board, closeColumns })
  return { ...rest, moves: [...moves, ...rest.moves], score: score + rest.score, exact: false }
}
