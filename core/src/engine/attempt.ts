import type { Deal } from '../game/deal.ts'
import { compareLines } from '../rules/match/one-way.ts'
import type { State } from '../rules/mode.ts'
import type { Move } from '../rules/move.ts'
import { type Choice, type Verdict, lineOf } from './verdict.ts'

/** The position in which a move was made, and its time. */
export interface Moment {
  readonly deal: Deal
  readonly state: State
  readonly at: number
}

/** Another try at a move of a reviewed game. */
export interface Attempt extends Moment {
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
  /** `same` is the move of the game again, and `reversed` the best one from its wrong end. */
  | { readonly kind: 'same' | 'reversed' | 'wrong'; readonly choice: Choice; readonly loss: number }

/** A try is right if it loses no more than `allowed`, and wins back half of what the game's move lost. */
export function triedOf(choice: Choice, loss: number, allowed: number, verdict: Verdict): Tried {
  if (loss <= 0) return { kind: 'best', choice }
  const most = verdict.loss > 0 ? Math.min(allowed, verdict.loss / 2) : allowed
  return loss <= most ? { kind: 'right', choice } : { kind: 'wrong', choice, loss }
}

/** A swap that loses no more than this share of the best one's worth is about as good. */
const CLOSE_SHARE = 0.15

/** A try that is one of the review's own two choices gets the review's word, whatever its `loss`. */
export function triedSwap(
  { state, verdict }: Attempt,
  choice: Choice,
  loss: number,
  allowed = CLOSE_SHARE * verdict.best.worth,
): Tried {
  const { best, played } = verdict
  const [asBest, asPlayed] = [best, played].map((other) =>
    compareLines(state, lineOf(choice), lineOf(other)),
  )
  if (asBest === 'same') return { kind: 'found', choice: best }
  if (asPlayed === 'same') return { kind: 'same', choice: played, loss: verdict.loss }
  const judged = triedOf(choice, loss, allowed, verdict)
  return judged.kind === 'wrong' && asBest === 'reversed' ? { ...judged, kind: 'reversed' } : judged
}
