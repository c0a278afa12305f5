import { describe, expect, test } from 'vitest'
import { Rng } from '../base/rng.ts'
import { tileAt } from '../board/board.ts'
import { boardToRows } from '../board/rows.ts'
import { isWon } from '../rules/goals.ts'
import { type Move, cellsOf } from '../rules/move.ts'
import {
  type Attempt,
  attemptEnding,
  openAttempt,
  takeHint,
  takeSolution,
  tryMove,
} from './attempt.ts'
import { candidate } from './make.ts'
import { SOLO_KINDS, type PuzzleKind, type RatedPuzzle, puzzleId } from './puzzle.ts'
import { answersOf, appraise } from './provers.ts'
import { PuzzleSearch } from './search.ts'
import { NO_STEPS, resultOf } from './steps.ts'

function ofSeveralMoves(kind: PuzzleKind): RatedPuzzle {
  for (const rng = new Rng(7); ;) {
    const puzzle = candidate(kind, rng, 0.4)
    if (!puzzle || !appraise(puzzle)?.worthSetting) continue
    const solution = new PuzzleSearch(puzzle).solution().map(({ move }) => move)
    if (solution.length > 1)
      return { ...puzzle, id: puzzleId(puzzle), rating: 1000, themes: [], solution }
  }
}

describe.each(SOLO_KINDS)('a try at a %s', (kind) => {
  const puzzle = ofSeveralMoves(kind)
  const answers = answersOf(puzzle)
  const search = new PuzzleSearch(puzzle)
  const wrong = search.options(search.start).find(({ distance }) => distance === Infinity)!.turn
  const [first, ...rest] = puzzle.solution as [Move, ...Move[]]
  const fresh = openAttempt(puzzle)
  const judged = (attempt: Attempt, move: Move) => {
    const result = tryMove(attempt, answers, move)
    if (!result.ok) throw new Error(result.error)
    return result.value
  }
  const after = (attempt: Attempt, moves: readonly Move[]) =>
    moves.reduce((each, move) => judged(each, move).attempt, attempt)

  test('is passed by right moves, and then takes nothing more', () => {
    expect(judged(fresh, first).verdict).toBe('right')
    expect(attemptEnding(after(fresh, [first]))).toBeNull()
    const solved = after(fresh, puzzle.solution)
    expect(solved.steps).toEqual({ ...NO_STEPS, moves: puzzle.solution, solved: true })
    expect(attemptEnding(solved)).toBe('first-try')
    expect(tryMove(solved, answers, first)).toEqual({ ok: false, error: 'over' })
    expect([takeHint(solved, answers), takeSolution(solved, answers)]).toEqual([null, null])
  })

  test('is failed by a wrong move, which is taken back', () => {
    const { attempt, verdict, position } = judged(fresh, wrong.move)
    expect(verdict).toBe('wrong')
    expect([boardToRows(position.board), position.played]).toEqual([boardToRows(wrong.board), 1])
    expect(attempt).toEqual({ ...fresh, steps: { ...NO_STEPS, mistakes: 1 } })
    expect(attemptEnding(after(attempt, puzzle.solution))).toBe('helped')
  })

  test('refuses what is no move', () => {
    expect(tryMove(fresh, answers, { kind: 'pick', cell: { col: 40, row: 40 } }).ok).toBe(false)
  })

  test('hints where to look, then the move, and counts neither twice', () => {
    const half = takeHint(fresh, answers)!
    const whole = takeHint(judged(half.attempt, wrong.move).attempt, answers)!
    const again = takeHint(whole.attempt, answers)!
    const next = takeHint(judged(again.attempt, again.move).attempt, answers)!
    expect(
      [half, whole, again, next].map((hint) => [hint.whole, hint.attempt.steps.hints]),
    ).toEqual([
      [false, 1],
      [true, 2],
      [true, 2],
      [false, 3],
    ])
    expect(resultOf(half.attempt.steps)).toBe('failed')
    const { board } = fresh.state
    const [cell] = cellsOf(half.move)
    const alike = board.tiles.filter((tile) => tile?.colour === tileAt(board, cell!)!.colour)
    expect(half.cells).toContainEqual(cell)
    expect(half.cells).toHaveLength(kind === 'endgame' ? alike.length : 1)
  })

  test('shows the solution from where it stands', () => {
    const begun = after(fresh, [first])
    const { attempt, line } = takeSolution(begun, answers)!
    expect(line).toHaveLength(rest.length)
    expect(after(begun, line).steps.solved).toBe(true)
    expect(attempt.steps).toEqual({ ...NO_STEPS, moves: [first], shown: true })
    for (const each of [attempt, openAttempt(puzzle, { steps: attempt.steps })])
      expect([attemptEnding(each), isWon(each.state)]).toEqual(['shown', true])
  })

  test('is resumed from its steps, as far as the rules take them', () => {
    const left = after(fresh, [wrong.move, first])
    expect(openAttempt(puzzle, { steps: left.steps })).toEqual(left)
    const moves: Move[] = [first, { kind: 'pick', cell: { col: 40, row: 40 } }, ...rest]
    expect(openAttempt(puzzle, { steps: { ...left.steps, moves } })).toEqual(left)
  })

  test('is no first try the second time', () => {
    const again = openAttempt(puzzle, { repeat: true })
    expect(attemptEnding(after(again, puzzle.solution))).toBe('repeated')
  })

  test('in a Rush has no help, and is lost by one wrong move', () => {
    const sudden = openAttempt(puzzle, { sudden: true })
    expect([takeHint(sudden, answers), takeSolution(sudden, answers)]).toEqual([null, null])
    const lost = after(sudden, [wrong.move])
    expect(attemptEnding(lost)).toBe('lost')
    expect(tryMove(lost, answers, first).ok).toBe(false)
  })
})
