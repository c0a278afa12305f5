import { expect, test } from 'vitest'
import { Rng } from '../base/rng.ts'
import { cellName } from '../board/cell.ts'
import { checkDeal } from '../game/deal.ts'
import { Session } from '../game/session.ts'
import { isWon } from '../rules/goals.ts'
import { type Move, moveName } from '../rules/move.ts'
import { errorOf, move } from '../testing/play.ts'
import { candidate } from './make.ts'
import { SOLO_KINDS, type Puzzle, puzzleDeal } from './puzzle.ts'
import { PuzzleSearch } from './search.ts'

/** By the ordinary rules alone, with nothing remembered or pruned. */
function fewestMoves(puzzle: Puzzle, played: readonly Move[]): number {
  const session = new Session(puzzleDeal(puzzle))
  for (const each of played) {
    session.play(each)
    session.settle()
  }
  if (isWon(session.state)) return 0
  return 1 + Math.min(...session.moves().map((next) => fewestMoves(puzzle, [...played, next])))
}

test.each(SOLO_KINDS)(
  'the search agrees with the ordinary rules on every first move of a %s',
  (kind) => {
    const rng = new Rng(1)
    const verdicts = new Set<boolean>()
    for (let checked = 0; checked < 25;) {
      const puzzle = candidate(kind, rng, 0)
      if (!puzzle || checkDeal(puzzleDeal(puzzle))) continue
      const search = new PuzzleSearch(puzzle)
      const found = search
        .options(search.start)
        .map(({ turn, distance }) => [moveName(turn.move), distance])
      const moves = new Session(puzzleDeal(puzzle)).moves()
      expect(found).toEqual(moves.map((first) => [moveName(first), fewestMoves(puzzle, [first])]))
      for (const [, distance] of found) verdicts.add(distance === Infinity)
      checked++
    }
    expect(verdicts.size).toBe(2)
  },
)

function whyWrong(board: string[], first: string) {
  const search = new PuzzleSearch({
    kind: 'endgame',
    mode: 'collapse',
    board,
    goal: { kind: 'clear', count: 1 },
  })
  const { turn } = search
    .options(search.start)
    .find((option) => moveName(option.turn.move) === first)!
  const { reason, line, cells } = search.refute({ board: turn.board, played: 1 })
  return [reason, line.map(moveName), cells.map(cellName)]
}

test('a wrong move is refuted by the gem that it strands, or by where the best play sticks', () => {
  expect(whyWrong(['11221'], 'a1')).toEqual(['stranded', [], ['c1']])
  expect(whyWrong(['3344121211'], 'i1')).toEqual(['stuck', ['a1', 'a1'], ['a1', 'b1', 'c1', 'd1']])
})

test('with no new gems, a gem cannot be swapped with a blank, and the game ends with its last swap', () => {
  const puzzle = {
    kind: 'clear',
    mode: 'blitz',
    board: ['..1.', '1123'],
    goal: { kind: 'clear', count: 1 },
  } as const
  const session = new Session(puzzleDeal(puzzle))
  expect(errorOf(session.play(move('c2 b2')))).toBe('blank')
  session.play(move('c2 c1'))
  session.settle()
  expect([session.state.over, isWon(session.state)]).toEqual([true, false])
})

test('a swap is searched from both ends where they differ, even of two gems of one colour', () => {
  const goal = { kind: 'make', special: 'line', count: 1 }
  const search = new PuzzleSearch({ kind: 'find', mode: 'blitz', board: ['11*1'], goal, moves: 1 })
  const found = search.options(search.start).map(({ turn }) => moveName(turn.move))
  expect(found).toEqual(expect.arrayContaining(['a1 b1', 'b1 a1', 'c1 d1', 'd1 c1']))
})
