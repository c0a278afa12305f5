import { describe, expect, test } from 'vitest'
import { countTiles } from '../../board/board.ts'
import { boardToRows } from '../../board/rows.ts'
import { type Deal, checkDeal, newDeal } from '../../game/deal.ts'
import { Session } from '../../game/session.ts'
import { afterSwap, momentsOf, swapsIn, withOtherFuture } from '../../testing/duel-moments.ts'
import { errorOf, kindsOf, move, valueOf, wavesOf } from '../../testing/play.ts'
import { findRuns } from '../match/runs.ts'
import { DUEL_SWAPS, IN_SIGHT, SIDES, duelOf, swapsInTurn, swapsLeftFor } from '../sides.ts'
import { MOST_FOR_FIRST_SWAP } from './duel.ts'

const moments = [1, 2, 3, 4].flatMap(momentsOf)

function position(board: string[], sight: string[], moves: number, rest: Partial<Deal> = {}): Deal {
  const options = { cols: sight.length, rows: board.length, moves }
  return { ...newDeal('duel', 7, options), board, sight, ...rest }
}

test('the first and last turns are one swap, the rest two, and each side has thirteen', () => {
  const duel = momentsOf(1)
  expect(duel.map((state) => duelOf(state).mover).join('')).toBe('01100110011001100110011001')
  expect(duel.map(({ movesLeft }) => swapsInTurn(movesLeft!)).join('')).toBe(`1${'21'.repeat(12)}1`)
  expect(SIDES.map((side) => swapsLeftFor(side, DUEL_SWAPS))).toEqual([13, 13])
})

test('no first swap is a windfall, and each seed still has a board of its own', () => {
  const starts = Array.from({ length: 40 }, (_, seed) => new Session(newDeal('duel', seed)).state)
  const points = starts.flatMap((state) =>
    swapsIn(state).map((swap) => afterSwap(state, swap).state.score),
  )
  expect(Math.max(...points)).toBeLessThanOrEqual(MOST_FOR_FIRST_SWAP)
  expect(Math.max(...points)).toBeGreaterThan(MOST_FOR_FIRST_SWAP / 2)
  expect(new Set(starts.map(({ board }) => boardToRows(board).join())).size).toBe(40)
})

test('a still board is full and has no run, with six gems in sight over each column', () => {
  for (const state of moments) {
    expect(countTiles(state.board)).toBe(64)
    expect(findRuns(state.board)).toEqual([])
    expect(duelOf(state).sight.map((gems) => gems.length)).toEqual(Array(8).fill(IN_SIGHT))
  }
})

test('there is no luck in a swap: it scores the same for its side, whatever is out of sight', () => {
  let otherFutures = 0
  for (const state of moments) {
    const { mover, scores } = duelOf(state)
    for (const swap of swapsIn(state).slice(0, 4)) {
      const [real, other] = [state, withOtherFuture(state, 99)].map((each) => afterSwap(each, swap))
      const waves = wavesOf(real!.events)
      expect(wavesOf(other!.events)).toEqual(waves)
      const points = waves.reduce((sum, wave) => sum + wave.points, 0)
      expect(duelOf(real!.state).scores).toEqual(scores.with(mover, scores[mover] + points))
      const [a, b] = [real, other].map((each) => JSON.stringify(each!.state.duel))
      otherFutures += Number(a !== b)
    }
  }
  expect(otherFutures).toBeGreaterThan(moments.length)
})

describe('a column that runs out', () => {
  // The swap clears three of column a, and its gems to come clear twice more.
  const board = ['23452', '34523', '15234', '12345', '21452']
  const sight = ['666555', '123456', '234561', '345612', '456123']

  test('stays short until the chain ends, and is then filled with gems that make no run', () => {
    const session = new Session(position(board, sight, 5))
    valueOf(session.play(move('b1 a1')))
    const events = session.settle()
    expect(kindsOf(events)).toEqual(['wave', 'fall', 'wave', 'fall', 'wave', 'fall', 'fall'])
    expect(wavesOf(events).map(({ points }) => points)).toEqual([30, 60, 90])
    const entering = events.flatMap((event) =>
      event.kind === 'fall' ? event.shifts.filter(({ from }) => from.row >= 5).length : [],
    )
    expect(entering).toEqual([3, 3, 0, 3])
    expect(findRuns(session.state.board)).toEqual([])
  })

  test('stays short for good in a puzzle, where no more gems come into sight', () => {
    const session = new Session(position(board, sight, 5, { refill: false }))
    valueOf(session.play(move('b1 a1')))
    session.settle()
    expect(
      boardToRows(session.state.board)
        .map((row) => row[0])
        .join(''),
    ).toBe('...23')
    expect(duelOf(session.state).sight[0]).toEqual([])
  })
})

test('a board with no move is shuffled, which costs no swap and leaves the gems in sight', () => {
  const board = ['33436', '55441', '16213', '12554', '31611']
  const session = new Session(position(board, ['664', '', '', '', ''], 5))
  const others = duelOf(session.state).sight.slice(1)
  valueOf(session.play(move('b1 a1')))
  expect(kindsOf(session.settle())).toContain('reshuffle')
  expect(session.state).toMatchObject({ movesLeft: 4, duel: { mover: 1 } })
  expect(duelOf(session.state).sight.slice(1)).toEqual(others)
  expect(session.moves()).not.toEqual([])
})

test('a swap waits for a still board, and the turn passes only then', () => {
  const session = new Session(newDeal('duel', 1))
  const [first, ...others] = session.moves()
  valueOf(session.play(first!))
  expect(errorOf(session.play(others.at(-1)!))).toBe('moving')
  expect(duelOf(session.state).mover).toBe(0)
  session.settle()
  expect(duelOf(session.state).mover).toBe(1)
})

test('there is no finale: specials that are left score for nobody', () => {
  const board = ['2345!2', '34523', '15234', '12345', '21452']
  const session = new Session(position(board, ['656', '', '', '', ''], 1, { headStart: [20, 0] }))
  valueOf(session.play(move('b1 a1')))
  session.settle()
  expect(session.state).toMatchObject({ over: true, score: 30, duel: { scores: [20, 30] } })
})

test.each<[Partial<Deal>, string]>([
  [{ headStart: [-10, 0] }, 'headStart'],
  [{ headStart: [0, 1e9] }, 'headStart'],
  [{ ...newDeal('blitz', 1), headStart: [10, 0] }, 'headStart'],
  [{ sight: Array(8).fill('123') }, 'sight'],
  [
    position(['23452', '34523', '15234', '12345', '21452'], ['1234561', '', '', '', ''], 3),
    'sight',
  ],
  [{ options: { ...newDeal('duel', 1).options, moves: undefined } }, 'options.moves'],
])('%j is refused', (change, field) => {
  expect(checkDeal({ ...newDeal('duel', 1), ...change })).toEqual({ cause: 'bad-field', field })
})
