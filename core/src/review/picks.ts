import { countTiles } from '../board.ts'
import type { State } from '../mode.ts'
import type { Move } from '../move.ts'
import {
  PAR_WORK,
  type Puzzle,
  QUICK_WORK,
  type Solution,
  findClearing,
  par,
  solveWithWork,
} from '../solver/collapse/index.ts'
import { scoreCollapse } from '../modes/collapse-rules.ts'
import type { Timeline } from '../timeline.ts'
import { adapt, better, restOf } from './lines.ts'
import { type Choice, type Progress, type Verdict, gradeOf } from './verdict.ts'

/** Shared among the positions of a game, so a long game takes little longer than a short one. */
const GAME_WORK = 4 * PAR_WORK
const LEAST_WORK = QUICK_WORK / 8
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
  clearable: boolean
}

function offer(position: Position, solution: Solution | null): void {
  position.best = better(position.best, solution)
  if (solution?.cleared) position.clearable = true
}

function searchOn(before: Position, state: State, work: number): Position {
  const puzzle = { ...before.puzzle, board: state.board }
  const left = countTiles(state.board)
  if (state.over) {
    const best = { moves: [], score: 0, cleared: left === 0, exact: true }
    return { state, puzzle, best, clearable: best.cleared }
  }
  const line = { board: before.state.board, solution: before.best }
  const best = restOf(line, puzzle) ?? adapt(line, puzzle, (rest) => solveWithWork(rest, work / 8))
  const position = { state, puzzle, best, clearable: best.cleared }
  if (!best.exact) offer(position, solveWithWork(puzzle, work))
  return position
}

/** Looks harder just past the last position known to be clearable, as that move takes the blame. */
function pressClearing(positions: readonly Position[], work: number): void {
  for (const position of positions.slice(positions.findLastIndex((each) => each.clearable) + 1)) {
    const { board, closeColumns } = position.puzzle
    const moves = position.state.over ? null : findClearing(position.puzzle, work)
    const played = moves && scoreCollapse(board, moves, closeColumns)
    if (!moves || !played?.ok) return
    offer(position, { moves, score: played.value.score, cleared: true, exact: false })
  }
}

function clearingOf(positions: readonly Position[]): Clearing {
  const last = positions.findLastIndex(({ clearable }) => clearable)
  if (last < 0) return { kind: 'never' }
  if (last < positions.length - 1) return { kind: 'lost', move: last }
  return { kind: positions[last]?.state.over ? 'cleared' : 'still-open' }
}

function judge(before: Position, move: Move, after: number): Verdict {
  const played = { move, worth: after, made: [] }
  const [cell] = before.best.moves
  const worth = before.state.score + before.best.score
  const best: Choice =
    cell && worth > after ? { move: { kind: 'pick', cell }, worth, made: [] } : played
  const loss = best.worth - after
  const accuracy = Math.max(0, 1 - loss / (RUINOUS_SHARE * Math.max(LEAST_STAKE, best.worth)))
  return { played, best, loss, accuracy, grade: gradeOf(loss, accuracy), exact: before.best.exact }
}

/** Judges each pick by the best final score found before it and after it. */
export function reviewPicks(timeline: Timeline, onProgress: Progress): PickReview {
  const { deal, moves } = timeline.replay
  const work = Math.max(LEAST_WORK, Math.min(2 * QUICK_WORK, GAME_WORK / moves.length))
  const state = timeline.stateBefore(0)
  const puzzle = { board: state.board, closeColumns: deal.options.closeColumns === true }
  const parGame = par(puzzle)
  const promised = deal.options.clearable === true && !deal.board
  let latest: Position = { state, puzzle, best: parGame, clearable: promised || parGame.cleared }
  const positions = [latest]
  for (let played = 1; played <= moves.length; played++) {
    onProgress(played / (moves.length + 1))
    latest = searchOn(latest, timeline.stateBefore(played), work)
    positions.push(latest)
  }
  pressClearing(positions, 4 * work)

  // Backwards, because what is found after a move was there to be found before it.
  const verdicts: Verdict[] = []
  let reach = latest.state.score + latest.best.score
  for (const [index, { move }] of [...moves.entries()].toReversed()) {
    const before = positions[index]
    if (!before) continue
    const verdict = judge(before, move, reach)
    verdicts.push(verdict)
    reach = verdict.best.worth
  }
  return { verdicts: verdicts.toReversed(), par: parGame.score, clearing: clearingOf(positions) }
}
