import type { Timeline } from '../../game/timeline.ts'
import { type Goal, isDecided, sameAim } from '../../rules/goals.ts'
import { isMatching } from '../../rules/match/swaps.ts'
import type { State } from '../../rules/mode.ts'
import { type Move, sameMove } from '../../rules/move.ts'
import { type Attempt, type Tried, triedSwap } from '../attempt.ts'
import type { Engine } from '../engine.ts'
import { encodeSwap } from '../look-ahead/codes.ts'
import {
  type Choice,
  type Verdict,
  asHinted,
  costliest,
  gradeOf,
  meanAccuracy,
  noLoss,
} from '../verdict.ts'
import { levelPlayer } from './bots.ts'
import { whyBetter } from './explain.ts'
import { LevelRater, type RatedLevelSwap, levelLookAhead } from './swap-rater.ts'

/** A worth is shown in hundredths of a useful move. */
export const MOVE_WORTH = 100
/** Over the journey, `casual` loses this much of the engine's worth for each more move that it needs. */
const LOSS_A_MOVE = 1.5
/** A player waits for a hint or a review once, so it plays out far more swaps than a bot does. */
const PLAYED_OUT = 40

const shown = (worth: number): number => Math.round((MOVE_WORTH * worth) / LOSS_A_MOVE)

const canMove = (state: State): boolean => state.settled && !state.over && !isDecided(state)

function choiceOf({ swap, worth, points, made, spent }: RatedLevelSwap, lift: number): Choice {
  return {
    move: swap,
    sequel: [],
    worth: shown(worth) + lift,
    points,
    made,
    spent,
  }
}

/** A swap that throws a special away can be worth less than nothing, and is shown as worth 1. */
const liftOf = ({ worth }: RatedLevelSwap): number => Math.max(0, 1 - shown(worth))

const raterOf = (state: State): LevelRater =>
  new LevelRater(state, levelLookAhead().load(state.board))

function rateMove(rater: LevelRater, { board }: State, move: Move): RatedLevelSwap {
  if (move.kind !== 'swap' || !isMatching(board, move))
    throw new RangeError('that swap cannot be made here')
  return rater.rate(encodeSwap(move))
}

function judgeMove(state: State, move: Move): Verdict {
  const rater = raterOf(state)
  const made = rateMove(rater, state, move)
  const [found = made] = rater.rank(PLAYED_OUT)
  const [played, best] = [choiceOf(made, liftOf(made)), choiceOf(found, liftOf(made))]
  // No swap does more for the goals than one that is sure to meet them.
  const loss = made.parts.win > 0 ? 0 : Math.max(0, best.worth - played.worth)
  const why = loss > 0 && whyBetter(rater, made, found)
  if (!why) return noLoss(played)
  const accuracy = Math.sqrt(played.worth / best.worth)
  return { played, best, loss, accuracy, grade: gradeOf(loss, accuracy), exact: false, why }
}

/** What was missed towards a goal that was met in the end did not cost the level. */
export function holdsBack({ why }: Verdict, unmet: readonly Goal[]): boolean {
  return (why?.reasons ?? []).some(
    (reason) =>
      reason.kind === 'goal' &&
      (['wins', 'opens'].includes(reason.how) || unmet.some((goal) => sameAim(goal, reason.goal))),
  )
}

/** A swap that was passed over again and again is one miss. */
function missesOf(verdicts: readonly Verdict[], unmet: readonly Goal[]): number[] {
  const cost = (verdict: Verdict): boolean => holdsBack(verdict, unmet)
  const worstFirst = verdicts.toSorted((a, b) => b.loss - a.loss)
  const costly = worstFirst.some(cost) ? worstFirst.filter(cost) : worstFirst
  const counts = (verdict: Verdict): boolean =>
    verdict === costly.find(({ best }) => sameMove(best.move, verdict.best.move))
  return costliest(verdicts.map((each) => (counts(each) ? each : { ...each, loss: 0 })))
}

export function unmetGoals(timeline: Timeline): Goal[] {
  const { goals = [] } = timeline.stateAt(timeline.replay.end)
  return goals.filter(({ done, count }) => done < count)
}

function judgeAttempt(attempt: Attempt): Tried {
  const { state, verdict, move } = attempt
  const rater = raterOf(state)
  const tried = rateMove(rater, state, move)
  const best = rateMove(rater, state, verdict.best.move)
  const choice = choiceOf(
    tried,
    Math.max(liftOf(tried), verdict.best.worth - choiceOf(best, 0).worth),
  )
  const loss = tried.parts.win > 0 ? 0 : choiceOf(best, 0).worth - choiceOf(tried, 0).worth
  return triedSwap(attempt, choice, loss)
}

/** It weighs a swap by what it does for the goals, where the match engine weighs its points. */
export const levelEngine: Engine = {
  hint(_deal, state) {
    const [best] = canMove(state) ? raterOf(state).rank(PLAYED_OUT) : []
    return best ? { move: best.swap } : null
  },
  player(deal) {
    const player = levelPlayer(deal, 'engine')
    return ({ state }) => (canMove(state) ? player(state) : undefined)
  },
  judge(timeline, hinted, onProgress) {
    const { moves } = timeline.replay
    const unmet = unmetGoals(timeline)
    const verdicts = moves.map(({ move }, index) => {
      const verdict = judgeMove(timeline.stateBefore(index), move)
      onProgress((index + 1) / moves.length)
      return hinted.has(index) ? asHinted(verdict) : verdict
    })
    const misses = missesOf(verdicts, unmet)
    const { movesLeft = 0 } = timeline.stateAt(timeline.replay.end)
    const unused = unmet.length > 0 ? movesLeft : 0
    const habits = [{ kind: 'use-moves', points: unused * MOVE_WORTH }] as const
    return { verdicts, accuracy: meanAccuracy(verdicts), habits, misses }
  },
  judgeAttempt,
}
