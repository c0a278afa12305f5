import type { Replay } from '../game/replay.ts'
import { Timeline } from '../game/timeline.ts'
import type { Versus } from '../game/versus.ts'
import type { BySide } from '../rules/sides.ts'
import type { Attempt, Moment, Tried } from './attempt.ts'
import { type Medal, higherMedal } from './bots/medals.ts'
import type { Habit } from './coaching.ts'
import { ENGINE_VERSION } from './engine.ts'
import { engineOf } from './engines.ts'
import { habitsOf } from './habits.ts'
import { type Judged, type Progress, type Verdict, costliest, isOwn } from './verdict.ts'

export * from './key-moments.ts'

const MINUTE_MS = 60_000

/** What the engine found out about a game. It takes time to work out, so it is kept once known. */
export interface Analysis {
  /** From 0 to 100. */
  readonly accuracy?: number
  readonly par?: number
  /** The version of the engine that found them. The first release stored none. */
  readonly engine?: number
  /** A higher accuracy that an earlier engine gave. What it earned stays earned. */
  readonly formerAccuracy?: number
  /** A lower par that an earlier engine gave, kept for the same reason. */
  readonly formerPar?: number
  /** `null` if it earned none. It is never lowered, whatever becomes of the bots. */
  readonly medal?: Medal | null
}

/** The newer engine has the last word, and between equals `found` has. */
export function mergeAnalyses(before: Analysis, found: Analysis): Analysis {
  const [older, newer] =
    (before.engine ?? 1) > (found.engine ?? 1) ? [found, before] : [before, found]
  const { accuracy = older.accuracy, par = older.par, engine = older.engine } = newer
  const superseded: Analysis = (older.engine ?? 1) < (engine ?? 1) ? older : {}
  const formerAccuracy = Math.max(
    ...[superseded.accuracy, older.formerAccuracy, newer.formerAccuracy].map((each) => each ?? 0),
  )
  const formerPar = Math.min(
    ...[superseded.par, older.formerPar, newer.formerPar].map((each) => each ?? Infinity),
  )
  return {
    ...(accuracy !== undefined && { accuracy }),
    ...(par !== undefined && { par }),
    ...(engine !== undefined && { engine }),
    ...(formerAccuracy > (accuracy ?? 0) && { formerAccuracy }),
    ...(formerPar < (par ?? 0) && { formerPar }),
    ...((before.medal !== undefined || found.medal !== undefined) && {
      medal: higherMedal(before.medal, found.medal),
    }),
  }
}

/** A replay, with the indices of the moves that followed a hint, and in a duel who played it. */
export interface HintedReplay extends Replay {
  readonly hinted?: readonly number[]
  readonly versus?: Versus
}

export interface Pace {
  readonly movesPerMinute: number
  /** Milliseconds in which the clock ran and the board stood still. */
  readonly waiting: number
  /** Milliseconds in which the clock ran. */
  readonly clock: number
}

/** A game with no move of the player's own has no accuracy. Only a timed game has a pace. */
export interface Review extends Analysis, Pick<Judged, 'clearing' | 'forfeited' | 'side'> {
  readonly score: number
  readonly verdicts: readonly Verdict[]
  /** The indices of the costliest moves, worst first. */
  readonly misses: readonly number[]
  /** The one most worth changing comes first. */
  readonly habits: readonly Habit[]
  readonly pace?: Pace
  /** In a duel with no bot in it, each side has its own. This one is that of the game's own player. */
  readonly sides?: BySide<Review>
}

function paceOf({ replay: { deal, moves, end }, lulls }: Timeline): Pace | null {
  const clock = Math.min(end, (deal.options.seconds ?? 0) * 1000)
  if (clock === 0) return null
  const waiting = lulls.reduce((sum, { from, to }) => sum + to - from, 0)
  return { movesPerMinute: (moves.length * MINUTE_MS) / clock, waiting, clock }
}

function reviewOf(timeline: Timeline, { accuracy, habits, sides: _, ...judged }: Judged): Review {
  const pace = paceOf(timeline)
  return {
    ...judged,
    engine: ENGINE_VERSION,
    score: judged.score ?? timeline.scoreAt(timeline.replay.end),
    misses: judged.misses ?? costliest(judged.verdicts),
    habits: habitsOf(judged.verdicts, habits),
    ...(judged.verdicts.some(isOwn) && { accuracy: Math.round(100 * accuracy) }),
    ...(pace && { pace }),
  }
}

/** Goes through a legal replay. It uses no clock, so a game always gets the same review. */
export function review(replay: HintedReplay, onProgress: Progress = () => {}): Review {
  const { deal, hinted, versus } = replay
  const timeline = Timeline.of(replay)
  const judged = engineOf(deal).judge(timeline, new Set(hinted), onProgress)
  if (!judged.sides) return reviewOf(timeline, judged)
  const sides = [reviewOf(timeline, judged.sides[0]), reviewOf(timeline, judged.sides[1])] as const
  const own = sides[versus?.side ?? 0]
  return versus && 'bot' in versus.against ? own : { ...own, sides }
}

/** Of the move with this index. */
export function momentOf(timeline: Timeline, index: number): Moment {
  const { deal, moves, end } = timeline.replay
  return { deal, state: timeline.stateBefore(index), at: moves[index]?.at ?? end }
}

export function judgeAttempt(attempt: Attempt): Tried {
  return engineOf(attempt.deal).judgeAttempt(attempt)
}

export interface Miss extends Moment {
  /** Counted from 1. */
  readonly number: number
  readonly verdict: Verdict
}

export interface ShortReview extends Omit<Review, 'verdicts' | 'misses' | 'sides'> {
  /** The costliest, worst first. */
  readonly misses: readonly Miss[]
  /** Some of its moves followed a hint. */
  readonly hinted: boolean
}

/** As much of a review as a few lines of text can tell: one for each person who played. */
export function shortReviews(replay: HintedReplay): ShortReview[] {
  const { sides, ...whole } = review(replay)
  const timeline = Timeline.of(replay)
  return (sides ?? [whole]).map(({ verdicts, misses, ...rest }) => ({
    ...rest,
    hinted: verdicts.some(({ grade }) => grade === 'hinted'),
    misses: misses.flatMap((index) => {
      const verdict = verdicts[index]
      return verdict ? { ...momentOf(timeline, index), number: index + 1, verdict } : []
    }),
  }))
}
