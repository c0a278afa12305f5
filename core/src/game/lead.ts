// How a duel went: the scores swap by swap, and the turn that decided it.
import {
  type BySide,
  type Side,
  duelOf,
  leadOf,
  otherSide,
  sideAhead,
  sideToMove,
  swapsLeftFor,
} from '../rules/sides.ts'
import type { Timeline } from './timeline.ts'

/** One side's swaps in a row. */
export interface DuelTurn {
  readonly side: Side
  /** The indices of its first and last swap. */
  readonly first: number
  readonly last: number
  readonly points: number
}

export interface TurningPoint extends DuelTurn {
  /** Its side went ahead, was ahead already, or is still not ahead. */
  readonly kind: 'took-lead' | 'pulled-away' | 'caught-up'
}

/** At the start, and then after each swap. */
export function scoresBySwap(timeline: Timeline): BySide<number>[] {
  const { length } = timeline.replay.moves
  return Array.from({ length: length + 1 }, (_, made) => duelOf(timeline.stateBefore(made)).scores)
}

/** This side's lead at the start, and then after each swap. */
export function leadsOf(timeline: Timeline, side: Side): number[] {
  return scoresBySwap(timeline).map((scores) => leadOf(side, scores))
}

/** The last is cut short if the duel was given up in it. */
export function turnsOf(timeline: Timeline): DuelTurn[] {
  const { movesLeft = 0 } = timeline.stateBefore(0)
  const scores = scoresBySwap(timeline)
  const turns: DuelTurn[] = []
  for (const [last, after] of scores.slice(1).entries()) {
    const side = sideToMove(movesLeft - last)
    const first = (turns.at(-1)?.side === side ? turns.pop()?.first : undefined) ?? last
    turns.push({ side, first, last, points: after[side] - (scores[first]?.[side] ?? 0) })
  }
  return turns
}

/**
 * From -1, lost, to 1, won. A lead counts for more as the swaps run out, and a swap in hand counts
 * as a `usual` one's points.
 */
function prospects(side: Side, lead: number, swapsLeft: number, usual: number): number {
  const inHand = swapsLeftFor(side, swapsLeft) - swapsLeftFor(otherSide(side), swapsLeft)
  const expected = lead + inHand * usual
  return expected / (Math.sqrt(expected ** 2 + swapsLeft * usual ** 2) || 1)
}

/**
 * The winner's turn that did most for their prospects, less what was later given back: in a rout the
 * blow that opened the gap, and not a larger one after it. In a draw, that of a side that was behind.
 * `null` if nothing on the board decided it, as when a side `gaveUp` that was not behind.
 */
export function turningPoint(timeline: Timeline, gaveUp?: Side): TurningPoint | null {
  const { movesLeft = 0 } = timeline.stateBefore(0)
  const { score, over, duel } = timeline.stateAt(timeline.replay.end)
  const ahead = duel ? sideAhead(duel.scores) : null
  if (ahead === null ? !over : ahead === gaveUp) return null
  const turns = turnsOf(timeline)
  const scores = scoresBySwap(timeline)
  const usual = score / (scores.length - 1)
  const weighed = turns.flatMap((turn) => {
    const { side, first, last, points } = turn
    const before = leadOf(side, scores[first] ?? [0, 0])
    if (ahead === null ? before >= 0 : side !== ahead) return []
    const after = (made: number): number =>
      prospects(side, leadOf(side, scores[made] ?? [0, 0]), movesLeft - made, usual)
    const onward = turns.filter((each) => each.last >= last).map((each) => after(each.last + 1))
    const gain = Math.min(...onward) - after(first)
    const kind = before > 0 ? 'pulled-away' : before + points > 0 ? 'took-lead' : 'caught-up'
    return [{ gain, point: { ...turn, kind } satisfies TurningPoint }]
  })
  return weighed.toSorted((a, b) => b.gain - a.gain)[0]?.point ?? null
}
