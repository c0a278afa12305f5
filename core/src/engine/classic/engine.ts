import type { Engine } from '../engine.ts'
import { bestClassicSwap } from './ranking.ts'
import { judgeClassic, judgeClassicAttempt } from './review.ts'

/** It weighs what the match engine sees in a swap against the risk that the game ends. */
export const classicEngine: Engine = {
  hint(deal, state, at) {
    const move = bestClassicSwap(deal, state, at)
    return move ? { move } : null
  },
  player:
    (deal) =>
    ({ state, time }) =>
      bestClassicSwap(deal, state, time),
  judge: judgeClassic,
  judgeAttempt: judgeClassicAttempt,
}
