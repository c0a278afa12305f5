import { expect, test } from 'vitest'
import { playLevel } from '../engine/index.ts'
import { levelDeal } from '../formats/index.ts'
import { categoryOf, checkReplay, levelKey, withGentleMoves } from '../game/index.ts'
import { journeyLevel } from '../journey/index.ts'
import { summary } from '../testing/summaries.ts'
import { copyOfLevel } from '../workshop/index.ts'
import { achievementsOf } from './achievements.ts'
import { journeyOf } from './journey.ts'
import { bestStars, levelBests, recordSetBy, triesAtLevel } from './level-bests.ts'
import { summarise } from './summary.ts'
import { buildTables } from './tables.ts'

const win = (number: number, owner: string, score: number, change = {}) =>
  summary(number, { owner, score, won: true, stars: 1, ...change })

function playedBy(file, gentle = false) {
  const replay = playLevel(withGentleMoves(levelDeal(file, 1), gentle), 'casual')
  const game = { id: 'a', name: 'Ada', playedAt: '2026-01-01T12:00:00Z', assists: [], daily: null }
  return summarise({ ...game, replay }, checkReplay(replay).value)
}

test('a renamed level keeps its tries, Gentle’s too, and a changed one starts afresh', () => {
  const file = journeyLevel(1)
  const games = [playedBy(file), playedBy(file, true), summary(1)]
  expect(triesAtLevel(games, levelKey(copyOfLevel(file, 'Mine', [])))).toEqual(games.slice(0, 2))
  expect(triesAtLevel(games, levelKey({ ...file, moves: file.moves + 1 }))).toEqual([])
  expect(triesAtLevel(games, undefined)).toEqual([])
})

test('a win at a home-made level enters no table, map, streak or achievement', () => {
  const game = playedBy({ ...copyOfLevel(journeyLevel(1), 'Mine', []), moves: 200 })
  expect(game).toMatchObject({ won: true, daily: null })
  expect(categoryOf(game)).toBe('level')
  expect(buildTables([game])).toEqual([])
  expect(journeyOf([game]).total).toBe(0)
  const showy = { ...game, made: { line: 9, bomb: 9, wild: 9 }, largest: 10, accuracy: 100 }
  expect(achievementsOf([showy]).filter(({ earnedAt }) => earnedAt)).toEqual([])
})

test('stars are those of a player’s best win, with help or without: as they were given, or more by the present marks', () => {
  const tries = [
    win(1, 'ada', 100, { options: { moves: 20 }, moves: 15 }),
    win(2, 'ada', 250, { assists: ['gentle'], stars: 2, options: { moves: 30 }, moves: 30 }),
    win(3, 'ada', 900, { won: false, stars: 0 }),
    win(4, 'bo', 900),
  ]
  expect(bestStars(tries, 'ada', [200, 250])).toBe(3)
  expect(bestStars(tries, 'ada', [3, 5, 'spare'])).toBe(3)
  expect(bestStars(tries, 'ada', [6, 9, 'spare'])).toBe(2)
  expect(bestStars(tries, 'ada', undefined)).toBe(2)
  expect(bestStars(tries.slice(2), 'ada', [200, 300])).toBe(0)
})

test('the household’s bests are one win each, the earlier first in a tie, and assisted ones last', () => {
  const tries = [
    win(1, 'cy', 999, { assists: ['gentle'] }),
    win(3, 'ada', 300),
    win(2, 'bo', 300),
    win(4, 'ada', 200),
    win(5, 'ada', 800, { assists: ['hint'] }),
    win(6, 'di', 900, { won: false }),
  ]
  expect(levelBests(tries).map(({ order }) => order)).toEqual([2, 3, 1])
})

test.each([
  ['a first win', [], {}, null],
  ['a better win, alone', [win(1, 'ada', 100)], {}, 'own'],
  ['the same score again', [win(1, 'ada', 200)], {}, null],
  ['a win above another’s', [win(1, 'bo', 100)], {}, 'household'],
  ['a better win below another’s', [win(1, 'ada', 100), win(2, 'bo', 200)], {}, 'own'],
  [
    'a win below an assisted one',
    [win(1, 'ada', 100), win(2, 'bo', 900, { assists: ['hint'] })],
    {},
    'own',
  ],
  ['a win that was beaten later', [win(1, 'ada', 100), win(9, 'ada', 900)], {}, 'own'],
  ['an assisted win', [win(1, 'bo', 100)], { assists: ['gentle'] }, null],
  ['a loss', [win(1, 'bo', 100)], { won: false }, null],
])('the record that %s sets', (_, others, change, record) => {
  const game = win(5, 'ada', 200, change)
  expect(recordSetBy(game, [...others, game])).toBe(record)
})
