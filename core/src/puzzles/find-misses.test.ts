import { expect, test } from 'vitest'
import { boardFromRows, boardToRows } from '../board/rows.ts'
import { botGame } from '../engine/bots/targets.ts'
import { type Deal, boardDeal, newDeal } from '../game/deal.ts'
import { Session } from '../game/session.ts'
import { isWon } from '../rules/goals.ts'
import { type Move, moveName, parseMove } from '../rules/move.ts'
import { findMisses } from './find-misses.ts'
import { puzzleDeal } from './puzzle.ts'

function after(deal: Deal, moves: readonly Move[]) {
  const session = new Session(deal)
  session.settle()
  for (const move of moves) {
    expect(session.play(move)).toMatchObject({ ok: true })
    session.settle()
  }
  return session
}

const replayOf = (deal: Deal, ...moves: string[]) =>
  after(
    deal,
    moves.map((name) => parseMove(name)!),
  ).replay()

// c2 c3 lines up four, and c2 d2 only three.
const FOUR: Deal = {
  ...newDeal('blitz', 1, { cols: 5, rows: 4, seconds: null }),
  board: ['34562', '45136', '11213', '56345'],
}

test('three that were taken where four lay are a miss, unless a hint led to them', () => {
  const deal = { ...FOUR, refill: false as const }
  const replay = replayOf(deal, 'c2 d2')
  const [miss, ...others] = findMisses(replay)
  expect(miss).toMatchObject({ move: 0, puzzle: { board: FOUR.board, goal: { special: 'line' } } })
  expect([miss?.puzzle.solution.map(moveName), others]).toEqual([['c2 c3'], []])
  expect(findMisses({ ...replay, hinted: [0] })).toEqual([])
  expect(findMisses(replayOf(deal, 'c2 c3'))).toEqual([])
})

test('in Collapse the miss is the move after which the board could not be emptied', () => {
  const deal = boardDeal(boardFromRows(['....', '.2..', '1211', '1233']))
  expect(findMisses(replayOf(deal, 'b1', 'b1', 'a1'))).toEqual([])
  const lost = boardDeal(boardFromRows(['....', '12..', '121.']))
  expect(findMisses(replayOf(lost, 'a1', 'a1'))).toMatchObject([
    { move: 0, puzzle: { kind: 'endgame', board: ['12.', '121'] } },
  ])
})

test.each(['classic', 'zen'] as const)('a game of %s makes no puzzles', (mode) => {
  expect(findMisses(botGame(newDeal(mode, 5), 'bronze').replay)).toEqual([])
})

test.each(['blitz', 'gemmatch'] as const)(
  'a miss in %s is the game’s own board, solved with no new gems',
  (mode) => {
    const { replay } = botGame(newDeal(mode, 5, { moves: 30 }), 'bronze')
    const misses = findMisses(replay)
    expect(misses.length).toBeGreaterThan(0)
    for (const { puzzle, move, played } of misses) {
      const before = Session.resume({
        ...replay,
        moves: replay.moves.slice(0, move),
        end: replay.moves[move]!.at,
      })
      expect(boardToRows(before.state.board)).toEqual(puzzle.board)
      expect(isWon(after(puzzleDeal(puzzle), puzzle.solution).state)).toBe(true)
      expect(isWon(after(puzzleDeal(puzzle), [played]).state)).toBe(false)
    }
  },
)
