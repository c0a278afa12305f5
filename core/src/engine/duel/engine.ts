import type { State } from '../../rules/mode.ts'
import type { Swap } from '../../rules/move.ts'
import type { Engine } from '../engine.ts'
import { bestSwap } from './lines.ts'
import { judgeDuel, judgeDuelAttempt } from './review.ts'
import { viewOf } from './view.ts'

const bestIn = (state: State): Swap | undefined =>
  state.settled && !state.over ? bestSwap(viewOf(state)) : undefined

/** It weighs what a turn scores against what it leaves, by the gems in sight alone. */
export const duelEngine: Engine = {
  hint(_, state) {
    const move = bestIn(state)
    return move ? { move } : null
  },
  player:
    () =>
    ({ state }) =>
      bestIn(state),
  judge: judgeDuel,
  judgeAttempt: judgeDuelAttempt,
}
