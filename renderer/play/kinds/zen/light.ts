import { lightArcade } from '../arcade/light.ts'
import type { LightKind } from '../kind.ts'

/** Each is a scenery, and a piece of music. */
const PLACES = ['shore', 'garden', 'peaks', 'aurora'] as const

export function placeOf(stage: number): (typeof PLACES)[number] {
  return PLACES[(stage - 1) % PLACES.length] ?? PLACES[0]
}

export const lightZen: LightKind = {
  ...lightArcade,
  scenery: (_, stage = 1) => placeOf(stage),
}
