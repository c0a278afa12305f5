// What the hint and the review see of a duel: the rest of this turn, and the other side's next.
import type { Swap } from '../../rules/move.ts'
import { swapsInTurn } from '../../rules/sides.ts'
import { DuelSearch } from './search.ts'
import type { DuelView } from './view.ts'

/** How many swaps are looked at. Deeper gains little, and could not be shown as one line. */
function horizonOf({ swapsLeft }: DuelView): number {
  const own = swapsInTurn(swapsLeft)
  return own + swapsInTurn(swapsLeft - own)
}

/** It leaves no swap out, so what it says is left for the other side is the most that is. */
export function bestSwap(view: DuelView, depth = horizonOf(view)): Swap | undefined {
  return new DuelSearch(view, { depth, width: Infinity, trust: 1, spite: 1 }).best()?.move
}
