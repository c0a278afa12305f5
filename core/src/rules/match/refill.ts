import type { Rng } from '../../base/rng.ts'
import { type Board, COLOURS, type Colour, holding } from '../../board/board.ts'
import type { Cell } from '../../board/cell.ts'
import type { Shift, Shifted } from '../../board/gravity.ts'
import { groundAt } from '../../board/terrain.ts'
import { completesRun, findRuns } from './runs.ts'
import { countMatchingSwaps, hasMatchingSwap } from './swaps.ts'

/** Three new gems make a move about one time in four, so this many draws all but never fail. */
const KIND_DRAWS = 100

export interface Supply {
  readonly rng: Rng
  readonly colours: number
  readonly nextId: number
  /** No new tile completes a run. Only under a caged gem can every colour be ruled out. */
  readonly calm: boolean
}

function calmColours(board: Board, cell: Cell, palette: readonly Colour[]): readonly Colour[] {
  const calm: Colour[] = []
  for (const colour of palette) if (!completesRun(board, cell, colour)) calm.push(colour)
  return calm.length > 0 ? calm : palette
}

/** Fills the blanks of a compacted board with tiles that enter from above. */
export function refill(board: Board, { rng, colours, nextId, calm }: Supply): Shifted {
  const { cols, rows } = board
  const tiles = [...board.tiles]
  const filled = holding(board, tiles)
  const palette = COLOURS.slice(0, colours)
  const shifts: Shift[] = []
  for (let col = 0; col < cols; col++) {
    let entry = rows
    for (let row = 0; row < rows; row++) {
      if (tiles[col * rows + row] || groundAt(board, col * rows + row).hole) continue
      const to = { col, row }
      const colour = rng.pick(calm ? calmColours(filled, to, palette) : palette)
      const tile = { id: nextId + shifts.length, colour, special: null }
      tiles[col * rows + row] = tile
      shifts.push({ tile, from: { col, row: entry++ }, to })
    }
  }
  return { board: filled, shifts }
}

/** Draws again until the board has a run or a move. */
export function kindRefill(board: Board, supply: Supply): Shifted {
  for (let draws = 1; ; draws++) {
    const filled = refill(board, supply)
    const lives = hasMatchingSwap(filled.board, false) || findRuns(filled.board).length > 0
    if (lives || draws === KIND_DRAWS) return filled
  }
}

/** Of so many draws, the one that leaves fewest moves. A chain that the first would carry on is let be. */
export function meanRefill(board: Board, supply: Supply, draws: number): Shifted {
  const first = refill(board, supply)
  if (draws <= 1 || findRuns(first.board).length > 0) return first
  let worst = { filled: first, swaps: countMatchingSwaps(first.board) }
  // New gems take away no move, so no draw can leave fewer than these.
  const fewest = countMatchingSwaps(board)
  for (let drawn = 1; drawn < draws && worst.swaps > fewest; drawn++) {
    const filled = refill(board, { ...supply, calm: true })
    const swaps = countMatchingSwaps(filled.board)
    if (swaps < worst.swaps) worst = { filled, swaps }
  }
  return worst.filled
}
