import { countTiles } from '../board.ts'
import type { Cell } from '../cell.ts'
import type { State } from '../mode.ts'
import type { Move, TimedMove } from '../move.ts'
import {
  PAR_WORK,
  type Puzzle,
  QUICK_WORK,
  type Solution,
  findClearing,
  par,
  solveWithWork,
} from '../solver/collapse/index.ts'
import { dealCollapse } from '../modes/collapse-deal.ts'
import { scoreCollapse } from '../modes/collapse-rules.ts'
import type { Timeline } from '../timeline.ts'
import { adapt, better, restOf } from './lines.ts'
import { type Choice, type Progress, type Verdict, costliest, gradeOf } from './verdict.ts'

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

/** What became of the empty board. `move` is the index of the move that lost it. */
export type Clearing =
  | { readonly kind: 'cleared' | 'still-open' | 'never' }
  | { readonly kind: 'lost'; readonly move: number }

export interface PickReview {
  readonly verdicts: Verdict[]
  readonly par: number
  readonly clearing: Clearing
}

interface Position {
  readonly state: State
  readonly puzzle: Puzzle
  best: Solution
  /** A way to an empty board, which need not be the best game. */
  way: Solution | null
}

function offer(position: Position, solution: Solution | null): void {
  position.best = better(position.best, solution)
  if (solution?.cleared) position.way = solution
}

function wayOf({ board, closeColumns }: Puzzle, moves: readonly Cell[] | null): Solution | null {
  const played = moves && scoreCollapse(board, moves, closeColumns)
  return moves && played?.ok
    ? { moves, score: played.value.score, cleared: true, exact: false }
    : null
}

/** The way found a move earlier, if the player kept to it. */
function inheritedWay({ state, way }: Position, puzzle: Puzzle): Solution | null {
  return way && restOf({ board: state.board, solution: way }, puzzle)
}

/** The best game found a move earlier, as far as it can still be played. */
function carryOn({ state, best }: Position, puzzle: Puzzle, work: number): Solution {
  const line = { board: state.board, solution: best }
  return restOf(line, puzzle) ?? adapt(line, puzzle, (rest) => solveWithWork(rest, work / 8))
}

function positionOf(state: State, puzzle: Puzzle, best: Solution): Position {
  return { state, puzzle, best, way: best.cleared ? best : null }
}

function searchOn(before: Position, state: State, work: number): Position {
  const puzzle = { ...before.puzzle, board: state.board }
  const cleared = countTiles(state.board) === 0
  if (state.over) return positionOf(state, puzzle, { moves: [], score: 0, cleared, exact: true })
  const best = carryOn(before, puzzle, work)
  const position = positionOf(state, puzzle, best)
  offer(position, inheritedWay(before, puzzle))
  if (!best.exact) offer(position, solveWithWork(puzzle, work))
  return position
}

/** Looks harder just past the last position known to be clearable, as that move takes the blame. */
function pressClearing(positions: readonly Position[], work: number): void {
  const last = positions.findLastIndex(({ way }) => way)
  let before = positions[last]
  for (const position of positions.slice(last + 1)) {
    const { puzzle, state } = position
    if (state.over) return
    offer(
      position,
      (before && inheritedWay(before, puzzle)) ?? wayOf(puzzle, findClearing(puzzle, work)),
    )
    if (!position.way) return
    before = position
  }
}

function clearingOf(positions: readonly Position[]): Clearing {
  const last = positions.findLastIndex(({ way }) => way)
  if (last < 0) return { kind: 'never' }
  if (last < positions.length - 1) return { kind: 'lost', move: last }
  return { kind: positions[last]?.state.over ? 'cleared' : 'still-open' }
}

function judge(before: Position, move: Move, after: number): Verdict {
  const played = { move, sequel: [], worth: after, made: [] }
  const [first, ...sequel] = before.best.moves.map((cell): Move => ({ kind: 'pick', cell }))
  const worth = before.state.score + before.best.score
  const best: Choice = first && worth > after ? { move: first, sequel, worth, made: [] } : played
  const loss = best.worth - after
  const accuracy = Math.max(0, 1 - loss / (RUINOUS_SHARE * Math.max(LEAST_STAKE, best.worth)))
  return { played, best, loss, accuracy, grade: gradeOf(loss, accuracy), exact: before.best.exact }
}

/** Backwards, because what is found after a move was there to be found before it. */
function judgeAll(positions: readonly Position[], moves: readonly TimedMove[]): Verdict[] {
  const verdicts: Verdict[] = []
  let reach = 0
  for (const [index, position] of [...positions.entries()].toReversed()) {
    const move = moves[index]?.move
    const verdict = move && judge(position, move, reach)
    if (verdict) verdicts.push(verdict)
    reach = verdict?.best.worth ?? position.state.score + position.best.score
  }
  return verdicts.toReversed()
}

/** Searches harder after a move, and carries a better game on for as long as it stays better. */
function lookAgain(positions: readonly Position[], move: number, work: number): void {
  let before: Position | undefined
  for (const position of positions.slice(move + 1)) {
    const { best, puzzle, state } = position
    if (best.exact || state.over) return
    offer(
      position,
      before ? carryOn(before, puzzle, work) : solveWithWork(puzzle, SECOND_LOOK_WORK),
    )
    if (position.best.score === best.score) return
    before = position
  }
}

/** Judges each pick by the best final score found before it and after it. */
export function reviewPicks(timeline: Timeline, onProgress: Progress): PickReview {
  const { deal, moves } = timeline.replay
  const work = Math.max(LEAST_WORK, Math.min(2 * QUICK_WORK, GAME_WORK / moves.length))
  const state = timeline.stateBefore(0)
  const puzzle = { board: state.board, closeColumns: deal.options.closeColumns === true }
  const parGame = par(puzzle)
  let latest = positionOf(state, puzzle, parGame)
  if (!deal.board) offer(latest, wayOf(puzzle, dealCollapse(deal.options, deal.seed).way))
  const positions = [latest]
  for (let played = 1; played <= moves.length; played++) {
    onProgress((FIRST_LOOK_SHARE * played) / moves.length)
    latest = searchOn(latest, timeline.stateBefore(played), work)
    positions.push(latest)
  }

  // A loss may only be a search that fell short, so the misses to be shown must stand a harder one.
  const checked = new Set<number>()
  while (checked.size < SECOND_LOOKS) {
    const miss = costliest(judgeAll(positions, moves)).find((index) => !checked.has(index))
    if (miss === undefined) break
    checked.add(miss)
    lookAgain(positions, miss, work)
    onProgress(FIRST_LOOK_SHARE + ((1 - FIRST_LOOK_SHARE) * checked.size) / SECOND_LOOKS)
  }
  pressClearing(positions, 4 * work)
  return {
    verdicts: judgeAll(positions, moves),
    par: parGame.score,
    clearing: clearingOf(positions),
  }
}
