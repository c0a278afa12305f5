import { describe, expect, test } from 'vitest'
import { BANK } from '../bank/index.ts'
import { Rng } from '../base/rng.ts'
import { playDuel } from '../engine/duel/ladder.ts'
import { newDeal } from '../game/deal.ts'
import { type Move, moveName } from '../rules/move.ts'
import { move } from '../testing/play.ts'
import { misjudged, wrongMove } from '../testing/puzzles.ts'
import { meetsGoal, positionKey } from './answers.ts'
import {
  type Attempt,
  attemptEnding,
  openAttempt,
  takeHint,
  takeSolution,
  tryMove,
} from './attempt.ts'
import { findPuzzleCode, isSoundPuzzle, puzzleCode } from './code.ts'
import { DuelEnding } from './duel-ending.ts'
import { findMisses } from './find-misses.ts'
import { answersOf, appraise, refute } from './provers.ts'
import {
  type Puzzle,
  type RatedPuzzle,
  WIN,
  isSolo,
  ownMoves,
  puzzleId,
  startOf,
} from './puzzle.ts'

const DUELS = BANK.filter(({ kind }) => kind === 'duel')
const ofLength = (moves: number) => DUELS.filter((puzzle) => puzzle.moves === moves)

function judged(attempt: Attempt, swap: Move) {
  const result = tryMove(attempt, answersOf(attempt.puzzle), swap)
  if (!result.ok) throw new Error(result.error)
  return result.value
}

const after = (attempt: Attempt, swaps: readonly Move[]) =>
  swaps.reduce((each, swap) => judged(each, swap).attempt, attempt)

/** With an odd number of swaps left the solver is the second side, whose score comes last. */
function small(board: string[], moves: number, scores: [number, number]): Puzzle {
  const sight = Array.from(board[0]!.replaceAll(/[+!]/g, ''), () => '')
  return { kind: 'duel', mode: 'duel', board, goal: WIN, moves, duel: { sight, scores } }
}

test.each([
  [1, 6],
  [2, 6],
  [3, 3],
  [4, 2],
  [5, 1],
])('with %i swaps left, the ordinary rules prove a sample as the judge has it', (moves, count) => {
  const sample = new Rng(moves).shuffled(ofLength(moves)).slice(0, count)
  expect(sample.map((puzzle) => misjudged(puzzle))).toEqual(Array.from({ length: count }, () => []))
})

test('that proof fails a puzzle whose scores are wrong', () => {
  const puzzle = ofLength(2)[0]!
  expect(misjudged({ ...puzzle, duel: { ...puzzle.duel!, scores: [0, 9000] } })).toEqual([
    'it cannot be won',
  ])
})

test('that proof fails a judge that lets a losing swap through, or knows no winning one', () => {
  const puzzle = ofLength(2)[0]!
  const wrong = wrongMove(puzzle)
  const { position } = judged(openAttempt(puzzle), wrong)
  const lenient = new Map(answersOf(puzzle))
  lenient.set(positionKey(puzzle, position), refute(puzzle, position).line[0]!)
  expect(misjudged(puzzle, lenient)).toEqual([`${moveName(wrong)} is not right`])
  expect(misjudged(puzzle, new Map())).toContain(`${moveName(puzzle.solution[0]!)} is not wrong`)
})

test('with more than one swap left, no solution starts with the swap that scores most', () => {
  const greedy = DUELS.filter(({ moves = 0 }) => moves > 1).filter((puzzle) => {
    const choices = new DuelEnding({ moves: 1 }).choices(startOf(puzzle))
    const first = choices.find((choice) => moveName(choice.move) === moveName(puzzle.solution[0]!))
    return first!.points === choices[0]!.points
  })
  expect(greedy).toEqual([])
})

test('a draw is no win', () => {
  expect(appraise(small(['1121'], 1, [20, 0]))?.puzzle.solution.map(moveName)).toEqual(['c1 d1'])
  expect(appraise(small(['1121'], 1, [30, 0]))).toBeNull()
})

test('a win that comes of there being no swap left is no puzzle', () => {
  expect(appraise(small(['1121'], 2, [0, 0]))).toBeNull()
})

test('a swap can be right from one end and wrong from the other, but is then not set', () => {
  const { puzzle, worthSetting } = appraise(small(['1!2!34', '3412'], 1, [70, 0]))!
  const verdicts = ['a2 b2', 'b2 a2'].map((name) => judged(openAttempt(puzzle), move(name)).verdict)
  expect([verdicts, worthSetting]).toEqual([['solved', 'wrong'], false])
})

describe.each([1, 2, 3, 4, 5])('a try with %i swaps left', (moves) => {
  const puzzle: RatedPuzzle = ofLength(moves)[0]!
  const fresh = openAttempt(puzzle)
  const own = ownMoves(puzzle)

  test('is solved by the player’s swaps alone, and stores the replies with them', () => {
    const solved = after(fresh, own)
    expect([attemptEnding(solved), solved.steps.moves]).toEqual(['first-try', puzzle.solution])
  })

  test('is never left on the rival’s turn, and is resumed with no search', () => {
    for (const count of own.keys()) {
      const left = after(fresh, own.slice(0, count))
      expect(left.state.duel?.mover).toBe(fresh.state.duel?.mover)
      expect(openAttempt(puzzle, { steps: left.steps })).toEqual(left)
      expect(takeHint(left, answersOf(puzzle))?.move).toEqual(own[count])
      const { attempt, line } = takeSolution(left, answersOf(puzzle))!
      expect([...left.steps.moves, ...line]).toEqual(puzzle.solution)
      expect(meetsGoal(puzzle, attempt.state)).toBe(true)
    }
  })

  test('takes a wrong swap back, and refutes it to the last swap', () => {
    const { attempt, position, replies } = judged(fresh, wrongMove(puzzle))
    expect([attempt.state, attempt.steps.mistakes, replies]).toEqual([fresh.state, 1, []])
    expect(refute(puzzle, position).line).toHaveLength(moves - 1)
  })

  test('has a long code that holds it whole', () => {
    expect(findPuzzleCode(puzzleCode(puzzle, false), [])).toEqual({
      ok: true,
      value: { puzzle, inBank: false },
    })
  })
})

test('its scores and gems to come are part of its id, and no other kind has them', () => {
  const puzzle = DUELS[0]!
  const duel = puzzle.duel!
  const others = [
    { ...duel, scores: [10, 20] as const },
    { ...duel, sight: duel.sight.toReversed() },
  ]
  expect(others.map((other) => puzzleId({ ...puzzle, duel: other }))).not.toContain(puzzle.id)
  const { duel: _, ...bare } = puzzle
  const unsound = [bare, { ...BANK.find(isSolo)!, duel }, { ...puzzle, moves: 6 }]
  expect(unsound.filter(isSoundPuzzle)).toEqual([])
})

test('a duel gives no misses', () => {
  expect(findMisses(playDuel(newDeal('duel', 1), [1, 1]))).toEqual([])
})
