import { lightArcade } from '../arcade/light.ts'
import type { LightKind } from '../kind.ts'

export const lightClassic: LightKind = { ...lightArcade, scenery: () => 'dunes' }
