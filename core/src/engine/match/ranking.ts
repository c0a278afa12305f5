import { tileAt } from '../../board/board.ts'
import type { Deal } from '../../game/deal.ts'
import { allSwaps } from '../../rules/match/swaps.ts'
import type { State } from '../../rules/mode.ts'
import type { Swap } from '../../rules/move.ts'
import { type Candidate, type SetUp, setUpsOf } from './set-ups.ts'
import { Sketch } from './sketch.ts'
import { type RatedSwap, raterFor } from './swap-rater.ts'

export type { RatedSwap } from './swap-rater.ts'

/** Swaps played out × cells on the board. It allows 128 swaps on 8×8, and keeps 16×16 as quick. */
const PLAYED_OUT_CELLS = 8192

/** Lower swaps first among equals: more tiles fall, so more can follow. */
function mostPromising<T extends Candidate>(candidates: readonly T[], count: number): T[] {
  return candidates
    .toSorted((a, b) => b.promise - a.promise || a.swap.from.row - b.swap.from.row)
    .slice(0, count)
}

/** Matching swaps and set-ups, best first. Empty if no swap can be made just now. */
export function rankSwaps(deal: Deal, state: State, at: number): RatedSwap[] {
  const rater = raterFor(deal, state, at)
  if (!rater) return []
  const { board } = state
  const { freeSwaps } = rater.rules
  const sketch = new Sketch(board)
  const allowsSetUps = freeSwaps && rater.allowsSetUps
  const singles: Candidate[] = []
  const setUps: SetUp[] = []
  for (const swap of allSwaps(board, freeSwaps)) {
    if (!rater.rests(swap.from) || !rater.rests(swap.to)) continue
    const promise = sketch.promise(sketch.placeOf(swap.from), sketch.placeOf(swap.to))
    if (promise > 0) singles.push({ swap, promise })
    else if (allowsSetUps) setUps.push(...setUpsOf(sketch, swap))
    // A pair goes off where the dragged gem lands, so the two ways differ.
    if (tileAt(board, swap.from)?.special && tileAt(board, swap.to)?.special)
      singles.push({ swap: { kind: 'swap', from: swap.to, to: swap.from }, promise })
  }
  const count = Math.ceil(PLAYED_OUT_CELLS / board.tiles.length)
  return [
    ...mostPromising(singles, count).flatMap(({ swap }) => rater.single(swap) ?? []),
    ...mostPromising(setUps, count / 4).map((setUp) => rater.setUp(setUp)),
  ].toSorted((a, b) => b.worth - a.worth)
}

export function bestSwap(deal: Deal, state: State, at: number): RatedSwap | null {
  return rankSwaps(deal, state, at)[0] ?? null
}

/** Any swap by itself, on the scale of `rankSwaps`; `null` if the rules refuse it. */
export function rateSwap(deal: Deal, state: State, swap: Swap, at: number): RatedSwap | null {
  return raterFor(deal, state, at)?.single(swap) ?? null
}
