import { expect, test } from 'vitest'
import { Rng } from '../base/rng.ts'
import { Session } from '../game/session.ts'
import { PUZZLE_KINDS, THEMES, puzzleDeal, puzzleId, shapeOf } from '../puzzles/puzzle.ts'
import { appraise } from '../puzzles/rate.ts'
import { isWon } from '../rules/goals.ts'
import { BANK } from './index.ts'

test('every solution wins under the ordinary rules, on its last move and not before', () => {
  const failed = BANK.filter((puzzle) => {
    const session = new Session(puzzleDeal(puzzle))
    const played = puzzle.solution.every((move) => session.play(move).ok && session.settle())
    return !(played && session.state.over && isWon(session.state))
  })
  expect(failed.map(({ id }) => id)).toEqual([])
})

test('no puzzle repeats another, mirrored or recoloured, and each id follows from its puzzle', () => {
  expect(shapeOf(['1..', '122'])).toBe(shapeOf(['..7', '337']))
  expect(new Set(BANK.map(({ board }) => shapeOf(board))).size).toBe(BANK.length)
  expect(new Set(BANK.map(({ id }) => id)).size).toBe(BANK.length)
  expect(BANK.filter((puzzle) => puzzle.id !== puzzleId(puzzle))).toEqual([])
})

test.each(PUZZLE_KINDS)('%s has over a hundred in every 200 points from 600 to 2,400', (kind) => {
  const own = BANK.filter((puzzle) => puzzle.kind === kind)
  for (let low = 600; low < 2400; low += 200) {
    expect(own.filter(({ rating }) => rating >= low && rating < low + 200).length).toBeGreaterThan(
      100,
    )
  }
})

test.each(THEMES)('there are enough puzzles to practise %s', (theme) => {
  expect(BANK.filter(({ themes }) => themes.includes(theme)).length).toBeGreaterThanOrEqual(20)
})

test('a sample is what the search makes of it today', () => {
  for (const puzzle of new Rng(1).shuffled(BANK).slice(0, 60)) {
    expect(appraise(puzzle)).toEqual({ puzzle, worthSetting: true })
  }
})
