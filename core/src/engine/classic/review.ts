import type { Deal } from '../../game/deal.ts'
import type { Timeline } from '../../game/timeline.ts'
import { compareLines } from '../../rules/match/one-way.ts'
import { stageNumber } from '../../rules/match/stages.ts'
import type { State } from '../../rules/mode.ts'
import type { Move } from '../../rules/move.ts'
import { type Attempt, type Tried, triedSwap } from '../attempt.ts'
import type { Reason, Why } from '../coaching.ts'
import { type Appraisal, Appraiser, choiceOf } from '../match/appraisal.ts'
import { whyBetter } from '../match/explain.ts'
import {
  type Choice,
  type Judged,
  type Progress,
  type Verdict,
  asHinted,
  costliest,
  gradeOf,
  meanAccuracy,
  noLoss,
} from '../verdict.ts'
import { Scales, type WeighedSwap } from './ranking.ts'

/** Any move keeps the game going, so this share of the stake is on both sides of an accuracy. */
const CUSHION = 0.1
/** A try that loses no more than this many tiles is about as good. */
const CLOSE = 8
/** Of points and safety, the lesser is named too if it weighs this much of the other. */
const SECOND_SHARE = 1 / 3

interface Judgement extends WeighedSwap {
  readonly appraisal: Appraisal
}

/** One position of a game under review. */
class Turn {
  readonly scales: Scales
  readonly #appraiser: Appraiser

  constructor(deal: Deal, state: State, at: number) {
    this.scales = new Scales(deal, state, at)
    this.#appraiser = new Appraiser(deal, state, at)
  }

  /** Best first. The same gems from their other end are another move, where the end matters. */
  othersThan(move: Move): WeighedSwap[] {
    const { state } = this.#appraiser
    return this.scales.rank().filter(({ swap }) => compareLines(state, [swap], [move]) !== 'same')
  }

  judge(move: Move): Judgement {
    const weighed = this.scales.weigh(move)
    const appraisal = this.#appraiser.appraise(move)
    if (!appraisal) throw new RangeError('that swap cannot be made here')
    const points = appraisal.points * stageNumber(this.#appraiser.state)
    return { ...weighed, appraisal: { ...appraisal, points } }
  }
}

function shownAs({ appraisal }: Judgement, worth: number): Choice {
  return choiceOf({ ...appraisal, worth })
}

/** Risk can take a worth below nothing, so a swap is shown as worth at least what it scores. */
const shownWorth = ({ worth, appraisal }: Judgement): number => Math.max(worth, appraisal.points)

function explain(played: Judgement, best: Judgement, ended: boolean): Why {
  const richer = best.gain - played.gain
  const safer = best.worth - played.worth - richer
  const safety: Reason =
    best.leaves > played.leaves
      ? { kind: 'leaves-moves', count: best.leaves, instead: played.leaves }
      : { kind: 'refill' }
  const sight = best.appraisal.waves > 1 ? 'cascade' : 'plain'
  const isSafer = safer > 0 || (ended && best.leaves > played.leaves)
  if (ended && isSafer) return { reasons: [safety, { kind: 'ends-game' }], sight }
  const forPoints = whyBetter(played.appraisal, best.appraisal)
  const [gains] = forPoints.reasons
  if (richer < SECOND_SHARE * safer) return { reasons: [safety], sight }
  if (!gains || safer < SECOND_SHARE * richer || gains.kind === safety.kind) return forPoints
  return safer > richer
    ? { reasons: [safety, gains], sight }
    : { reasons: [gains, safety], sight: forPoints.sight }
}

/** `ended` if no move was left after it. */
function judgeMove(turn: Turn, move: Move, ended: boolean): Verdict {
  const made = turn.judge(move)
  const played = shownAs(made, shownWorth(made))
  const others = turn.othersThan(move)
  // To stake the game on the refill, and lose it, is a miss whatever it scored.
  const safe = ended && made.leaves === 0 ? others.find(({ leaves }) => leaves > 0) : undefined
  const found = safe ?? others[0]
  const loss = Math.max(safe ? turn.scales.tile : 0, found ? found.worth - made.worth : 0)
  if (!found || loss === 0) return noLoss(played)
  const better = turn.judge(found.swap)
  const best = shownAs(better, played.worth + loss)
  const cushion = CUSHION * turn.scales.stake
  const accuracy = safe ? 0 : Math.sqrt((played.worth + cushion) / (best.worth + cushion))
  const why = explain(made, better, ended)
  return { played, best, loss, accuracy, grade: gradeOf(loss, accuracy), exact: false, why }
}

/** A move that needlessly ended the game comes first among the misses. */
export function judgeClassic(
  timeline: Timeline,
  hinted: ReadonlySet<number>,
  onProgress: Progress,
): Judged {
  const { deal, moves, end } = timeline.replay
  const last = moves.length - 1
  const isStuck = timeline.stateAt(end).swapsOpen === 0
  const verdicts = moves.map(({ at, move }, index) => {
    const turn = new Turn(deal, timeline.stateBefore(index), at)
    const verdict = judgeMove(turn, move, isStuck && index === last)
    onProgress((index + 1) / moves.length)
    return hinted.has(index) ? asHinted(verdict) : verdict
  })
  const endsGame = ({ why }: Verdict): boolean =>
    why?.reasons.some(({ kind }) => kind === 'ends-game') ?? false
  const misses = costliest(
    verdicts.map((verdict) => (endsGame(verdict) ? { ...verdict, loss: Infinity } : verdict)),
  )
  return { verdicts, accuracy: meanAccuracy(verdicts), habits: [], misses }
}

export function judgeClassicAttempt(attempt: Attempt): Tried {
  const { deal, state, at, verdict, move } = attempt
  const turn = new Turn(deal, state, at)
  const tried = turn.judge(move)
  const loss = turn.scales.weigh(verdict.best.move).worth - tried.worth
  const choice = shownAs(tried, Math.max(tried.appraisal.points, verdict.best.worth - loss))
  return triedSwap(attempt, choice, loss, CLOSE * turn.scales.tile)
}
