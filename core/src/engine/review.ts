import { modeOf } from '../game/deal.ts'
import type { Replay } from '../game/replay.ts'
import { Timeline } from '../game/timeline.ts'
import { type Clearing, reviewPicks } from './collapse/review.ts'
import { reviewSwaps } from './match/review.ts'
import { type Progress, type Verdict, costliest } from './verdict.ts'

const MINUTE_MS = 60_000

/** What the engine found out about a game. It takes time to work out, so it is kept once known. */
export interface Analysis {
  /** From 0 to 100. */
  readonly accuracy?: number
  readonly par?: number
}

export interface Pace {
  readonly movesPerMinute: number
  /** Milliseconds in which the clock ran and the board stood still. */
  readonly waiting: number
  /** Milliseconds in which the clock ran. */
  readonly clock: number
}

/** A game with no moves has no accuracy. Only Collapse has par and clearing; only a timed game, pace. */
export interface Review extends Analysis {
  readonly score: number
  readonly verdicts: readonly Verdict[]
  /** The indices of the costliest moves, worst first. */
  readonly misses: readonly number[]
  readonly clearing?: Clearing
  readonly pace?: Pace
}

function paceOf({ replay: { deal, moves, end }, lulls }: Timeline): Pace | null {
  const clock = Math.min(end, (deal.options.seconds ?? 0) * 1000)
  if (clock === 0) return null
  const waiting = lulls.reduce((sum, { from, to }) => sum + to - from, 0)
  return { movesPerMinute: (moves.length * MINUTE_MS) / clock, waiting, clock }
}

/** Of the best final score found for a Collapse deal, the share still in reach after the last move. */
function shareKept(verdicts: readonly Verdict[]): number {
  const atFirst = verdicts[0]?.best.worth ?? 0
  return atFirst === 0 ? 1 : (verdicts.at(-1)?.played.worth ?? 0) / atFirst
}

/** Goes through a legal replay. It uses no clock, so a game always gets the same review. */
export function review(replay: Replay, onProgress: Progress = () => {}): Review {
  const timeline = Timeline.of(replay)
  const picks = modeOf(replay.deal).input === 'pick'
  const judged = picks
    ? reviewPicks(timeline, onProgress)
    : { verdicts: reviewSwaps(timeline, onProgress) }
  const { verdicts } = judged
  const mean = verdicts.reduce((sum, { accuracy }) => sum + accuracy, 0) / verdicts.length
  // Points that Collapse has lost cannot be lost again, so its moves alone would flatter a ruined game.
  const accuracy = picks ? (mean + shareKept(verdicts)) / 2 : mean
  const pace = paceOf(timeline)
  return {
    ...judged,
    score: timeline.scoreAt(replay.end),
    misses: costliest(verdicts),
    ...(verdicts.length > 0 && { accuracy: Math.round(100 * accuracy) }),
    ...(pace && { pace }),
  }
}
