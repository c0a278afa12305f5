import { describe, expect, test } from 'vitest'
import { activityRules } from '../game/activity.ts'
import { levelOn } from '../testing/levels.ts'
import { summary } from '../testing/summaries.ts'
import { achievementsOfPlayer } from './achievements.ts'
import {
  begunDaily,
  dailyResults,
  isFirstTry,
  keepsItsDay,
  streakTries,
  streaks,
} from './dailies.ts'
import {
  bestsOfDayLevel,
  dayLevelResults,
  endlessNumber,
  furthestOf,
  levelDay,
  mayPlayDay,
} from './made-levels.ts'
import { noPuzzles } from './puzzle-record.ts'
import { afterOnMap, isOpenOnMap, nextOnMap, placeOnMap, starsOnMap, travelsOf } from './travels.ts'

const [MON, TUE, WED] = ['2026-03-02', '2026-03-03', '2026-03-04']
let count = 0
const tried = (place, stars, change = {}) =>
  summary(++count, { level: { name: 'Test', ...place }, won: stars > 0, stars, ...change })
const onItsDay = (day, stars, change = {}) =>
  tried({ day }, stars, { begunAt: `${day}T12:00:00.000Z`, ...change })
const from = (first, length) => Array.from({ length }, (_, index) => first + index)
const SIXTY = from(1, 60).map((number) => tried({ number }, 1))

function dealt(place, at = `${MON}T12:00`) {
  const deal = levelOn(Array(5).fill('. . . . .'))
  const replay = { deal: { ...deal, level: { ...deal.level, ...place } }, moves: [], end: 0 }
  const playedAt = new Date(at).toISOString()
  return { id: 'in-hand', name: 'Ada', owner: 'ada', playedAt, assists: [], daily: null, replay }
}

test('a claim to a place that does not exist is none', () => {
  for (const day of ['2026-02-31', '2025-02-29'])
    expect(levelDay(tried({ day }, 1))).toBeUndefined()
  expect(levelDay(tried({ day: '2024-02-29' }, 1))).toBe('2024-02-29')
  for (const endless of [0, 3, 60]) expect(endlessNumber(tried({ endless }, 1))).toBeUndefined()
  expect(endlessNumber(tried({ endless: 61, number: 1 }, 1))).toBeUndefined()
  expect(levelDay(tried({ endless: 61, day: MON }, 1))).toBeUndefined()
})

test('Back leads to the place that a level has', () => {
  const places = [{ day: MON }, { endless: 61 }, { number: 1 }, {}]
  expect(places.map((place) => activityRules(dealt(place)).back)).toEqual([
    'calendar',
    'map',
    'map',
    'workshop',
  ])
})

describe('the day’s level', () => {
  test.each([
    [`${MON}T00:00`, `${MON}T23:59`, true],
    [`${MON}T23:59:50`, `${TUE}T00:00:10`, true],
    [`${MON}T23:59`, `${TUE}T03:59`, true],
    [`${MON}T23:59`, `${TUE}T04:00`, false],
    [`${TUE}T00:00:10`, `${TUE}T00:07`, false],
    [`${MON}T12:00`, `${WED}T01:00`, false],
  ])('of Monday, dealt at %s and begun at %s, keeps its day: %s', (at, firstMove, keeps) => {
    const game = begunDaily(dealt({ day: MON }, at), new Date(firstMove))
    expect(keepsItsDay(game)).toBe(keeps)
    expect(streaks(streakTries('ada', [], [game], noPuzzles()), TUE).current).toBe(Number(keeps))
    expect(game.daily).toBeNull()
  })

  test('joins the deals in a streak, won or lost, and a late try mends none', () => {
    const games = [onItsDay(MON, 0), summary(900, { daily: TUE }), onItsDay(WED, 2)]
    const streak = (all, player = 'ada') =>
      streaks(streakTries(player, all, [], noPuzzles()), WED).current
    expect(streak(games)).toBe(3)
    expect(streak(games, 'bo')).toBe(0)
    expect(streak(games.with(1, tried({ day: TUE }, 3)))).toBe(1)
    const earned = achievementsOfPlayer('ada', games, [], noPuzzles()).filter((each) => each.game)
    expect(earned.find(({ id }) => id === 'streak3').game).toBe(games[2])
    expect(earned.map(({ id }) => id)).not.toContain('level')
  })

  test('is not the Blitz daily', () => {
    const games = [onItsDay(MON, 3)]
    expect(dailyResults(games).size).toBe(0)
    expect(isFirstTry({ ...dealt({}), daily: MON }, games)).toBe(true)
  })

  test('counts the most stars, then the score, for each player', () => {
    const [lost, won, better, bos] = [
      onItsDay(MON, 0, { score: 9000 }),
      tried({ day: MON }, 1, { score: 500 }),
      tried({ day: MON }, 1, { score: 600, assists: ['hint'] }),
      tried({ day: MON }, 2, { score: 550, owner: 'bo' }),
    ]
    const late = tried({ day: TUE }, 3)
    expect([...dayLevelResults([lost, won, better, late])]).toEqual([
      [MON, { best: better, tries: 3, late: false }],
      [TUE, { best: late, tries: 1, late: true }],
    ])
    expect(bestsOfDayLevel([lost, won, better, bos, late], MON)).toEqual([bos, better])
  })

  test('of a day to come is shut, unless the clock has gone back since it was played', () => {
    expect([MON, TUE, WED].map((day) => mayPlayDay([], day, TUE))).toEqual([true, true, false])
    expect(mayPlayDay([onItsDay(WED, 0)], WED, TUE)).toBe(true)
  })
})

describe('beyond the Crown', () => {
  const open = (travels) => from(58, 9).filter((number) => isOpenOnMap(travels, number))

  test('nothing is open until the sixty are won, though stars are kept', () => {
    const travels = travelsOf([...SIXTY.slice(1), tried({ endless: 61 }, 2)])
    expect(open(travels)).toEqual([58, 59, 60])
    expect([nextOnMap(travels), afterOnMap(travels, 60), starsOnMap(travels, 61)]).toEqual([
      1, 1, 2,
    ])
  })

  test('three are open at a time, and their stars are counted apart', () => {
    const beyond = [tried({ endless: 61 }, 0), tried({ endless: 62 }, 3), tried({ endless: 62 }, 1)]
    const travels = travelsOf([...SIXTY, ...beyond])
    expect(open(travels)).toEqual(from(58, 7))
    expect([travels.journey.total, travels.beyond.total, nextOnMap(travels)]).toEqual([60, 3, 61])
    expect([12, 60, 62, 64].map((number) => afterOnMap(travels, number))).toEqual([61, 61, 63, 61])
    expect([12, 60, 61, 62].map((number) => placeOnMap(travels, number))).toEqual([12, 61, 61, 63])
  })

  test('the path goes on, and a win far ahead opens nothing before it', () => {
    const wins = from(61, 4940).map((endless) => ({ level: { endless }, stars: 1 }))
    const { beyond } = travelsOf([...SIXTY, ...wins])
    expect([beyond.open, furthestOf(beyond)]).toEqual([[5001, 5002, 5003], 5003])
    const far = tried({ endless: Number.MAX_SAFE_INTEGER }, 1)
    expect(travelsOf([...SIXTY, far]).beyond.open).toEqual([61, 62, 63])
  })
})
