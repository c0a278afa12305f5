import { type Board, OBSTACLES, countObstacles } from 'gemfall-core/internal/board'
import type { Deal } from 'gemfall-core/internal/game'
import { plannedBoard } from 'gemfall-core/internal/rules'
import type { Feature } from '../../../board/art/signs.ts'

/** As the journey's regions bring them. */
export const FEATURES: readonly Feature[] = ['hole', ...OBSTACLES]

/** A level's board before any gem is dealt. */
export function layoutOf({ level, options }: Deal): Board | null {
  return level ? plannedBoard(level, options) : null
}

/** A hole that gems fall past. One that only shapes the board's edge needs no explaining. */
function hasGap({ cols, rows, terrain = [] }: Board): boolean {
  const columns = Array.from({ length: cols }, (_, col) =>
    terrain.slice(col * rows, (col + 1) * rows),
  )
  return columns.some((column) =>
    /c-+c/.test(column.map(({ hole }) => (hole ? '-' : 'c')).join('')),
  )
}

/** In the order in which the journey brings them. */
export function featuresOf(deal: Deal): Feature[] {
  const board = layoutOf(deal)
  if (!board) return []
  const obstacles = OBSTACLES.filter((obstacle) => countObstacles(board, obstacle) > 0)
  return hasGap(board) ? ['hole', ...obstacles] : obstacles
}

/** What its first such goal is to remove, or else the latest that it has. */
export function chiefFeature(deal: Deal): Feature {
  const goal = deal.goals?.find((each) => each.kind === 'remove')
  return goal?.obstacle ?? featuresOf(deal).at(-1) ?? 'hole'
}
