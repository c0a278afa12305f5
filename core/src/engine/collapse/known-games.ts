import { type Board, countTiles, findTile, tileAt } from '../../board/board.ts'
import type { Cell } from '../../board/cell.ts'
import { pickGroup } from '../../rules/collapse/pick.ts'
import type { Position, Solution } from './solver/search.ts'

/** A Collapse game found earlier, with the board that it starts from. */
export interface KnownGame {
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
export function restOf({ board: start, solution }: KnownGame, position: Position): Solution | null {
  let board = start
  let { score } = solution
  let played = 0
  for (let extra = countTiles(start) - countTiles(position.board); extra > 0; played++) {
    const cell = solution.moves[played]
    const picked = cell && pickGroup(board, cell, position.closeColumns)
    if (!picked?.ok) return null
    board = picked.value.board
    score -= picked.value.points + picked.value.bonus
    extra -= picked.value.group.length
  }
  if (!sameColours(board, position.board)) return null
  return { ...solution, moves: solution.moves.slice(played), score }
}

function pickedTiles({ board: start, solution }: KnownGame, closeColumns: boolean): number[] {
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
export function adapt(
  line: KnownGame,
  position: Position,
  finish: (rest: Position) => Solution,
): Solution {
  const { closeColumns } = position
  let { board } = position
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
