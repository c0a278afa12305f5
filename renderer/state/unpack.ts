import { type Packed, unpacking } from 'gemfall-core/internal/formats'
import type { Replay, SharedGame } from 'gemfall-core/internal/game'

const SLICE_MS = 10

/** A game as main sent it. A very long one is read in slices, between frames. */
export async function unpack<P extends Packed<SharedGame>>(
  packed: P,
): Promise<Omit<P, 'replay'> & { readonly replay: Replay }> {
  const work = unpacking(packed)
  let until = performance.now() + SLICE_MS
  for (;;) {
    const step = work.next()
    if (step.done) return step.value
    if (performance.now() < until) continue
    await new Promise((resolve) => setTimeout(resolve))
    until = performance.now() + SLICE_MS
  }
}
