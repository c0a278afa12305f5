import type { Deal } from '../../game/deal.ts'
import type { State } from '../../rules/mode.ts'
import type { Swap } from '../../rules/move.ts'
import { encodeSwap, fromOf, reversed, rowOf, toOf } from '../look-ahead/codes.ts'
import { roughWorth } from './rough-worth.ts'
import { type Candidate, type SetUp, findSetUps } from './set-ups.ts'
import { type RatedSwap, raterFor } from './swap-rater.ts'

export type { RatedSwap } from './swap-rater.ts'

/** Swaps played out × cells on the board. It allows 128 swaps on 8×8, and keeps 16×16 as quick. */
const PLAYED_OUT_CELLS = 8192

/** Lower swaps first among equals: more tiles fall, so more can follow. */
function mostPromising<T extends Candidate>(candidates: readonly T[], count: number): T[] {
  return candidates
    .toSorted((a, b) => b.rough - a.rough || rowOf(fromOf(a.swap)) - rowOf(fromOf(b.swap)))
    .slice(0, count)
}

/** Matching swaps and set-ups, best first. Empty if no swap can be made just now. */
export function rankSwaps(deal: Deal, state: State, at: number): RatedSwap[] {
  const rater = raterFor(deal, state, at)
  if (!rater) return []
  const { position } = rater
  const allowsSetUps = rater.rules.freeSwaps && rater.allowsSetUps
  const singles: Candidate[] = []
  const setUps: SetUp[] = []
  for (const swap of rater.restingSwaps()) {
    const rough = roughWorth(position, fromOf(swap), toOf(swap))
    if (rough > 0) singles.push({ swap, rough })
    else if (allowsSetUps) findSetUps(position, swap, setUps)
    // A pair goes off where the dragged gem lands, so the two ways differ.
    if (position.isPair(swap)) singles.push({ swap: reversed(swap), rough })
  }
  const count = Math.ceil(PLAYED_OUT_CELLS / state.board.tiles.length)
  return [
    ...rater.allowed(mostPromising(singles, count)).map(({ swap }) => rater.single(swap)),
    ...mostPromising(setUps, count / 4).map((setUp) => rater.setUp(setUp)),
  ].toSorted((a, b) => b.worth - a.worth)
}

export function bestSwap(deal: Deal, state: State, at: number): RatedSwap | null {
  return rankSwaps(deal, state, at)[0] ?? null
}

/** Any swap by itself, on the scale of `rankSwaps`; `null` if the rules refuse it. */
export function rateSwap(deal: Deal, state: State, swap: Swap, at: number): RatedSwap | null {
  const rater = raterFor(deal, state, at)
  return rater?.accepts(swap) ? rater.single(encodeSwap(swap)) : null
}
