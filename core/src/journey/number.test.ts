import { expect, test } from 'vitest'
import { playLevel } from '../engine/index.ts'
import { levelDeal, readReplay, withTrueNumber, writeReplay } from '../formats/index.ts'
import { type Deal, checkReplay, withGentleMoves } from '../game/index.ts'
import { LEVEL_COUNT, journeyLevel } from './journey.ts'

function numberRead(deal: Deal) {
  const game = { name: '', assists: [], daily: null, replay: { deal, moves: [], end: 0 } }
  return readReplay(writeReplay(game, 0)).value.game.replay.deal.level.number
}

test('a replay of each of the journey’s levels keeps its number, with Gentle too', () => {
  for (let number = 1; number <= LEVEL_COUNT; number++) {
    const deal = levelDeal(journeyLevel(number), number)
    expect([deal, withGentleMoves(deal, true)].map(numberRead)).toEqual([number, number])
  }
})

test('a win from when a level’s stars went by the score keeps its number, and its stars', () => {
  const file = journeyLevel(12)
  const deal = levelDeal({ ...file, level: { ...file.level, stars: [2100, 2700] } }, 1)
  expect(numberRead(deal)).toBe(12)
  const { score, stars } = checkReplay(playLevel(deal, 'engine')).value
  expect(stars).toBe(1 + Number(score >= 2100) + Number(score >= 2700))
})

const own = levelDeal(journeyLevel(1), 1)
const { level, options, goals } = own

test.each<[string, Partial<Deal>]>([
  ['number', { level: { ...level, number: 60 } }],
  ['number, beyond the last', { level: { ...level, number: 61 } }],
  ['name', { level: { ...level, name: 'Mine' } }],
  ['stars', { level: { ...level, stars: [1, 2] } }],
  ['board', { level: { ...level, rows: level.rows.with(0, level.rows[0].replace('3', '3+')) } }],
  ['moves', { options: { ...options, moves: 99 } }],
  ['colours', { options: { ...options, colours: 7 } }],
  ['goal', { goals: [{ ...goals[0], count: 1 }] }],
  [
    'gift from Gentle',
    { options: { ...options, moves: options.moves + 99 }, level: { ...level, extraMoves: 99 } },
  ],
])('a level with another %s is not the journey’s', (_, change) => {
  const deal = { ...own, ...change }
  expect(numberRead(deal)).toBeUndefined()
  expect(withTrueNumber(deal)).toEqual({ ...deal, level: { ...deal.level, number: undefined } })
})
