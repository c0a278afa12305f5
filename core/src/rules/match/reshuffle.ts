import type { Rng } from '../../base/rng.ts'
import { type Board, holding, makeBoard, withTiles } from '../../board/board.ts'
import { type Size, cellAt } from '../../board/cell.ts'
import { refill } from './refill.ts'
import { completesRun } from './runs.ts'
import { hasMatchingSwap } from './swaps.ts'

const TRIES = 100

/** A full board with no run and at least one matching move. */
export function dealMatchBoard(size: Size, colours: number, rng: Rng): Board {
  const empty = makeBoard(size, () => null)
  for (;;) {
    const { board } = refill(empty, { rng, colours, nextId: 0, calm: true })
    if (hasMatchingSwap(board, false)) return board
  }
}

function rearrange(board: Board, rng: Rng): Board | null {
  const rest = rng.shuffled(board.tiles)
  const tiles = [...board.tiles].fill(null)
  const next = holding(board, tiles)
  for (let index = 0; index < tiles.length; index++) {
    const cell = cellAt(board, index)
    const fitting = rest.findIndex(
      (tile) => !tile?.colour || !completesRun(next, cell, tile.colour),
    )
    if (fitting < 0) return null
    tiles[index] = rest.splice(fitting, 1)[0] ?? null
  }
  return next
}

/** The same tiles, placed so that there is no run and at least one matching move. */
export function reshuffle(board: Board, colours: number, rng: Rng): Board {
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const next = rearrange(board, rng)
    if (next && hasMatchingSwap(next, false)) return next
  }
  // These colours allow no such board, so the tiles take new ones.
  for (;;) {
    const dealt = dealMatchBoard(board, colours, rng)
    const next = withTiles(board, (_, index) => {
      const tile = board.tiles[index] ?? null
      return tile?.colour ? { ...tile, colour: dealt.tiles[index]?.colour ?? null } : tile
    })
    if (hasMatchingSwap(next, false)) return next
  }
}
