import { signal } from '@preact/signals'
import type { Scenery } from './paint.ts'

/** That of the game being played, which may change as it goes. */
export const sceneryInPlay = signal<Scenery | null>(null)
