import { paced } from 'gemfall-core/internal/base'
import { type Packed, unpacking } from 'gemfall-core/internal/formats'
import type { Replay, SharedGame } from 'gemfall-core/internal/game'

const SLICE_MS = 10

const nextTurn = (): Promise<unknown> => new Promise((resolve) => setTimeout(resolve))

/** A game as main sent it. A very long one is read in slices, between frames. */
export function unpack<P extends Packed<SharedGame>>(
  packed: P,
): Promise<Omit<P, 'replay'> & { readonly replay: Replay }> {
  return paced(unpacking(packed), SLICE_MS, () => performance.now(), nextTurn)
}
