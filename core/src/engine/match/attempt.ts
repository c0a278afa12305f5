import type { State } from '../../rules/mode.ts'
import { type Attempt, type Tried, triedSwap } from '../attempt.ts'
import { Appraiser, choiceOf, liftOf } from './appraisal.ts'
import { isMatchState, raterFor } from './swap-rater.ts'

/** With the clock stopped the board is shown at rest, so no gem may refuse to move. */
export function atRest(state: State): State {
  if (!isMatchState(state)) return state
  const rested = { ...state, restAt: state.restAt.map(() => 0) }
  return rested
}

export function judgeSwapAttempt(attempt: Attempt): Tried {
  const { deal, state, at, verdict, move, sequel } = attempt
  const appraiser = new Appraiser(deal, state, at)
  const tried = appraiser.appraise(move, sequel)
  const best = appraiser.appraise(verdict.best.move, verdict.best.sequel[0])
  if (!tried || !best) throw new RangeError('that swap cannot be made here')
  const beatsBest = tried.worth >= best.worth
  if (tried.gems === 0 && !sequel && !beatsBest && raterFor(deal, state, at)?.allowsSetUps)
    return { kind: 'begun' }
  const choice = choiceOf(tried, Math.max(liftOf(tried), verdict.best.worth - best.worth))
  return triedSwap(attempt, choice, best.worth - tried.worth)
}
