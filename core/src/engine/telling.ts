import { type OneWay, type Seen, compareLines, oneWayIn } from '../rules/match/one-way.ts'
import type { Reason } from './coaching.ts'
import { type Verdict, lineOf } from './verdict.ts'

/** Besides a reason: the better swap must be made from one end, and the swap played came from the `other-end`. */
export type Told = Reason | (OneWay & { readonly kind: 'one-way' }) | { readonly kind: 'other-end' }

const OF_MOVE_PLAYED: readonly Told['kind'][] = [
  'no-match',
  'spoils',
  'adds-nothing',
  'pays-later',
  'strands',
  'ends-game',
  'other-end',
]

/** What is said of the move played comes last, or an "it" after it would seem to mean that move. */
export function reasonsToTell({ played, best, why }: Verdict, state: Seen): Told[] {
  if (!why) return []
  const told: Told[] = [...why.reasons]
  const oneWay = oneWayIn(state, lineOf(best))
  if (oneWay) told.push({ ...oneWay, kind: 'one-way' })
  if (compareLines(state, lineOf(best), lineOf(played)) === 'reversed')
    told.push({ kind: 'other-end' })
  const place = ({ kind }: Told): number => Number(OF_MOVE_PLAYED.includes(kind))
  return told.toSorted((a, b) => place(a) - place(b))
}
