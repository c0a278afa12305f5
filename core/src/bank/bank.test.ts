import { describe, expect, test } from 'vitest'
import { Rng, seedFromText } from '../base/rng.ts'
import { Session } from '../game/session.ts'
import { addDays } from '../progress/days.ts'
import { dailyPuzzle, rushPuzzle } from '../progress/puzzle-choice.ts'
import { noPuzzles } from '../progress/puzzle-record.ts'
import { meetsGoal } from '../puzzles/answers.ts'
import { puzzleCode } from '../puzzles/code.ts'
import {
  type RatedPuzzle,
  THEMES,
  isSolo,
  puzzleDeal,
  puzzleId,
  shapeOf,
} from '../puzzles/puzzle.ts'
import { appraise } from '../puzzles/provers.ts'
import { BANK } from './index.ts'

test('every solution wins under the ordinary rules, on its last move and not before', () => {
  const failed = BANK.filter((puzzle) => {
    const session = new Session(puzzleDeal(puzzle))
    const played = puzzle.solution.every((move) => session.play(move).ok && session.settle())
    return !(played && session.state.over && meetsGoal(puzzle, session.state))
  })
  expect(failed.map(({ id }) => id)).toEqual([])
})

test('no puzzle repeats another, mirrored or recoloured, and each id follows from its puzzle', () => {
  expect(shapeOf(['1..', '122'])).toBe(shapeOf(['..7', '337']))
  expect(new Set(BANK.map(({ board }) => shapeOf(board))).size).toBe(BANK.length)
  expect(new Set(BANK.map(({ id }) => id)).size).toBe(BANK.length)
  expect(BANK.filter((puzzle) => puzzle.id !== puzzleId(puzzle))).toEqual([])
})

test.each([
  ['clear', 112],
  ['endgame', 112],
  ['find', 112],
  ['duel', 90],
])('%s has %i in every 200 points from 600 to 2,400', (kind, count) => {
  const own = BANK.filter((puzzle) => puzzle.kind === kind)
  for (let low = 600; low < 2400; low += 200) {
    expect(own.filter(({ rating }) => rating >= low && rating < low + 200)).toHaveLength(count)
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

// The hashes are those of the release before duel puzzles.
describe('what was released stays', () => {
  const hashOf = (puzzles: readonly RatedPuzzle[]) =>
    seedFromText(puzzles.map(({ id }) => id).join())

  test('its ids, ratings, themes and codes', () => {
    const lines = BANK.filter(isSolo).map((puzzle) => {
      const { id, rating, themes } = puzzle
      return [id, rating, themes, puzzleCode(puzzle, true), puzzleCode(puzzle, false)].join(' ')
    })
    expect(seedFromText(lines.join())).toBe(449547647)
  })

  test.each([
    [2026, '87h6aa', 189172100],
    [2027, 'hkymqp', 3638820925],
    [2028, 'vrvgvk', 2485166072],
    [2029, '5va3hj', 379429105],
    [2030, 'f4d7qg', 2406559591],
  ])('the daily puzzles of %i', (year, first, hash) => {
    const days = Array.from({ length: 365 }, (_, day) => addDays(`${year}-01-01`, day))
    const puzzles = days.map((date) => dailyPuzzle(BANK, date))
    expect([puzzles[0]?.id, hashOf(puzzles)]).toEqual([first, hash])
  })

  test('the puzzles of a Rush', () => {
    const puzzles: RatedPuzzle[] = []
    for (let n = 0; n < 40; n++) puzzles.push(rushPuzzle(BANK, noPuzzles(), puzzles, new Rng(n)))
    expect(hashOf(puzzles)).toBe(1851884654)
  })
})
