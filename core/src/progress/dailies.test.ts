import { describe, expect, test } from 'vitest'
import { gameCode } from '../formats/game-code.ts'
import { newDeal } from '../game/deal.ts'
import { move } from '../testing/play.ts'
import { summary } from '../testing/summaries.ts'
import {
  begunDaily,
  dailyResults,
  isFirstTry,
  resultsOfDay,
  streakTries,
  streaks,
  triesAt,
} from './dailies.ts'
import { dailyDeal, showsTodaysBoard, todayIfDaily } from './daily-deal.ts'
import { dayNumber } from './days.ts'
import { noPuzzles } from './puzzle-record.ts'
import fc from 'fast-check'

/** Dailies played at these times, each on the date that its own zone showed. */
const playedAt = (...times: string[]) =>
  times.map((time, number) =>
    summary(number, { daily: time.slice(0, 10), playedAt: new Date(time).toISOString() }),
  )
const playedOn = (...dates: string[]) => playedAt(...dates.map((date) => `${date}T12:00Z`))

test('days are counted as the calendar counts them', () => {
  const epoch = dayNumber('1970-01-01')
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 200_000 }), (day) => {
      expect(dayNumber(new Date(day * 86_400_000).toISOString()) - epoch).toBe(day)
    }),
    { seed: 1, numRuns: 2000 },
  )
})

describe('a streak', () => {
  test('is nothing without dailies', () => {
    expect(streaks([summary(1)], '2026-01-01')).toEqual({ current: 0, longest: 0 })
  })

  test('counts days, not games, over the end of a year and a leap day', () => {
    const newYear = playedOn('2027-12-31', '2027-12-31', '2028-01-01')
    const leap = playedOn('2028-03-01', '2028-02-29', '2028-02-28')
    expect(streaks(newYear, '2028-01-01')).toEqual({ current: 2, longest: 2 })
    expect(streaks([...leap, ...newYear], '2028-03-01')).toEqual({ current: 3, longest: 3 })
  })

  test('lasts until a whole day has been missed', () => {
    const games = playedOn('2026-05-01', '2026-05-02')
    expect(streaks(games, '2026-05-03')).toEqual({ current: 2, longest: 2 })
    expect(streaks(games, '2026-05-04')).toEqual({ current: 0, longest: 2 })
    expect(streaks([...games, ...playedOn('2026-05-04')], '2026-05-04')).toEqual({
      current: 1,
      longest: 2,
    })
  })

  test.each([
    ['the clocks going forward', '2026-03-08T00:01-05:00', '2026-03-09T23:59-04:00'],
    ['the clocks going back', '2026-11-01T00:01-04:00', '2026-11-02T23:59-05:00'],
    ['two games minutes apart', '2026-06-01T23:58+09:00', '2026-06-02T00:02+09:00'],
    ['a move to a far zone', '2026-06-01T00:30+14:00', '2026-06-02T23:30-11:00'],
    ['a flight west that skips a date', '2026-06-01T21:00-07:00', '2026-06-03T08:00+10:00'],
  ])('survives %s', (_, first, second) => {
    expect(streaks(playedAt(first, second), second.slice(0, 10)).current).toBe(2)
  })

  test('survives a flight east into yesterday', () => {
    const before = ['2026-06-01T09:00+12:00', '2026-06-02T08:00+12:00']
    expect(streaks(playedAt(...before), '2026-06-01').current).toBe(2)
    const after = playedAt(...before, '2026-06-01T22:00-10:00', '2026-06-03T22:00-10:00')
    expect(streaks(after, '2026-06-03').current).toBe(3)
  })

  test('ends even if the missed day was the shortest of the year', () => {
    const games = playedAt('2026-03-07T23:59-05:00', '2026-03-09T00:01-04:00')
    expect(streaks(games, '2026-03-09')).toEqual({ current: 1, longest: 1 })
  })

  test('is not mended by a late game of the missed deal', () => {
    const late = summary(9, { code: gameCode(dailyDeal('blitz', '2026-05-02')) })
    const games = [...playedOn('2026-05-01', '2026-05-03'), late]
    expect(streaks(games, '2026-05-03').current).toBe(1)
    expect(dailyResults(games).has('2026-05-02')).toBe(false)
    expect(triesAt(games, 'blitz', '2026-05-02')).toEqual([late])
  })
})

