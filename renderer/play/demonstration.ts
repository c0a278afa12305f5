import type { ReadonlySignal } from '@preact/signals'
import type { Round } from './round.ts'

/** "Show me": the engine plays on from the player's position, on a copy that is never kept. */
export interface Demonstration {
  readonly phase: ReadonlySignal<'thinking' | 'playing' | 'done'>
  readonly round: Round
  close(): void
}
