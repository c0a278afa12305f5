import type { Engine } from '../engine.ts'
import { meanAccuracy } from '../verdict.ts'
import { judgeSwapAttempt } from './attempt.ts'
import { habitsOfPace } from './pace.ts'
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
  judge(timeline, hinted, onProgress) {
    const verdicts = reviewSwaps(timeline, hinted, onProgress)
    return { verdicts, accuracy: meanAccuracy(verdicts), habits: habitsOfPace(timeline, hinted) }
  },
  judgeAttempt: judgeSwapAttempt,
}
