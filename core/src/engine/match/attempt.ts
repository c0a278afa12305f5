import type { State } from '../../rules/mode.ts'
import { type Attempt, type Tried, triedSwap } from '../attempt.ts'
import type { Choice } from '../verdict.ts'
import { Appraiser, choiceOf, liftOf, nameOfSwap } from './appraisal.ts'
import { isMatchState, raterFor } from './swap-rater.ts'

/** With the clock stopped the board is shown at rest, so no gem may refuse to move. */
export function atRest(state: State): State {
  if (!isMatchState(state)) return state
  const rested = { ...state, restAt: state.restAt.map(() => 0) }
  return rested
}

const nameOf = ({ move, sequel }: Choice): string => [move, ...sequel].map(nameOfSwap).join()

export function judgeSwapAttempt({ deal, state, at, verdict, move, sequel }: Attempt): Tried {
  const appraiser = new Appraiser(deal, state, at)
  const tried = appraiser.appraise(move, sequel)
  const best = appraiser.appraise(verdict.best.move, verdict.best.sequel[0])
  if (!tried || !best) throw new RangeError('that swap cannot be made here')
  const beatsBest = tried.worth >= best.worth
  if (tried.gems === 0 && !sequel && !beatsBest && raterFor(deal, state, at)?.allowsSetUps)
    return { kind: 'begun' }
  const choice = choiceOf(tried, Math.max(liftOf(tried), verdict.best.worth - best.worth))
  return triedSwap(
    choice,
    best.worth - tried.worth,
    verdict,
    (other) => nameOf(tried) === nameOf(other),
  )
}
