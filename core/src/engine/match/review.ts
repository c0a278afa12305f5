import { type Board, findTile, tileAt } from '../../board/board.ts'
import type { Deal } from '../../game/deal.ts'
import type { Timeline } from '../../game/timeline.ts'
import { compareLines } from '../../rules/match/one-way.ts'
import { swapTiles } from '../../rules/match/swaps.ts'
import { type Move, cellsOf } from '../../rules/move.ts'
import { type Progress, type Verdict, asHinted, gradeOf, noLoss } from '../verdict.ts'
import { type Appraisal, Appraiser, asSetUp, choiceOf, liftOf } from './appraisal.ts'
import { whyBetter } from './explain.ts'
import { rankSwaps } from './ranking.ts'

/** A match can be prepared by this many swaps in a row. */
const MAX_SET_UP = 3
/** Of the engine's favourites, this many are appraised: on a last move their order can change. */
const FAVOURITES = 4

/** A swap as it was made, beside the best that was found. */
interface Turn {
  readonly index: number
  readonly at: number
  readonly appraiser: Appraiser
  readonly played: Appraisal
  readonly best: Appraisal
}

function compare({ appraiser, best: found }: Turn, played: Appraisal): Verdict {
  const lift = liftOf(played)
  const made = choiceOf(played, lift)
  const loss = Math.max(0, found.worth - played.worth)
  if (loss === 0) return noLoss(made)
  // It began the best set-up. If that was then left undone, the fault is a later move's.
  if (compareLines(appraiser.state, [played.move], [found.move]) === 'same')
    return noLoss(made, 'set-up')
  const best = choiceOf(found, lift)
  // A few chances are worth many times a plain match. The root keeps the plain match from nearing 0.
  const accuracy = Math.sqrt(made.worth / best.worth)
  const why = whyBetter(played, found)
  return { played: made, best, loss, accuracy, grade: gradeOf(loss, accuracy), exact: false, why }
}

function turnAt(timeline: Timeline, index: number, at: number, move: Move): Turn {
  const { deal } = timeline.replay
  const appraiser = new Appraiser(deal, timeline.stateBefore(index), at)
  const played = appraiser.appraise(move)
  if (!played) throw new RangeError(`move ${index + 1} is refused`)
  const best = rankSwaps(deal, appraiser.state, at)
    .slice(0, FAVOURITES)
    .flatMap(({ swap, sequel }) => appraiser.appraise(swap, sequel) ?? [])
    .reduce((a, b) => (b.worth > a.worth ? b : a), played)
  return { index, at, appraiser, played, best }
}

/** Puts the two tiles of an earlier swap back, wherever they have come to be. */
function takeBack(board: Board, { appraiser, played }: Turn): Board {
  const [from, to] = cellsOf(played.move).map((cell) =>
    findTile(board, tileAt(appraiser.state.board, cell)?.id ?? NaN),
  )
  return from && to ? swapTiles(board, { kind: 'swap', from, to }) : board
}

/** Whether the match would have been poorer without this swap, and without all from it on. */
function prepared(deal: Deal, first: Turn, between: readonly Turn[], match: Turn): boolean {
  const { state } = match.appraiser
  return [[first], [first, ...between]].every((swaps) => {
    const board = swaps.reduceRight(takeBack, state.board)
    const otherwise = new Appraiser(deal, { ...state, board }, match.at).appraise(match.played.move)
    return (otherwise?.worth ?? 0) < match.played.worth
  })
}

/**
 * A set-up shares the accuracy of the swap that completed it, and loses nothing by itself. With a
 * move limit each swap has a price, so together they must also earn their moves.
 */
function judgeSetUp(first: Turn, between: readonly Turn[], match: Turn): Verdict {
  const sequel = [...between, match].map(({ played }) => played.move)
  const priced = compare(first, asSetUp(match.played, first.played.move, sequel))
  if (first.appraiser.state.movesLeft !== undefined && ['weak', 'miss'].includes(priced.grade))
    return priced
  const { accuracy } = compare(match, match.played)
  return { ...noLoss(priced.played, 'set-up'), accuracy }
}

/** Judges each swap by the board that the player saw, never by the refill that followed. */
export function reviewSwaps(
  timeline: Timeline,
  hinted: ReadonlySet<number>,
  onProgress: Progress,
): Verdict[] {
  const { deal, moves } = timeline.replay
  const verdicts: Verdict[] = []
  /** The latest swaps that matched nothing, which may yet turn out to be set-ups. */
  let quiet: Turn[] = []
  for (const [index, { at, move }] of moves.entries()) {
    const turn = turnAt(timeline, index, at, move)
    verdicts.push(compare(turn, turn.played))
    if (turn.played.gems === 0 && turn.played.points <= 0) {
      quiet = [...quiet, turn].slice(-MAX_SET_UP)
    } else {
      for (const [place, first] of quiet.entries()) {
        const between = quiet.slice(place + 1)
        if (prepared(deal, first, between, turn))
          verdicts[first.index] = judgeSetUp(first, between, turn)
      }
      quiet = []
    }
    onProgress((index + 1) / moves.length)
  }
  return verdicts.map((verdict, index) => (hinted.has(index) ? asHinted(verdict) : verdict))
}
