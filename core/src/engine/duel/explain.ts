import { tileAt } from '../../board/board.ts'
import type { Reason, Why } from '../coaching.ts'
import { encodeSwap } from '../look-ahead/codes.ts'
import { without } from '../match/appraisal.ts'
import { DuelAhead } from './duel-ahead.ts'
import { type Line, pointsOf } from './lines.ts'
import type { DuelView } from './view.ts'

/** A second reason is given if it weighs this much of the first. */
const SECOND_SHARE = 1 / 3

interface Part {
  readonly reason: Reason
  readonly sight: Why['sight']
  /** What the better swap gains by it. */
  readonly gain: number
}

function atOnce({ board }: DuelView, played: Line, best: Line): Part {
  const gain = best.points - played.points
  const pair = [best.move.from, best.move.to].flatMap((cell) => tileAt(board, cell)?.special ?? [])
  if (pair.length === 2 && best.gems > played.gems)
    return { reason: { kind: 'pair', specials: pair }, sight: 'plain', gain }
  const fired = without(best.spent, played.spent)
  const unfed = new DuelAhead().load({ board, sight: [] }).play(encodeSwap(best.move))
  if (best.points - unfed >= gain / 2)
    return {
      reason: { kind: 'carries-on', count: best.points, instead: unfed },
      sight: 'cascade',
      gain,
    }
  const sight = best.waves > 1 ? 'cascade' : 'plain'
  if (fired.length > 0) return { reason: { kind: 'fires', specials: fired }, sight, gain }
  if (best.waves > played.waves)
    return { reason: { kind: 'cascade', count: best.waves, instead: played.waves }, sight, gain }
  return best.gems > played.gems
    ? {
        reason: { kind: 'more-gems', count: best.gems, instead: played.gems },
        sight: 'plain',
        gain,
      }
    : { reason: { kind: 'richer-cascade' }, sight, gain }
}

function secondSwap(played: Line, best: Line): Part {
  const [count, instead] = [pointsOf(best.foreseen.own), pointsOf(played.foreseen.own)]
  return { reason: { kind: 'sets-up', count, instead }, sight: 'ahead', gain: count - instead }
}

function leftBehind({ foreseen: played }: Line, { foreseen: best }: Line): Part {
  const [count, instead] = [pointsOf(best.replies), pointsOf(played.replies)]
  const specials = without(
    played.replies.flatMap(({ spent }) => spent),
    best.replies.flatMap(({ spent }) => spent),
  )
  const reason: Reason =
    specials.length > 0 ? { kind: 'leaves-special', specials } : { kind: 'leaves', count, instead }
  return { reason, sight: 'ahead', gain: instead - count }
}

/** Finds where the better swap gains most: in its own points, in the second swap's, or in the reply's. */
export function whyBetter(view: DuelView, played: Line, best: Line): Why {
  const parts = [atOnce(view, played, best), secondSwap(played, best), leftBehind(played, best)]
  const [chief, second] = parts.toSorted((a, b) => b.gain - a.gain) as [Part, Part, Part]
  const named = second.gain >= SECOND_SHARE * chief.gain ? [chief, second] : [chief]
  // One plain reason is enough to find the swap by.
  const { sight } = named.find((part) => part.sight === 'plain') ?? chief
  return { reasons: named.map(({ reason }) => reason), sight }
}
