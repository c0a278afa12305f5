import { setImmediate as nextTurn } from 'node:timers/promises'
import { type Work, paced } from 'gemfall-core/internal/base'

const SLICE_MS = 4

/** Works through a long list a few milliseconds at a time: the player's input shares this thread. */
export async function inSlices<T>(
  items: Iterable<T>,
  visit: (item: T) => void | Promise<void>,
): Promise<void> {
  let until = performance.now() + SLICE_MS
  for (const item of items) {
    const visiting = visit(item)
    if (visiting) await visiting
    if (performance.now() < until) continue
    await nextTurn()
    until = performance.now() + SLICE_MS
  }
}

/** Does one long piece of work likewise. */
export function inSteps<T>(work: Work<T>): Promise<T> {
  return paced(work, SLICE_MS, () => performance.now(), nextTurn)
}