describe('the result of a day', () => {
  const daily = '2026-01-01'

  test('is the first try in each mode, and a hint keeps the streak', () => {
    const first = summary(1, { daily, assists: ['hint'] })
    const better = summary(2, { daily, assists: ['seen'], score: 900 })
    const collapse = summary(3, { daily, mode: 'collapse' })
    expect(dailyResults([collapse, better, first]).get(daily)).toEqual({ blitz: first, collapse })
    expect(streaks([first], daily).current).toBe(1)
  })

  test('stands beside each other player’s first try, best first', () => {
    const [ada, bo] = [summary(1, { daily }), summary(2, { daily, owner: 'bo', score: 300 })]
    const again = summary(3, { daily, score: 900, assists: ['seen'] })
    expect(resultsOfDay([again, ada, bo], 'blitz', daily)).toEqual([bo, ada])
  })

  test('is not replaced by a second try that is finished sooner', () => {
    const first = summary(5, { daily })
    expect(dailyResults([first, summary(1, { daily, assists: ['seen'] })]).get(daily)).toEqual({
      blitz: first,
    })
  })
})

describe('a day counts from its first move', () => {
  const [MON, TUE, WED] = ['2026-05-04', '2026-05-05', '2026-05-06']
  const noon = (date: string) => `${date}T12:00:00.000Z`
  const finished = (date: string, change = {}) =>
    summary(0, { id: date, daily: date, begunAt: noon(date), playedAt: noon(date), ...change })
  const unfinished = (date: string, moves = [{ at: 0, move: move('a1') }]) => ({
    id: 'saved',
    name: 'Ada',
    owner: 'ada',
    playedAt: noon(date),
    assists: [],
    daily: date,
    replay: { deal: dailyDeal('blitz', date), moves, end: 0 },
  })
  const current = (player: string, games, saves = []) =>
    streaks(streakTries(player, games, saves, noPuzzles()), WED).current

  test('so a half-played day keeps the streak, and an untouched one does not', () => {
    const games = [finished(MON), finished(WED)]
    expect(current('ada', games, [unfinished(TUE)])).toBe(3)
    expect(current('ada', games, [unfinished(TUE, [])])).toBe(1)
  })

  test('so finishing late does not bridge a missed day, though it did in the first release', () => {
    const late = { playedAt: `${WED}T11:00:00.000Z` }
    expect(current('ada', [finished(MON, late), finished(WED)])).toBe(1)
    expect(current('ada', [finished(MON, { ...late, begunAt: undefined }), finished(WED)])).toBe(2)
  })

  test('if that is made on the day, or in its night', () => {
    const game = unfinished(MON)
    expect(begunDaily(game, new Date(`${MON}T23:59`))).toMatchObject({
      daily: MON,
      begunAt: new Date(`${MON}T23:59`).toISOString(),
    })
    expect(begunDaily(game, new Date(`${TUE}T00:01`)).daily).toBe(MON)
    expect(begunDaily(game, new Date(`${TUE}T04:00`))).toMatchObject({
      daily: null,
      activity: { kind: 'chosen' },
    })
  })

  test('for its own player; a nameless day of the first release is everyone’s', () => {
    expect(current('bob', [finished(TUE)], [unfinished(WED)])).toBe(0)
    expect(current('bob', [finished(WED, { owner: 'nobody' })])).toBe(0)
    expect(current('bob', [finished(WED, { owner: 'nobody', everyones: true })])).toBe(1)
  })

  test('and each player has a first try, seen or not', () => {
    const game = { ...unfinished(MON), assists: ['seen'] }
    expect(isFirstTry(game, [finished(MON, { owner: 'bob' }), finished(TUE)])).toBe(true)
    expect(isFirstTry(game, [finished(MON)])).toBe(false)
  })
})

test('today’s seed without its clock shows today’s board, but is not the daily', () => {
  const now = new Date('2026-05-04T12:00')
  const { seed } = dailyDeal('blitz', '2026-05-04')
  const untimed = newDeal('blitz', seed, { seconds: null })
  expect([showsTodaysBoard(untimed, now), todayIfDaily(untimed, now)]).toEqual([true, null])
  expect(showsTodaysBoard(newDeal('blitz', seed, { cols: 7 }), now)).toBe(false)
})
