import { type Deal, modeOf } from '../../game/deal.ts'
import type { State } from '../../rules/mode.ts'
import type { Swap } from '../../rules/move.ts'
import { encodeSwap, reversed } from '../look-ahead/codes.ts'
import { type Candidate, Shortlist } from './shortlist.ts'
import { type RatedSwap, type SwapRater, raterFor } from './swap-rater.ts'

export type { RatedSwap } from './swap-rater.ts'

/** Swaps played out × cells on the board. It allows 128 swaps on 8×8, and keeps 16×16 as quick. */
const PLAYED_OUT_CELLS = 8192

/** Matching swaps and set-ups, best first. Empty if no swap can be made just now. */
export function rankSwaps(deal: Deal, state: State, at: number): RatedSwap[] {
  const rater = raterFor(deal, state, at)
  return rater ? rankedBy(rater) : []
}

export function rankedBy(rater: SwapRater): RatedSwap[] {
  const count = Math.ceil(PLAYED_OUT_CELLS / rater.position.places.length)
  const singles = new Shortlist<Candidate>(count)
  for (const match of rater.matches()) {
    singles.offer(match)
    // A pair goes off where the dragged gem lands, so the two ways differ.
    if (rater.position.isPair(match.swap))
      singles.offer({ swap: reversed(match.swap), rough: match.rough })
  }
  const rated: RatedSwap[] = []
  for (const { swap } of rater.allowed(singles.items)) rated.push(rater.single(swap))
  if (rater.rules.freeSwaps && rater.allowsSetUps)
    for (const setUp of rater.setUps(count >> 2)) rated.push(rater.setUp(setUp))
  return rated.sort((a, b) => b.worth - a.worth)
}

export function bestSwap(deal: Deal, state: State, at: number): RatedSwap | null {
  return rankSwaps(deal, state, at)[0] ?? null
}

/** Any swap by itself, on the scale of `rankSwaps`; `null` if the rules refuse it. */
export function rateSwap(deal: Deal, state: State, swap: Swap, at: number): RatedSwap | null {
  const rater = raterFor(deal, state, at)
  return rater && modeOf(deal).play(state, swap, at).ok ? rater.single(encodeSwap(swap)) : null
}
