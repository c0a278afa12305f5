import type { Engine } from '../engine.ts'
import { meanAccuracy } from '../verdict.ts'
import { bestSwap } from './ranking.ts'
import { reviewSwaps } from './review.ts'

export const matchEngine: Engine = {
  hint(deal, state, at) {
    const best = bestSwap(deal, state, at)
    return best && { move: best.swap, sequel: best.sequel }
  },
  player:
    (deal) =>
    ({ state, time }) =>
      bestSwap(deal, state, time)?.swap,
  judge(timeline, onProgress) {
    const verdicts = reviewSwaps(timeline, onProgress)
    return { verdicts, accuracy: meanAccuracy(verdicts) }
  },
}
