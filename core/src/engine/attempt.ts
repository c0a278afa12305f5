import type { Deal } from '../game/deal.ts'
import type { State } from '../rules/mode.ts'
import type { Move } from '../rules/move.ts'
import type { Choice, Verdict } from './verdict.ts'

/** Another try at a move of a reviewed game. */
export interface Attempt {
  readonly deal: Deal
  /** The position in which the move was made, and its time. */
  readonly state: State
  readonly at: number
  readonly verdict: Verdict
  readonly move: Move
  /** The swap that completes it, if the move was a set-up. */
  readonly sequel?: Move
}

export type Tried =
  /** The swap matched nothing, so it is a set-up and its sequel decides. */
  | { readonly kind: 'begun' }
  /** `found` is the best move found, `best` another at least as good, and `right` about as good. */
  | { readonly kind: 'found' | 'best' | 'right'; readonly choice: Choice }
  /** `same` is the move of the game again. */
  | { readonly kind: 'same' | 'wrong'; readonly choice: Choice; readonly loss: number }

/** A try is right if it loses no more than `allowed`, and wins back half of what the game's move lost. */
export function triedOf(choice: Choice, loss: number, allowed: number, verdict: Verdict): Tried {
  if (loss <= 0) return { kind: 'best', choice }
  const most = verdict.loss > 0 ? Math.min(allowed, verdict.loss / 2) : allowed
  return loss <= most ? { kind: 'right', choice } : { kind: 'wrong', choice, loss }
}

/** A swap that loses no more than this share of the best one's worth is about as good. */
const CLOSE_SHARE = 0.15

/** `is` tells whether the try is that choice of the verdict. */
export function triedSwap(
  choice: Choice,
  loss: number,
  verdict: Verdict,
  is: (other: Choice) => boolean,
): Tried {
  if (loss <= 0 && is(verdict.best)) return { kind: 'found', choice }
  const judged = triedOf(choice, loss, CLOSE_SHARE * verdict.best.worth, verdict)
  return judged.kind === 'wrong' && is(verdict.played) ? { ...judged, kind: 'same' } : judged
}
