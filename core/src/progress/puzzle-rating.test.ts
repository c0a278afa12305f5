import { describe, expect, test } from 'vitest'
import { BANK } from '../bank/index.ts'
import { Rng } from '../base/rng.ts'
import { summary } from '../testing/summaries.ts'
import { hour, recordOf, tried } from '../testing/tries.ts'
import { achievementsOfPlayer } from './achievements.ts'
import { streakTries, streaks } from './dailies.ts'
import { dueMisses, missStates, openMissTry } from './misses.ts'
import { PATIENCES, career } from './puzzle-career.ts'
import { DIFFICULTIES, dailyPuzzle, nextPuzzle, rushPuzzle } from './puzzle-choice.ts'
import { FIRST_RATING, isRated, ratingHistory, ratingOf, themeStrengths } from './puzzle-rating.ts'
import {
  NO_PUZZLES,
  type PuzzleRecord,
  isRepeat,
  mergeTries,
  resultOf,
  withSteps,
} from './puzzle-tries.ts'
import { rushTable } from './rush.ts'

const rated = (rating: number, place = 0) =>
  BANK.filter((puzzle) => puzzle.rating === rating)[place]!
const rush = (number: number, solved: number, puzzles: string[] = [], mistakes = 3) => ({
  id: `rush-${number}`,
  name: 'Ada',
  at: hour(number).toISOString(),
  solved,
  mistakes,
  puzzles,
})

describe('the rating', () => {
  test('moves as Glicko-2 says', () => {
    // From Glickman's formulas, for 1000 ± 350 against 1000 ± 100.
    const puzzle = rated(1000)
    const [won] = ratingHistory(recordOf(tried(1, { puzzle })))
    const [lost] = ratingHistory(recordOf(tried(1, { puzzle, hints: 1 })))
    expect([won?.change, lost?.change, Math.round(won!.deviation)]).toEqual([175, -175, 253])
  })

  test.each([{ mistakes: 1 }, { hints: 1 }, { shown: true }])(
    'falls at %j, though the puzzle is left',
    (step) => {
      expect(ratingOf(recordOf(tried(1, { solved: false, ...step }))).rating).toBeLessThan(1000)
    },
  )

  test('is moved by nothing but a first try at a puzzle of the bank', () => {
    const first = tried(1, { mistakes: 1 })
    const second = tried(2, { puzzle: first.puzzle, source: { kind: 'bank' } })
    const [before, after] = [tried(3), tried(9)]
    const others = [tried(4, { solved: false }), tried(5, { source: { kind: 'shared' } })]
    const record = {
      ...recordOf(after, second, first, before, ...others),
      rushes: [rush(6, 2, [before.puzzle.id, after.puzzle.id])],
    }
    expect(ratingHistory(record).map(({ attempt }) => attempt)).toEqual([first, before])
    expect(others.map((each) => isRated(record, each))).toEqual([true, false])
    expect(isRated(record, { ...second, solved: false })).toBe(false)
  })

  test('settles with tries, and moves further after a long absence', () => {
    const tries = Array.from({ length: 30 }, (_, n) =>
      tried(n, { puzzle: rated(1000 + 10 * (n % 5), Math.floor(n / 5)), hints: n % 2 }),
    )
    const next = (at: number) =>
      ratingHistory(recordOf(...tries, tried(at, { puzzle: rated(1100) }))).at(-1)!
    expect([next(31).provisional, FIRST_RATING.provisional]).toEqual([false, true])
    expect(next(24 * 700).change).toBeGreaterThan(2 * next(31).change)
  })

  test('puts simulated players of five strengths in order after 100 puzzles', () => {
    const ratings = PATIENCES.map(
      (patience) => ratingOf(career(BANK, patience, 100, new Rng(99))).rating,
    )
    expect(ratings).toEqual(ratings.toSorted((a, b) => a - b))
    expect(new Set(ratings).size).toBe(5)
  })

  test('shows which themes go well and which badly', () => {
    const only = (theme: string) => BANK.filter(({ themes }) => themes.join() === theme).slice(0, 4)
    const tries = [...only('line'), ...only('chain')].map((puzzle, n) =>
      tried(n, { puzzle, hints: Number(n > 3) }),
    )
    expect(themeStrengths(recordOf(...tries))).toMatchObject({
      strongest: [{ theme: 'line', tried: 4, passed: 4 }],
      weakest: [{ theme: 'chain', tried: 4, passed: 0 }],
    })
  })
})

