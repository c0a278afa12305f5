import type { Rng } from '../../base/rng.ts'
import type { Obstacle } from '../../board/terrain.ts'
import type { Shape } from './shapes.ts'

const STUFFS = {
  frost: ['Ice', 'Snow'],
  rock: ['Stone', 'Granite'],
  relic: ['Gold', 'Silver'],
  cage: ['Iron', 'Steel'],
  moss: ['Moss', 'Ivy'],
} as const

/** A language's words for the two halves of a generated level's name. */
export interface NameWords {
  readonly shapes: Readonly<Record<Capitalize<Shape>, string>>
  /** Each with its "of". */
  readonly stuffs: Readonly<Record<(typeof STUFFS)[Obstacle][number], string>>
}

/** Such as "Heart of Ice". */
export function generatedName(dice: Rng, shape: Shape, obstacle: Obstacle): string {
  return `${shape.charAt(0).toUpperCase()}${shape.slice(1)} of ${dice.pick(STUFFS[obstacle])}`
}

export function isGeneratedName(name: string): boolean {
  return Object.values(STUFFS)
    .flat()
    .some((stuff) => name.endsWith(` of ${stuff}`))
}
