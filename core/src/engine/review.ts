import type { Replay } from '../game/replay.ts'
import { Timeline } from '../game/timeline.ts'
import { ENGINE_VERSION } from './engine.ts'
import { engineOf } from './engines.ts'
import { type Clearing, type Progress, type Verdict, costliest } from './verdict.ts'

const MINUTE_MS = 60_000

/** What the engine found out about a game. It takes time to work out, so it is kept once known. */
export interface Analysis {
  /** From 0 to 100. */
  readonly accuracy?: number
  readonly par?: number
  /** The version of the engine that found them. */
  readonly engine?: number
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

/** Goes through a legal replay. It uses no clock, so a game always gets the same review. */
export function review(replay: Replay, onProgress: Progress = () => {}): Review {
  const timeline = Timeline.of(replay)
  const { accuracy, ...judged } = engineOf(replay.deal).judge(timeline, onProgress)
  const pace = paceOf(timeline)
  return {
    ...judged,
    engine: ENGINE_VERSION,
    score: timeline.scoreAt(replay.end),
    misses: costliest(judged.verdicts),
    ...(judged.verdicts.length > 0 && { accuracy: Math.round(100 * accuracy) }),
    ...(pace && { pace }),
  }
}
