import { describe, expect, test } from 'vitest'
import { BANK } from '../bank/index.ts'
import { Rng } from '../base/rng.ts'
import { gameCode } from '../formats/game-code.ts'
import { summary } from '../testing/summaries.ts'
import { hour, recordOf, tried } from '../testing/tries.ts'
import { achievementsOfPlayer } from './achievements.ts'
import { lateResult, streakTries, streaks } from './dailies.ts'
import { dailyDeal, localDate } from './daily-deal.ts'
import { missState } from './misses.ts'
import { PATIENCES, career } from './puzzle-career.ts'
import {
  dailyPuzzle,
  nextDailyDate,
  nextPuzzle,
  ratedOpening,
  rushPuzzle,
} from './puzzle-choice.ts'
import { FIRST_RATING } from './puzzle-rating.ts'
import {
  type PuzzleRecord,
  isRated,
  isRepeat,
  missesInTurn,
  noPuzzles,
  waitingAt,
  waitingRated,
  withTry,
} from './puzzle-record.ts'
import {
  DIFFICULTIES,
  type Difficulty,
  dailySource,
  mergeTries,
  withSteps,
} from './puzzle-tries.ts'
import { resultOf } from '../puzzles/steps.ts'
import { themeStrengths } from './theme-strengths.ts'
import { missedAfter, rushMark, rushTable } from './rush.ts'

const rated = (rating: number, place = 0) =>
  BANK.filter((puzzle) => puzzle.rating === rating)[place]!
const rush = (number: number, solved: number, puzzles: string[] = [], mistakes = 3) => ({
  id: `rush-${number}`,
  name: 'Ada',
  owner: 'ada',
  order: number,
  at: hour(number).toISOString(),
  solved,
  mistakes,
  puzzles,
})

