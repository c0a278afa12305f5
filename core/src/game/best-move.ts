import type { Timeline } from './timeline.ts'

export interface BestMove {
  /** Counted from 0. */
  readonly index: number
  readonly points: number
  /** The game time up to which its waves are counted. */
  readonly until: number
}

/**
 * The move that scored most: each has the waves up to the next move, and the finale is nobody's.
 * The earlier wins a tie. `null` if none scored.
 */
export function bestMove(timeline: Timeline): BestMove | null {
  const { moves, end } = timeline.replay
  const finale = timeline
    .eventsBetween(moves.at(-1)?.at ?? end, end)
    .find(({ kind }) => kind === 'finale')
  let best: BestMove | null = null
  let before = timeline.stateBefore(0).score
  for (const index of moves.keys()) {
    const next = moves[index + 1]
    const until = next?.at ?? finale?.at ?? end
    // A pick scores in the millisecond in which it is made, so only then is the state sought.
    const score = timeline.scoreAt(until)
    const unsure = next && score !== timeline.scoreAt(until - 1)
    const after = unsure ? timeline.stateBefore(index + 1).score : score
    if (after - before > (best?.points ?? 0)) best = { index, points: after - before, until }
    before = after
  }
  return best
}
