import type { Board, Ground } from './board.ts'
import { type Cell, contains, indexOf } from './cell.ts'

export const OBSTACLES = ['frost', 'rock', 'relic', 'cage', 'moss'] as const
export type Obstacle = (typeof OBSTACLES)[number]

const PLAIN: Ground = {}

export function groundAt({ terrain }: Board, index: number): Ground {
  return terrain?.[index] ?? PLAIN
}

/** On the board, and not a hole. */
export function isCell(board: Board, cell: Cell): boolean {
  return contains(board, cell) && !groundAt(board, indexOf(board, cell)).hole
}

/** Nothing falls into or out of this place: tiles from above go past it. */
export function isPinned({ terrain, tiles }: Board, index: number): boolean {
  if (!terrain) return false
  const ground = terrain[index]
  return Boolean(ground?.hole || ground?.cage) || tiles[index]?.obstacle === 'moss'
}

export function isSwappable(board: Board, index: number): boolean {
  return !isPinned(board, index) && board.tiles[index]?.obstacle !== 'rock'
}

/** A gem that is neither special nor caged. */
export function isPlainGem(board: Board, index: number): boolean {
  const tile = board.tiles[index]
  return Boolean(tile?.colour) && !tile?.special && !groundAt(board, index).cage
}

/** The relics that lie in the lowest cell of their column. */
export function arrivedRelics(board: Board): number[] {
  const { terrain, tiles, cols, rows } = board
  const arrived: number[] = []
  for (let col = 0; terrain && col < cols; col++) {
    let index = col * rows
    while (index < (col + 1) * rows - 1 && terrain[index]?.hole) index++
    if (tiles[index]?.obstacle === 'relic') arrived.push(index)
  }
  return arrived
}

/** Frost is counted in layers, and the rest in pieces. */
export function countObstacles({ terrain = [], tiles }: Board, obstacle: Obstacle): number {
  if (obstacle === 'frost') return terrain.reduce((sum, { frost = 0 }) => sum + frost, 0)
  if (obstacle === 'cage') return terrain.filter(({ cage }) => cage).length
  return tiles.filter((tile) => tile?.obstacle === obstacle).length
}
