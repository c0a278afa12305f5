import { countTiles } from '../../board/board.ts'
import type { Cell } from '../../board/cell.ts'
import type { Timeline } from '../../game/timeline.ts'
import { dealCollapse } from '../../rules/collapse/deal.ts'
import { scoreCollapse } from '../../rules/collapse/pick.ts'
import type { State } from '../../rules/mode.ts'
import { type Move, type TimedMove, cellsOf } from '../../rules/move.ts'
import {
  type Clearing,
  type Judged,
  type Progress,
  type Verdict,
  asHinted,
  costliest,
  gradeOf,
  meanAccuracy,
} from '../verdict.ts'
import { choiceOf, courseOf, whyBetter } from './explain.ts'
import { adapt, better, restOf } from './known-games.ts'
import {
  PAR_WORK,
  type Position,
  QUICK_WORK,
  type Solution,
  findClearing,
  par,
  solveWithWork,
} from './solver/search.ts'

/** Shared among the positions of a game, so a long game takes little longer than a short one. */
const GAME_WORK = 3 * PAR_WORK
const LEAST_WORK = QUICK_WORK / 8
const SECOND_LOOKS = 6
const SECOND_LOOK_WORK = PAR_WORK / 2
const FIRST_LOOK_SHARE = 0.65
/** A move that gives away this share of the best final score has an accuracy of 0. */
const RUINOUS_SHARE = 0.1
/** So that a point or two on a poor board is not ruinous. */
const LEAST_STAKE = 100

interface Turn {
  readonly state: State
  readonly position: Position
  best: Solution
  /** A way to an empty board, which need not be the best game. */
  way: Solution | null
}

function offer(turn: Turn, solution: Solution | null): void {
  turn.best = better(turn.best, solution)
  if (solution?.cleared) turn.way = solution
}

function wayOf({ board, closeColumns }: Position, moves: readonly Cell[] | null): Solution | null {
  const played = moves && scoreCollapse(board, moves, closeColumns)
  return moves && played?.ok
    ? { moves, score: played.value.score, cleared: true, exact: false }
    : null
}

/** The way found a move earlier, if the player kept to it. */
function inheritedWay({ state, way }: Turn, position: Position): Solution | null {
  return way && restOf({ board: state.board, solution: way }, position)
}

/** The best game found a move earlier, as far as it can still be played. */
function carryOn({ state, best }: Turn, position: Position, work: number): Solution {
  const line = { board: state.board, solution: best }
  return restOf(line, position) ?? adapt(line, position, (rest) => solveWithWork(rest, work / 8))
}

function turnOf(state: State, position: Position, best: Solution): Turn {
  return { state, position, best, way: best.cleared ? best : null }
}

function searchOn(before: Turn, state: State, work: number): Turn {
  const position = { ...before.position, board: state.board }
  const cleared = countTiles(state.board) === 0
  if (state.over) return turnOf(state, position, { moves: [], score: 0, cleared, exact: true })
  const best = carryOn(before, position, work)
  const turn = turnOf(state, position, best)
  offer(turn, inheritedWay(before, position))
  if (!best.exact) offer(turn, solveWithWork(position, work))
  return turn
}

/** Looks harder just past the last position known to be clearable, as that move takes the blame. */
function pressClearing(turns: readonly Turn[], work: number): void {
  const last = turns.findLastIndex(({ way }) => way)
  let before = turns[last]
  for (const turn of turns.slice(last + 1)) {
    const { position, state } = turn
    if (state.over) return
    offer(
      turn,
      (before && inheritedWay(before, position)) ?? wayOf(position, findClearing(position, work)),
    )
    if (!turn.way) return
    before = turn
  }
}

function clearingOf(turns: readonly Turn[]): Clearing {
  const last = turns.findLastIndex(({ way }) => way)
  if (last < 0) return { kind: 'never' }
  if (last < turns.length - 1) return { kind: 'lost', move: last }
  return { kind: turns[last]?.state.over ? 'cleared' : 'still-open' }
}

function judge(before: Turn, move: Move, after: number): Verdict {
  const { position, state } = before
  const played = choiceOf(position, move, [], after)
  const [first, ...sequel] = before.best.moves.map((cell): Move => ({ kind: 'pick', cell }))
  const worth = state.score + before.best.score
  const best = first && worth > after ? choiceOf(position, first, sequel, worth) : played
  const loss = best.worth - after
  const accuracy = Math.max(0, 1 - loss / (RUINOUS_SHARE * Math.max(LEAST_STAKE, best.worth)))
  return { played, best, loss, accuracy, grade: gradeOf(loss, accuracy), exact: before.best.exact }
}

