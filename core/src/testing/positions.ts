import { Rng } from '../base/rng.ts'
import { COLOURS, makeBoard } from '../board/board.ts'
import type { Size } from '../board/cell.ts'
import type { Position } from '../engine/collapse/solver/position.ts'

export interface Kind extends Size {
  readonly colours: number
}

export function randomPosition(kind: Kind, seed: number, closeColumns = true): Position {
  const rng = new Rng(seed)
  const palette = COLOURS.slice(0, kind.colours)
  const board = makeBoard(kind, (_, id) => ({ id, colour: rng.pick(palette), special: null }))
  return { board, closeColumns }
}
