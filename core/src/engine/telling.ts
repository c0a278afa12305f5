import { type OneWay, type Seen, compareLines, oneWayIn } from '../rules/match/one-way.ts'
import type { Reason } from './coaching.ts'
import { pointsOf } from './duel/lines.ts'
import { type Verdict, lineOf } from './verdict.ts'

/** Besides a reason: the better swap must be made from one end, and the swap played came from the `other-end`. */
export type Told =
  | Reason
  | (OneWay & { readonly kind: 'one-way' })
  | { readonly kind: 'other-end' }
  | Taken

/** In a duel, what the other side's turn then scored, beside what was left for it in sight. */
export interface Taken {
  readonly kind: 'taken'
  readonly how: 'less' | 'all' | 'more'
  readonly count: number
  readonly left: number
}

const OF_MOVE_PLAYED: readonly Told['kind'][] = [
  'no-match',
  'spoils',
  'adds-nothing',
  'pays-later',
  'strands',
  'ends-game',
  'other-end',
  'leaves-special',
  'threw-away',
]

/** New gems often add a few points to a turn, which is no news. */
const NOTABLE = 100

/** It is told if what was left is a reason, or if much more came of it than could be seen. */
function whatWasTaken({ played, why, taken }: Verdict): Taken[] {
  if (taken === undefined) return []
  const left = pointsOf(played.foreseen?.replies ?? [])
  const how = taken > left ? 'more' : taken < left ? 'less' : 'all'
  const isReason = why?.reasons.some(({ kind }) => kind === 'leaves' || kind === 'leaves-special')
  return isReason || taken >= left + NOTABLE ? [{ kind: 'taken', how, count: taken, left }] : []
}

/** What is said of the move played comes last, or an "it" after it would seem to mean that move. */
export function reasonsToTell(verdict: Verdict, state: Seen): Told[] {
  const { played, best, why } = verdict
  if (!why) return whatWasTaken(verdict)
  const told: Told[] = [...why.reasons]
  const oneWay = oneWayIn(state, lineOf(best))
  if (oneWay) told.push({ ...oneWay, kind: 'one-way' })
  if (compareLines(state, lineOf(best), lineOf(played)) === 'reversed')
    told.push({ kind: 'other-end' })
  const place = ({ kind }: Told): number => Number(OF_MOVE_PLAYED.includes(kind))
  return [...told.toSorted((a, b) => place(a) - place(b)), ...whatWasTaken(verdict)]
}
