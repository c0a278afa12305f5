import { expect, test } from 'vitest'
import { readReplay, writeReplay } from '../formats/replay-file.ts'
import { activityOf, activityRules, withRival } from '../game/activity.ts'
import type { Game } from '../game/game.ts'
import { checkReplay } from '../game/replay.ts'
import { categoryOf } from '../game/kinds.ts'
import { levelOn } from '../testing/levels.ts'
import { achievementsOf } from './achievements.ts'
import {
  JOURNEY_LENGTH,
  journeyOf,
  levelAfter,
  mayPlayLevel,
  newsOf,
  placeAfter,
} from './journey.ts'
import { type Summary, summarise } from './summary.ts'
import { buildTables } from './tables.ts'

const tryAt = (number: number | undefined, stars: number) => ({
  level: { number, name: '' },
  stars,
})

const EMPTY = {
  score: 0,
  largest: 0,
  left: 0,
  complete: true,
  largestWave: 0,
  made: { line: 0, bomb: 0, wild: 0 },
  pairs: [],
}

function gameAt(number?: number): Game {
  const deal = levelOn(['. . . . .', '. . . . .', '. . - . .', '. . . . .', '. . . . .'])
  return {
    id: 'a-level-game',
    name: 'Ada',
    playedAt: '2026-01-01T00:00:00Z',
    assists: [],
    daily: null,
    replay: { deal: { ...deal, level: { ...deal.level!, number } }, moves: [], end: 0 },
  }
}

test('three unfinished levels are open, wherever they lie', () => {
  expect(journeyOf([])).toMatchObject({ open: [1, 2, 3], next: 1, won: 0, total: 0 })
  const journey = journeyOf([tryAt(1, 1), tryAt(2, 0), tryAt(3, 2), tryAt(4, 3)])
  expect(journey).toMatchObject({ open: [2, 5, 6], next: 2, won: 3, total: 6 })
  expect([1, 2, 6, 7].map((level) => mayPlayLevel(journey, level))).toEqual([
    true,
    true,
    true,
    false,
  ])
  expect([4, 6].map((level) => levelAfter(journey, level))).toEqual([5, 2])
})

test('a level keeps its most stars, and nothing else gives any', () => {
  const others = [tryAt(undefined, 3), tryAt(0, 3), tryAt(JOURNEY_LENGTH + 1, 3), {}]
  const journey = journeyOf([tryAt(1, 1), tryAt(1, 3), tryAt(1, 0), ...others])
  expect(journey).toMatchObject({ total: 3, won: 1 })
  expect(journey.stars).toHaveLength(JOURNEY_LENGTH)
})

test('a region and the Crown are each news once, in whatever order the levels are won', () => {
  const inOrder = Array.from({ length: JOURNEY_LENGTH }, (_, at) => at + 1)
  for (const order of [inOrder, [...inOrder.slice(2), 2, 1]]) {
    const wins = [...order.flatMap((number) => [number, number]), 13].map((each) => tryAt(each, 1))
    const news = wins.map((win, turn) => newsOf(wins.slice(0, turn), win))
    expect(news.flatMap(({ region }) => region ?? [])).toEqual([1, 2, 3, 4, 5])
    expect(news.flatMap(({ crowned }, turn) => (crowned ? turn : []))).toEqual([118])
  }
})

test('the journey has an end', () => {
  const journey = journeyOf(Array.from({ length: JOURNEY_LENGTH }, (_, at) => tryAt(at + 1, 1)))
  expect(journey).toMatchObject({ open: [], next: null })
  expect(levelAfter(journey, JOURNEY_LENGTH)).toBeNull()
})

test('the journey’s achievements go to the game that completed each, for one player', () => {
  const win = (number: number, stars: number, name = 'Ada'): Summary => {
    const outcome = { ...EMPTY, won: true, stars }
    const order = 100 * stars + number
    return summarise(
      { ...gameAt(number), id: `${number}-${stars}`, name, owner: name, order, assists: ['hint'] },
      outcome,
    )
  }
  const earned = (games: Summary[]) =>
    Object.fromEntries(
      achievementsOf(games).flatMap(({ id, game }) => (game ? [[id, game.id]] : [])),
    )
  const all = (stars: number) =>
    Array.from({ length: JOURNEY_LENGTH }, (_, at) => win(at + 1, stars))
  expect(earned([...all(1), ...all(3)])).toEqual({
    level: '1-1',
    region: '10-1',
    crown: '60-1',
    threeStars: '1-3',
    everyStar: '60-3',
  })
  expect(earned([...all(1).slice(1, 19), win(1, 2, 'Bo')])).toEqual({ level: '2-1' })
})

test('a level is dealt anew, and leads back to the map if it is on it, or else to the workshop', () => {
  expect(activityRules(gameAt(7))).toEqual({
    restart: 'new-deal',
    back: 'map',
    counts: true,
    waits: true,
  })
  expect(activityRules(gameAt()).back).toBe('workshop')
  const race = { ...gameAt(7), activity: withRival({ kind: 'level' }, gameAt(7)) }
  expect(activityRules(race)).toMatchObject({ restart: 'same-start', back: 'map' })
})

test('a stored level is still a level, and is in no table of its mode', () => {
  const game: Game = { ...gameAt(7), activity: { kind: 'level' } }
  const read = readReplay(writeReplay(game, 0))
  expect(read.ok && activityOf(read.value.game)).toEqual({ kind: 'level' })
  const checked = checkReplay(game.replay)
  if (!checked.ok) throw new Error(checked.error.cause)
  const summary = summarise(game, checked.value)
  expect(summary).toMatchObject({ level: { number: 7, name: 'Test' }, stars: 0, code: null })
  expect(categoryOf(summary)).toBe('level')
  expect(buildTables([summary])).toEqual([])
})

test('the map stays at the level that was played, unless its win leads to the next', () => {
  const won = [1, 2, 3, 4, 5, 6, 7, 8, 9, 11]
  const journey = journeyOf(won.map((number) => tryAt(number, 1)))
  const places = [3, 9, 10, 11, 12].map((number) => placeAfter(journey, number))
  expect(places).toEqual([3, 10, 10, 12, 12])
})
