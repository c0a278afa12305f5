import type { Obstacle } from '../../board/terrain.ts'
import { SHAPES, type Shape } from './shapes.ts'

export type { Shape }

const STUFFS: Readonly<Record<Obstacle, string>> = {
  frost: 'Ice',
  rock: 'Stone',
  relic: 'Gold',
  cage: 'Iron',
  moss: 'Moss',
}

export const SHAPE_IDS = Object.keys(SHAPES) as readonly Shape[]

/** Such as "Heart of Ice". */
export function generatedName(shape: Shape, obstacle: Obstacle): string {
  return `${shape.charAt(0).toUpperCase()}${shape.slice(1)} of ${STUFFS[obstacle]}`
}
