import { arcade } from '../arcade/kind.tsx'
import type { Kind } from '../kind.ts'
import { lightDuel } from './light.ts'
import { row, tellResult } from './row.tsx'

/** Two sides take turns on one board. */
export const duel: Kind = {
  ...arcade,
  ...lightDuel,
  row,
  tellResult,
}