/** Backwards, because what is found after a move was there to be found before it. */
function judgeAll(turns: readonly Turn[], moves: readonly TimedMove[]): Verdict[] {
  const verdicts: Verdict[] = []
  let reach = 0
  for (const [index, turn] of [...turns.entries()].toReversed()) {
    const move = moves[index]?.move
    const verdict = move && judge(turn, move, reach)
    if (verdict) verdicts.push(verdict)
    reach = verdict?.best.worth ?? turn.state.score + turn.best.score
  }
  return verdicts.toReversed()
}

/** Sets each better game beside the best one found after the move that was played. */
function explainAll(turns: readonly Turn[], verdicts: readonly Verdict[]): Verdict[] {
  const explained = [...verdicts]
  const last = turns.at(-1)
  if (!last) return explained
  let onward = courseOf(last.position, last.best.moves)
  for (const [index, verdict] of [...verdicts.entries()].toReversed()) {
    const turn = turns[index]
    if (!turn) continue
    const played = courseOf(turn.position, cellsOf(verdict.played.move), onward)
    onward = verdict.loss > 0 ? courseOf(turn.position, turn.best.moves) : played
    if (verdict.loss > 0)
      explained[index] = { ...verdict, why: whyBetter(turn.position, played, onward) }
  }
  return explained
}

/** Searches harder after a move, and carries a better game on for as long as it stays better. */
function lookAgain(turns: readonly Turn[], move: number, work: number): void {
  let before: Turn | undefined
  for (const turn of turns.slice(move + 1)) {
    const { best, position, state } = turn
    if (best.exact || state.over) return
    offer(
      turn,
      before ? carryOn(before, position, work) : solveWithWork(position, SECOND_LOOK_WORK),
    )
    if (turn.best.score === best.score) return
    before = turn
  }
}

/** Of the points that were the player's to win or lose, the share that they won. */
function shareKept(score: number, lost: number): number {
  return lost === 0 ? 1 : score / (score + lost)
}

/** Judges each pick by the best final score found before it and after it. */
export function reviewPicks(
  timeline: Timeline,
  hinted: ReadonlySet<number>,
  onProgress: Progress,
): Judged {
  const { deal, moves } = timeline.replay
  const work = Math.max(LEAST_WORK, Math.min(2 * QUICK_WORK, GAME_WORK / moves.length))
  const state = timeline.stateBefore(0)
  const position = { board: state.board, closeColumns: deal.options.closeColumns === true }
  const parGame = par(position)
  let latest = turnOf(state, position, parGame)
  if (!deal.board) offer(latest, wayOf(position, dealCollapse(deal.options, deal.seed).way))
  const turns = [latest]
  for (let played = 1; played <= moves.length; played++) {
    onProgress((FIRST_LOOK_SHARE * played) / moves.length)
    latest = searchOn(latest, timeline.stateBefore(played), work)
    turns.push(latest)
  }

  const excuse = (verdict: Verdict, index: number): Verdict =>
    hinted.has(index) ? asHinted(verdict) : verdict

  // A loss may only be a search that fell short, so the misses to be shown must stand a harder one.
  const checked = new Set<number>()
  while (checked.size < SECOND_LOOKS) {
    const miss = costliest(judgeAll(turns, moves).map(excuse)).find((index) => !checked.has(index))
    if (miss === undefined) break
    checked.add(miss)
    lookAgain(turns, miss, work)
    onProgress(FIRST_LOOK_SHARE + ((1 - FIRST_LOOK_SHARE) * checked.size) / SECOND_LOOKS)
  }
  pressClearing(turns, 4 * work)
  const verdicts = explainAll(turns, judgeAll(turns, moves)).map(excuse)
  const forfeited = latest.best.score
  const lost = verdicts.reduce((sum, { loss }) => sum + loss, forfeited)
  return {
    verdicts,
    // Points that are lost cannot be lost again, so the moves alone would flatter a ruined game.
    accuracy: (meanAccuracy(verdicts) + shareKept(latest.state.score, lost)) / 2,
    habits: [{ kind: 'finish', points: forfeited }],
    ...(forfeited > 0 && { forfeited }),
    par: parGame.score,
    clearing: clearingOf(turns),
  }
}
