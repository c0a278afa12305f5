import { arcade } from '../arcade/kind.tsx'
import type { Kind } from '../kind.ts'
import { lightDuel } from './light.ts'

/** Two sides take turns on one board. */
export const duel: Kind = {
  ...arcade,
  ...lightDuel,
}
