import { sameCell } from '../../board/cell.ts'
import { groupAt, hasGroup } from '../../board/groups.ts'
import { pickGroup } from '../../rules/collapse/pick.ts'
import { cellsOf } from '../../rules/move.ts'
import { type Attempt, type Tried, triedOf } from '../attempt.ts'
import type { Choice } from '../verdict.ts'
import { choiceOf } from './explain.ts'
import { adapt } from './known-games.ts'
import { type Position, QUICK_WORK, par, solveWithWork } from './solver/search.ts'

/** A pick that loses no more than this share of the best final score is about as good. */
const CLOSE_SHARE = 0.03

/** The best game known may only have changed its order, so it is tried beside a fresh search. */
function bestScoreFrom(position: Position, before: Position, { move, sequel }: Choice): number {
  const moves = [move, ...sequel].flatMap(cellsOf)
  const known = { board: before.board, solution: { moves, score: 0, cleared: false, exact: false } }
  const carried = adapt(known, position, (rest) => solveWithWork(rest, QUICK_WORK))
  return Math.max(carried.score, par(position).score)
}

export function judgePickAttempt({ state, verdict, move }: Attempt): Tried {
  const { played, best, loss } = verdict
  const position = { board: state.board, closeColumns: state.options.closeColumns === true }
  const picked = move.kind === 'pick' && pickGroup(state.board, move.cell, position.closeColumns)
  if (!picked || !picked.ok) throw new RangeError('that pick cannot be made here')
  const isPickOf = (choice: Choice): boolean =>
    cellsOf(choice.move).some((cell) =>
      groupAt(state.board, cell).some((each) => sameCell(each, move.cell)),
    )
  if (isPickOf(best)) return { kind: 'found', choice: best }
  if (isPickOf(played)) return { kind: 'same', choice: played, loss }
  const { board, points, bonus } = picked.value
  const onward = hasGroup(board) ? bestScoreFrom({ ...position, board }, position, best) : 0
  const choice = choiceOf(position, move, [], state.score + points + bonus + onward)
  return triedOf(choice, best.worth - choice.worth, CLOSE_SHARE * best.worth, verdict)
}
