import { parentPort } from 'node:worker_threads'
import { MEDALS, type Medal, findPar, targetFinder } from 'gemfall-core/internal/engine'
import type { Deal } from 'gemfall-core/internal/game'

/** One for each medal, lowest first, as soon as it is known. */
export interface TargetReport {
  readonly medal: Medal
  readonly target: number
  readonly par: number | null
}

parentPort?.once('message', (deal: Deal) => {
  const targetOf = targetFinder(deal)
  if (!targetOf) return
  for (const medal of MEDALS) {
    parentPort?.postMessage({
      medal,
      target: targetOf(medal),
      par: findPar(deal),
    } satisfies TargetReport)
  }
})