describe('the rating', () => {
  test('moves as Glicko-2 says', () => {
    // From Glickman's formulas, for 1000 ± 350 against 1000 ± 100.
    const puzzle = rated(1000)
    const won = recordOf(tried(1, { puzzle }))
    const lost = recordOf(tried(1, { puzzle, hints: 1 }))
    expect([won.latest?.change, lost.latest?.change, Math.round(won.rating.deviation)]).toEqual([
      175, -175, 253,
    ])
  })

  test.each([{ mistakes: 1 }, { hints: 1 }, { shown: true }])(
    'falls at %j, though the puzzle is left',
    (step) => {
      expect(recordOf(tried(1, { solved: false, ...step })).rating.rating).toBeLessThan(1000)
    },
  )

  test('is moved by nothing but a first try at a puzzle of the bank', () => {
    const first = tried(1, { mistakes: 1 })
    const second = tried(2, { puzzle: first.puzzle, source: { kind: 'bank' } })
    const [before, after] = [tried(3), tried(9)]
    const others = [tried(4, { solved: false }), tried(5, { source: { kind: 'shared' } })]
    const rushed = rush(6, 2, [before.puzzle.id, after.puzzle.id])
    const record = recordOf(after, second, first, before, ...others, rushed)
    expect(record.curve).toEqual(recordOf(first, before).curve)
    expect(record.curve).toHaveLength(2)
    expect(others.map((each) => isRated(record, each))).toEqual([true, false])
    expect(isRated(record, { ...second, solved: false })).toBe(false)
  })

  const settling = Array.from({ length: 30 }, (_, n) =>
    tried(n, { puzzle: rated(1000 + 10 * (n % 5), Math.floor(n / 5)), hints: n % 2 }),
  )

  test('settles with tries, and moves further after a long absence', () => {
    const next = (at: number) => recordOf(...settling, tried(at, { puzzle: rated(1100) }))
    expect([next(31).rating.provisional, FIRST_RATING.provisional]).toEqual([false, true])
    expect(next(24 * 700).latest!.change).toBeGreaterThan(2 * next(31).latest!.change)
  })

  test.each([9, -9])(
    'is as it would have been, after one try with a clock %d years out',
    (years) => {
      const after = (when: Date) =>
        recordOf(...settling, tried(31, { puzzle: rated(1100) }, when), tried(32)).rating
      expect(after(hour(24 * 365 * years))).toEqual(after(hour(31)))
      expect(after(hour(31)).provisional).toBe(false)
    },
  )

  test('stays fallen if the clock is set back and the puzzle is solved again', () => {
    const puzzle = BANK.find(({ id }) => id === '2q89hg')!
    const shown = tried(1, { puzzle, solved: false, shown: true }, hour(12))
    const again = tried(2, { puzzle, source: { kind: 'bank' } }, hour(11))
    expect(recordOf(shown, again).curve).toEqual([825])
  })

  test('is the same whether tries are entered step by step or at their end', () => {
    const stepped = settling.reduce((record, last) => {
      const { decidedAt: _at, decidedOn: _on, ...opened } = { ...last, solved: false, hints: 0 }
      return [opened, last, last].reduce(withTry, record)
    }, noPuzzles())
    expect(stepped).toEqual(recordOf(...settling))
  })

  test('puts simulated players of five strengths in order after 100 puzzles', () => {
    const ratings = PATIENCES.map(
      (patience) => career(BANK, patience, 100, new Rng(99)).rating.rating,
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
      (difficulty) => nextPuzzle(BANK, noPuzzles(), { difficulty }, new Rng(1))!.rating,
    )
    for (const [index, aim] of [700, 1000, 1300].entries())
      expect(Math.abs(ratings[index]! - aim)).toBeLessThanOrEqual(60)
  })

  describe('of another difficulty', () => {
    const source = (difficulty: Difficulty) => ({ kind: 'rated', difficulty }) as const
    const left = (change = {}) => tried(1, { solved: false, source: source('normal'), ...change })
    const easier = tried(2, { solved: false, source: source('easier') })

    test('takes the place of a puzzle that waits untouched, and choosing to and fro deals no more', () => {
      const opening = ratedOpening(BANK, recordOf(left()), { difficulty: 'easier' }, new Rng(1))
      expect(opening).toMatchObject({ left: undefined, fresh: { source: source('easier') } })
      expect(opening.fresh!.puzzle.rating).toBeLessThan(800)
      const record = recordOf(left(), easier)
      expect(DIFFICULTIES.map((difficulty) => waitingRated(record, { difficulty }))).toEqual([
        easier.id,
        left().id,
        undefined,
      ])
    })

    test.each([{ moves: BANK[0]!.solution.slice(0, 1) }, { hints: 1 }, { mistakes: 1 }])(
      'is no way past one that has %j',
      (step) => {
        const record = recordOf(left(step), easier)
        for (const difficulty of DIFFICULTIES)
          expect(waitingRated(record, { difficulty })).toBe(left().id)
      },
    )

    test('does not wait once the rating that it was chosen for has moved', () => {
      const record = recordOf(easier, tried(3, { source: source('normal') }))
      expect(waitingRated(record, { difficulty: 'easier' })).toBeUndefined()
    })
  })

  test('gives a rare theme of a mix as often as a common one, and no other', () => {
    const [rng, themes] = [new Rng(1), ['cascade', 'bomb'] as const]
    const dealt = Array.from({ length: 200 }, () => nextPuzzle(BANK, recordOf(), { themes }, rng)!)
    const count = (...wanted: readonly string[]) =>
      dealt.filter((puzzle) => puzzle.themes.some((theme) => wanted.includes(theme))).length
    expect(count(...themes)).toBe(200)
    expect(Math.min(count('cascade'), count('bomb'))).toBeGreaterThan(80)
  })

  test('gives each puzzle of a theme once, and then none', () => {
    const bank = BANK.filter((_, index) => index % 20 === 0)
    const wanted = bank.filter(({ themes }) => themes.includes('cascade'))
    let record = recordOf(rush(0, 1, [wanted[0]!.id]))
    const given: string[] = []
    for (let n = 1; n <= wanted.length; n++) {
      const puzzle = nextPuzzle(bank, record, { themes: ['cascade'] }, new Rng(n))
      if (!puzzle) continue
      record = withTry(record, tried(n, { puzzle, solved: false }))
      given.push(puzzle.id)
    }
    expect(given.sort()).toEqual(
      wanted
        .slice(1)
        .map(({ id }) => id)
        .sort(),
    )
  })

  test('climbs in a Rush, and does not repeat itself past the top', () => {
    const puzzles: (typeof BANK)[number][] = []
    for (let n = 0; n < 60; n++) puzzles.push(rushPuzzle(BANK, noPuzzles(), puzzles, new Rng(n)))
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

test('the best Rushes come first, then the cleanest, then the earliest; none was Gentle', () => {
  const rushes = [
    rush(1, 5),
    rush(2, 9),
    rush(3, 5, [], 1),
    rush(4, 0),
    rush(0, 5),
    { ...rush(5, 20), gentle: true },
  ]
  expect(rushTable(rushes).map(({ id }) => id)).toEqual(['rush-2', 'rush-3', 'rush-0', 'rush-1'])
})

test('a Rush knows how each of its puzzles went, and the latest is kept though it has no place', () => {
  const older = rush(1, 1, ['a', 'b', 'c', 'd', 'e'])
  const noted = { ...older, missed: ['a', 'c', 'd'] }
  const marks = (each: typeof older) => each.puzzles.map((_, place) => rushMark(each, place)).join()
  expect(marks(noted)).toBe('missed,solved,missed,missed,unfinished')
  expect(marks(older)).toBe('played,played,played,played,unfinished')
  expect(['a', 'b', 'd'].map((id) => missedAfter(noted, id))).toEqual([['c', 'd'], ['c', 'd'], []])
  const record = recordOf(noted, rush(2, 0), rush(3, 0, ['f'], 0))
  expect([record.rushes, record.lastRush]).toEqual([[noted], rush(2, 0)])
})

describe('a past day', () => {
  const date = '2026-01-02'
  const source = { kind: 'daily', date } as const
  const move = { moves: BANK[0]!.solution.slice(0, 1) }

  test.each([
    [move, '02T12:00', '02T12:01', false],
    [{ shown: true }, '02T12:00', '02T12:01', false],
    [{}, '05T12:00', '05T12:01', false],
    [move, '02T12:00', '05T12:00', true],
    [move, '05T12:00', '05T12:01', true],
    [{ shown: true }, '05T12:00', '05T12:01', true],
  ])(
    'has a puzzle with %j, opened on %s and played on %s, late: %s',
    (step, opened, when, late) => {
      const start = tried(1, {
        solved: false,
        source: dailySource(date, new Date(`2026-01-${opened}`)),
      })
      const record = recordOf(withSteps(start, step, new Date(`2026-01-${when}`)))
      expect(record.dailies[date]?.late).toBe(late)
      if (late) expect(streakTries('ada', [], [], record)).toEqual([])
    },
  )

  test('has a late deal only if it was not played on its day', () => {
    const code = gameCode(dailyDeal('blitz', date))
    const [late, inTime] = [summary(2, { code, daily: null }), summary(1, { code, daily: date })]
    const result = (...games: (typeof late)[]) => lateResult(games, 'blitz', date, '2026-01-05')
    expect([result(late), result(late, inTime), result()]).toEqual([late, undefined, undefined])
  })

  test('leads on to the next whose puzzle is still to do, as far as today', () => {
    const record = recordOf(tried(1, { source }))
    const next = (today: string) => nextDailyDate(record, '2026-01-01', today)
    expect([next('2026-01-02'), next('2026-01-03')]).toEqual([undefined, '2026-01-03'])
  })

  test.each([
    ['its solution was seen', tried(1, { puzzle: BANK[0]!, solved: false, shown: true }), true],
    ['a Rush showed it', rush(1, 0, [BANK[0]!.id]), true],
    ['it was only looked at', tried(1, { puzzle: BANK[0]!, solved: false }), false],
  ])('has a puzzle that is a repeat, and unrated, or neither: %s', (_, earlier, repeat) => {
    const daily = tried(2, { puzzle: BANK[0]!, source })
    const [before, after] = [recordOf(earlier), recordOf(earlier, daily)]
    expect([
      isRepeat(before, { ...daily, solved: false }, date),
      after.dailies[date]?.repeat,
      !isRated(after, daily),
    ]).toEqual([repeat, repeat, repeat])
  })
})

test('two copies of a try merge to a failure if either has failed', () => {
  const [passed, failed] = [tried(1), tried(1, { solved: false, mistakes: 1 })]
  for (const merged of [mergeTries(passed, failed), mergeTries(failed, passed)])
    expect([resultOf(merged), merged.solved]).toEqual(['failed', true])
})

test('the daily puzzle keeps the streak from its first move, if it was opened on its day', () => {
  const games = [summary(1, { daily: '2026-01-01' })]
  const streak = (step: object, opened: string, moved: string) => {
    const source = dailySource('2026-01-02', new Date(`2026-01-${opened}`))
    const attempt = withSteps(
      tried(1, { solved: false, source }),
      step,
      new Date(`2026-01-${moved}`),
    )
    return streaks(streakTries('ada', games, [], recordOf(attempt)), '2026-01-02').current
  }
  expect(streak({ mistakes: 1 }, '02T12:00', '02T12:01')).toBe(2)
  expect(streak({ mistakes: 1 }, '02T23:59', '03T00:01')).toBe(2)
  expect([
    streak({ mistakes: 1 }, '03T00:01', '03T00:02'),
    streak({ mistakes: 1 }, '02T12:00', '03T12:00'),
    streak({ shown: true }, '02T12:00', '02T12:01'),
  ]).toEqual([1, 1, 1])
})

describe('a miss', () => {
  const { puzzle } = tried(0)
  const source = { kind: 'miss', game: 'game-1' } as const
  const go = (number: number, hints: number, when = hour(number)) =>
    tried(number, { puzzle, hints, source }, when)
  const stateAt = (record: PuzzleRecord, now: number) =>
    missState(record.misses[puzzle.id], localDate(hour(now)))

  test('returns after growing gaps until it is solved at first try', () => {
    const tries = [go(1, 1), go(2, 0), go(25, 1), go(100, 0)]
    const state = (count: number, now: number) => stateAt(recordOf(...tries.slice(0, count)), now)
    expect([state(0, 0), state(2, 3), state(2, 24)]).toEqual(['due', 'later', 'due'])
    expect([state(3, 73), state(3, 97), state(4, 101)]).toEqual(['later', 'due', 'mastered'])
  })

  test('is back on the date shown, whatever the hour, and is no first try before', () => {
    const record = recordOf(go(20, 1))
    expect(record.misses[puzzle.id]?.dueOn).toBe('2026-01-02')
    expect(stateAt(withTry(record, go(34, 0)), 34)).toBe('mastered')
    const opened = tried(21, { puzzle, source, solved: false })
    expect(['2026-01-01', '2026-01-02'].map((day) => isRepeat(record, opened, day))).toEqual([
      true,
      false,
    ])
  })

  test('of many moves waits until the rating has come near it', () => {
    const [huge, hard, single] = [
      { puzzle: { id: 'huge', rating: 3570, length: 14 } },
      { puzzle: { id: 'hard', rating: 1500, length: 6 } },
      { puzzle: { id: 'single', rating: 1800, length: 1 } },
    ]
    const listed = (record: PuzzleRecord) =>
      missesInTurn(record, [huge, hard, single], '2026-01-01')
    expect(listed(noPuzzles())).toEqual([single])
    expect(listed(recordOf(tried(1, { puzzle: rated(1000) })))).toEqual([hard, single])
  })

  test('that was failed with the clock years ahead does not wait for years', () => {
    expect(stateAt(recordOf(go(1, 1, hour(24 * 3000))), 30)).toBe('due')
  })

  test('goes on from its failed try only until it returns, and is listed once', () => {
    const left = tried(1, { puzzle, hints: 1, source, solved: false })
    const record = recordOf(left)
    const waiting = (day: string) => waitingAt(record, puzzle.id, source, day)
    expect([waiting('2026-01-01'), waiting('2026-01-03')]).toEqual([left.id, undefined])
    const [own, other] = [puzzle, BANK[1]!].map(({ id, rating }) => ({
      puzzle: { id, rating, length: 2 },
    }))
    expect(missesInTurn(record, [own!, own!, other!], '2026-01-01')).toEqual([other, own])
  })
})

test('a puzzle that is asked for again has no first try', () => {
  const first = tried(1, { source: { kind: 'bank' } })
  const later = (kind: 'bank' | 'again') =>
    tried(2, { puzzle: first.puzzle, source: { kind }, solved: false })
  expect(
    [first, later('bank')].map((each) => isRepeat(recordOf(first), each, '2026-01-01')),
  ).toEqual([false, true])
  expect(isRepeat(noPuzzles(), later('again'), '2026-01-01')).toBe(true)
})

test('puzzles and medals earn achievements', () => {
  const earned = (record: PuzzleRecord, ...games: ReturnType<typeof summary>[]) =>
    achievementsOfPlayer('ada', games, [], record).flatMap(({ id, earnedAt }) =>
      earnedAt ? id : [],
    )
  const run = (slip: number) =>
    recordOf(...Array.from({ length: 10 }, (_, n) => tried(n, { hints: Number(n === slip) })))
  expect(earned(run(4))).toEqual(['puzzle'])
  expect(earned(run(-1))).toEqual(['puzzle', 'puzzleRun'])
  expect(earned(recordOf(rush(1, 10)))).toEqual(['rush10'])
  expect(earned(noPuzzles(), summary(1, { name: 'Ada', medal: 'silver' }))).toEqual([
    'bronze',
    'silver',
  ])
  expect(
    earned(noPuzzles(), summary(1, { name: 'Ada', medal: 'gold', assists: ['hint'] })),
  ).toEqual([])
})
