import { computed, signal } from '@preact/signals'
import { look } from '../state/settings.ts'
import type { BoardLook, Outfit } from './art/art.ts'

/** The art that is in use. `rewards/` sets it. */
export const outfit = signal<Outfit>({ gemSet: null, boardStyle: null })

/** All that a board's pictures depend on, but for their size. High contrast keeps its plain board. */
export const boardLook = computed<BoardLook>(() => ({
  ...look.value,
  ...outfit.value,
  ...(look.value.highContrast && { boardStyle: null }),
}))
