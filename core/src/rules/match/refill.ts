import type { Rng } from '../../base/rng.ts'
import { type Board, COLOURS } from '../../board/board.ts'
import type { Shift, Shifted } from '../../board/gravity.ts'
import { groundAt } from '../../board/terrain.ts'
import { completesRun } from './runs.ts'

export interface Supply {
  readonly rng: Rng
  readonly colours: number
  readonly nextId: number
  /** No new tile completes a run. Only under a caged gem can every colour be ruled out. */
  readonly calm: boolean
}

/** Fills the blanks of a compacted board with tiles that enter from above. */
export function refill(board: Board, { rng, colours, nextId, calm }: Supply): Shifted {
  const { cols, rows } = board
  const tiles = [...board.tiles]
  const filled = { ...board, tiles }
  const palette = COLOURS.slice(0, colours)
  const shifts: Shift[] = []
  for (let col = 0; col < cols; col++) {
    let entry = rows
    for (let row = 0; row < rows; row++) {
      if (tiles[col * rows + row] || groundAt(board, col * rows + row).hole) continue
      const to = { col, row }
      const allowed = calm ? palette.filter((colour) => !completesRun(filled, to, colour)) : palette
      const tile = {
        id: nextId + shifts.length,
        colour: rng.pick(allowed.length > 0 ? allowed : palette),
        special: null,
      }
      tiles[col * rows + row] = tile
      shifts.push({ tile, from: { col, row: entry++ }, to })
    }
  }
  return { board: filled, shifts }
}
