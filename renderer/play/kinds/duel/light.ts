import { lightArcade } from '../arcade/light.ts'
import type { LightKind } from '../kind.ts'

export const lightDuel: LightKind = {
  ...lightArcade,
}
