import { type Board, OBSTACLES, countObstacles } from 'gemfall-core/internal/board'
import type { Deal } from 'gemfall-core/internal/game'
import { plannedBoard } from 'gemfall-core/internal/rules'
import type { Feature } from '../../board/art/signs.ts'
import { hasHoles } from '../../board/terrain.ts'

/** A level's board before any gem is dealt. */
export function layoutOf({ level, options }: Deal): Board | null {
  return level ? plannedBoard(level, options) : null
}

/** In the order in which the journey brings them. */
export function featuresOf(deal: Deal): Feature[] {
  const board = layoutOf(deal)
  if (!board) return []
  const obstacles = OBSTACLES.filter((obstacle) => countObstacles(board, obstacle) > 0)
  return hasHoles(board) ? ['hole', ...obstacles] : obstacles
}
