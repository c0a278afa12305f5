import { stageNumber } from 'gemfall-core/internal/rules'
import { lightArcade } from '../arcade/light.ts'
import type { LightKind } from '../kind.ts'

/** Each is a scenery, and a piece of music. */
const PLACES = ['shore', 'garden', 'peaks', 'aurora'] as const

export function placeOf(stage: number): (typeof PLACES)[number] {
  return PLACES[(stage - 1) % PLACES.length] ?? PLACES[0]
}

export const lightZen: LightKind = {
  ...lightArcade,
  scenery: (_, state) => placeOf(state ? stageNumber(state) : 1),
  // A later stretch starts from a board, but not from a file.
  describeOptions: ({ mode, options }) => lightArcade.describeOptions({ mode, options }),
}
