import { type DuelTurn, turnsOf } from '../../game/lead.ts'
import type { Timeline } from '../../game/timeline.ts'
import { compareLines } from '../../rules/match/one-way.ts'
import type { State } from '../../rules/mode.ts'
import type { Move, Swap } from '../../rules/move.ts'
import { type Side, duelOf, sideAhead, swapsInTurn } from '../../rules/sides.ts'
import { aftermath } from '../aftermath.ts'
import { type Attempt, type Moment, type Tried, triedSwap } from '../attempt.ts'
import type { Reason } from '../coaching.ts'
import {
  type Choice,
  type Judged,
  type Progress,
  type Verdict,
  asHinted,
  costliest,
  foreseenLine,
  gradeOf,
  meanAccuracy,
  noLoss,
} from '../verdict.ts'
import { whyBetter } from './explain.ts'
import { type Line, bestSwap, isSure, lineAfter, pointsOf } from './lines.ts'
import { type DuelView, viewOf } from './view.ts'

/** A swap that loses this much of the lead has no accuracy left. */
const RUINOUS = 500
/** A try that loses no more than this is about as good. */
const CLOSE = 60

const says = ({ why }: Verdict, kind: Reason['kind']): boolean =>
  why?.reasons.some((reason) => reason.kind === kind) ?? false

function lineOfSwap(view: DuelView, move: Move): Line {
  if (move.kind !== 'swap') throw new RangeError('a duel is played in swaps')
  return lineAfter(view, move)
}

/** The better swap is sure to win, and the one played does not win even by the gems in sight. */
function stakeOf(view: DuelView, played: Line, best: Swap, wasLost: boolean): Reason | null {
  if (view.lead + played.worth > 0 || !isSure(view, best, true)) return null
  return { kind: wasLost && isSure(view, played.move, false) ? 'threw-away' : 'wins' }
}

/** `wasLost` if the duel ran to its end, and the mover did not win it. */
function judgeSwap(view: DuelView, move: Move, wasLost: boolean): Verdict {
  const played = lineOfSwap(view, move)
  const best = lineAfter(view, bestSwap(view) ?? played.move)
  const loss = best.worth - played.worth
  const exact = view.swapsLeft === 1
  if (loss <= 0) return { ...noLoss(played), exact }
  const stake = stakeOf(view, played, best.move, wasLost)
  const accuracy = stake?.kind === 'threw-away' ? 0 : Math.max(0, 1 - loss / RUINOUS)
  const { reasons, sight } = whyBetter(view, played, best)
  const why = { reasons: stake ? [...reasons.slice(0, 1), stake] : reasons, sight }
  return { played, best, loss, accuracy, grade: gradeOf(loss, accuracy), exact, why }
}

/** What the other side's next turn scored, if the mover's went as foreseen and theirs was played out. */
function takenAfter(
  timeline: Timeline,
  index: number,
  { foreseen }: Choice,
  reply?: DuelTurn,
): number | undefined {
  if (!reply || !foreseen) return undefined
  const { movesLeft = 0 } = timeline.stateBefore(reply.first)
  const isWhole = reply.last + 1 - reply.first === swapsInTurn(movesLeft)
  const rest = timeline.replay.moves.slice(index + 1, reply.first).map(({ move }) => move)
  const planned = foreseen.own.map(({ move }) => move)
  const wentSo = compareLines(timeline.stateBefore(index + 1), rest, planned) === 'same'
  return isWhole && wentSo ? reply.points : undefined
}

/** Each side is judged by its own swaps. One that threw the duel away comes first among its misses. */
export function judgeDuel(
  timeline: Timeline,
  hinted: ReadonlySet<number>,
  onProgress: Progress,
): Judged {
  const { moves, end } = timeline.replay
  const final = timeline.stateAt(end)
  const { scores } = duelOf(final)
  const turns = turnsOf(timeline)
  const all = moves.map(({ move }, index) => {
    const state = timeline.stateBefore(index)
    const { mover } = duelOf(state)
    const verdict = judgeSwap(viewOf(state), move, final.over && sideAhead(scores) !== mover)
    const reply = turns.find(({ first }) => first > index)
    const taken = takenAfter(timeline, index, verdict.played, reply)
    onProgress((index + 1) / moves.length)
    return { mover, verdict: { ...(hinted.has(index) ? asHinted(verdict) : verdict), taken } }
  })
  const judgeSide = (side: Side): Judged => {
    const verdicts = all.map(({ mover, verdict }): Verdict =>
      mover === side ? verdict : { ...noLoss(verdict.played), theirs: true },
    )
    const misses = costliest(
      verdicts.map((verdict) =>
        says(verdict, 'threw-away') ? { ...verdict, loss: Infinity } : verdict,
      ),
    )
    const accuracy = meanAccuracy(verdicts)
    return { side, score: scores[side], verdicts, accuracy, habits: [], misses }
  }
  const sides = [judgeSide(0), judgeSide(1)] as const
  return { ...sides[0], sides }
}

/** Where the best swap is sure to win, a try is right if it is too, and wrong if it does not win. */
export function judgeDuelAttempt(attempt: Attempt): Tried {
  const { state, move, verdict } = attempt
  const view = viewOf(state)
  const choice = lineOfSwap(view, move)
  const isAtStake = says(verdict, 'wins') || says(verdict, 'threw-away')
  const allowed = isAtStake && view.lead + choice.worth <= 0 ? 0 : CLOSE
  const tried = triedSwap(attempt, choice, verdict.best.worth - choice.worth, allowed)
  const wins = isAtStake && 'loss' in tried && isSure(view, choice.move, true)
  return wins ? { kind: 'right', choice } : tried
}

/** The position with no gems but those in sight, in which a line goes just as it was foreseen. */
export function withSightOnly(state: State): State {
  const unsupplied = { ...state, refill: false }
  return unsupplied
}

/** Whether the gems that came into sight after the first swap would have changed what follows it. */
export function isUpsetByNewGems(moment: Moment, choice: Choice): boolean {
  const { own = [], replies = [] } = choice.foreseen ?? {}
  const real = aftermath(moment, foreseenLine(choice), true)
  if (!real) return true
  const { mover, scores } = duelOf(moment.state)
  const seen = (side: number): number =>
    side === mover ? choice.points + pointsOf(own) : pointsOf(replies)
  return scores.some((score, side) => duelOf(real.state).scores[side] !== score + seen(side))
}
