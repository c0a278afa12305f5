import { COLOURS, makeBoard } from '../../../board.ts'
import type { Size } from '../../../cell.ts'
import { Rng } from '../../../rng.ts'
import type { Puzzle } from '../puzzle.ts'

export interface Kind extends Size {
  readonly colours: number
}

export function randomPuzzle(kind: Kind, seed: number, closeColumns = true): Puzzle {
  const rng = new Rng(seed)
  const palette = COLOURS.slice(0, kind.colours)
  const board = makeBoard(kind, (_, id) => ({ id, colour: rng.pick(palette), special: null }))
  return { board, closeColumns }
}
