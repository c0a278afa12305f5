import type { State } from '../../rules/mode.ts'
import { type Attempt, type Tried, triedOf } from '../attempt.ts'
import type { Choice } from '../verdict.ts'
import { Appraiser, choiceOf, liftOf, nameOfSwap } from './appraisal.ts'
import { isMatchState, raterFor } from './swap-rater.ts'

/** A swap that loses no more than this share of the best one's worth is about as good. */
const CLOSE_SHARE = 0.15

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
  if (beatsBest && nameOf(tried) === nameOf(best)) return { kind: 'found', choice }
  const judged = triedOf(
    choice,
    best.worth - tried.worth,
    CLOSE_SHARE * verdict.best.worth,
    verdict,
  )
  return judged.kind === 'wrong' && nameOf(tried) === nameOf(verdict.played)
    ? { ...judged, kind: 'same' }
    : judged
}