describe('the choice', () => {
  test('is near the rating, or as much easier or harder as was asked', () => {
    const ratings = DIFFICULTIES.map(
      (difficulty) => nextPuzzle(BANK, NO_PUZZLES, { difficulty }, new Rng(1))!.rating,
    )
    for (const [index, aim] of [700, 1000, 1300].entries())
      expect(Math.abs(ratings[index]! - aim)).toBeLessThanOrEqual(60)
  })

  test('gives each puzzle of a theme once, and then none', () => {
    const bank = BANK.filter((_, index) => index % 20 === 0)
    const wanted = bank.filter(({ themes }) => themes.includes('cascade'))
    let record: PuzzleRecord = { ...NO_PUZZLES, rushes: [rush(0, 1, [wanted[0]!.id])] }
    for (let n = 1; n <= wanted.length; n++) {
      const puzzle = nextPuzzle(bank, record, { theme: 'cascade' }, new Rng(n))
      if (puzzle)
        record = { ...record, tries: [...record.tries, tried(n, { puzzle, solved: false })] }
    }
    expect(record.tries.map(({ puzzle }) => puzzle.id).sort()).toEqual(
      wanted
        .slice(1)
        .map(({ id }) => id)
        .sort(),
    )
  })

  test('climbs in a Rush, and does not repeat itself past the top', () => {
    const puzzles: (typeof BANK)[number][] = []
    for (let n = 0; n < 60; n++) puzzles.push(rushPuzzle(BANK, NO_PUZZLES, puzzles, new Rng(n)))
    const ratings = puzzles.slice(0, 36).map(({ rating }) => rating)
    expect(ratings).toEqual(ratings.toSorted((a, b) => a - b))
    expect(ratings[0]).toBeLessThan(650)
    expect(new Set(puzzles).size).toBe(60)
  })

  test('of the day is fixed, and new each day of a year', () => {
    const ids = Array.from(
      { length: 365 },
      (_, day) =>
        dailyPuzzle(
          BANK,
          hour(24 * day)
            .toISOString()
            .slice(0, 10),
        ).id,
    )
    expect(new Set(ids).size).toBe(365)
    expect(dailyPuzzle(BANK.toReversed(), '2026-01-01').id).toBe(ids[0])
  })
})

test('the best Rushes come first, then the cleanest, then the earliest', () => {
  const rushes = [rush(1, 5), rush(2, 9), rush(3, 5, [], 1), rush(4, 0), rush(0, 5)]
  expect(rushTable(rushes).map(({ id }) => id)).toEqual(['rush-2', 'rush-3', 'rush-0', 'rush-1'])
})

test('two copies of a try merge to a failure if either has failed', () => {
  const [passed, failed] = [tried(1), tried(1, { solved: false, mistakes: 1 })]
  for (const merged of [mergeTries(passed, failed), mergeTries(failed, passed)])
    expect([resultOf(merged), merged.solved]).toEqual(['failed', true])
})

test('the daily puzzle keeps the streak from its first move, on its day only', () => {
  const games = [summary(1, { name: 'Ada', daily: '2026-01-01' })]
  const opened = tried(1, { solved: false, source: { kind: 'daily', date: '2026-01-02' } })
  const streak = (step: object, day: number, name = 'Ada') => {
    const attempt = withSteps({ ...opened, name }, step, new Date(2026, 0, day, 12))
    return streaks(streakTries('Ada', games, [], [attempt]), '2026-01-02').current
  }
  expect(streak({ mistakes: 1 }, 2)).toBe(2)
  expect([
    streak({ mistakes: 1 }, 3),
    streak({ shown: true }, 2),
    streak({ mistakes: 1 }, 2, 'Bo'),
  ]).toEqual([1, 1, 1])
})

test('a miss returns after growing gaps until it is solved at first try', () => {
  const { puzzle, at } = tried(0)
  const miss = {
    puzzle,
    game: 'game-1',
    mode: puzzle.mode,
    playedAt: at,
    move: 3,
    played: puzzle.solution[0]!,
  }
  const go = (number: number, hints: number) =>
    tried(number, { puzzle, hints, source: { kind: 'miss', game: 'game-1' } })
  const tries = [go(1, 1), go(2, 0), go(25, 1), go(100, 0)]
  const state = (count: number, now: number) =>
    missStates(
      { ...recordOf(...tries.slice(0, count)), misses: [miss, miss] },
      hour(now).toISOString(),
    )
      .map((each) => each.state)
      .join()
  expect([state(0, 0), state(2, 3), state(2, 24)]).toEqual(['due', 'later', 'due'])
  expect([state(3, 73), state(3, 97), state(4, 101)]).toEqual(['later', 'due', 'mastered'])

  const left = { ...go(1, 1), solved: false }
  const record = { ...recordOf(left), misses: [miss] }
  const waiting = (now: number) => [
    dueMisses(record, hour(now).toISOString()).length,
    openMissTry(record, puzzle.id, hour(now).toISOString()),
  ]
  expect([waiting(2), waiting(48)]).toEqual([
    [0, left],
    [1, undefined],
  ])
})

test('a puzzle that is asked for again has no first try', () => {
  const first = tried(1, { source: { kind: 'bank' } })
  const later = (kind: 'bank' | 'again') => tried(2, { puzzle: first.puzzle, source: { kind } })
  expect([first, later('bank')].map((each) => isRepeat(recordOf(first), each))).toEqual([
    false,
    true,
  ])
  expect(isRepeat(NO_PUZZLES, later('again'))).toBe(true)
})

test('puzzles and medals earn achievements', () => {
  const earned = (record: PuzzleRecord, ...games: ReturnType<typeof summary>[]) =>
    achievementsOfPlayer('Ada', games, [], record).flatMap(({ id, earnedAt }) =>
      earnedAt ? id : [],
    )
  const run = (slip: number) =>
    recordOf(...Array.from({ length: 10 }, (_, n) => tried(n, { hints: Number(n === slip) })))
  expect(earned(run(4))).toEqual(['puzzle'])
  expect(earned(run(-1))).toEqual(['puzzle', 'puzzleRun'])
  expect(earned({ ...NO_PUZZLES, rushes: [rush(1, 10)] })).toEqual(['rush10'])
  expect(earned(NO_PUZZLES, summary(1, { name: 'Ada', medal: 'silver' }))).toEqual([
    'bronze',
    'silver',
  ])
  expect(earned(NO_PUZZLES, summary(1, { name: 'Ada', medal: 'gold', assists: ['hint'] }))).toEqual(
    [],
  )
})
