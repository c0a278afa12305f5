import { expect, test } from 'vitest'
import { levelOf } from '../formats/level-file/index.ts'
import { withGentleMoves } from '../game/gentle.ts'
import { levelOn } from '../testing/levels.ts'
import { summary } from '../testing/summaries.ts'
import { dayOrder, endlessOrder } from './generator/orders.ts'
import { openOrder, withTruePlace } from './places.ts'

const TODAY = '2026-03-08'
const plain = levelOn(Array(5).fill('. . f . .'))
const claiming = (change) => ({ ...plain, level: { ...plain.level, ...change } })
const sixty = Array.from({ length: 60 }, (_, index) =>
  summary(index, { level: { name: 'Test', number: index + 1 }, stars: 1 }),
)

test('only a place that exists and is open has its level made', () => {
  const order = (place, games = sixty) => openOrder(claiming(place), games, TODAY)
  expect(order({ day: TODAY })).toEqual(dayOrder(TODAY))
  expect(order({ day: '2020-01-01' })).toEqual(dayOrder('2020-01-01'))
  expect(order({ endless: 63 })).toEqual(endlessOrder(63))
  expect(order({ endless: 61 }, sixty.slice(1))).toBeUndefined()
  for (const day of ['2026-03-09', '9999-12-31', '2026-02-31'])
    expect(order({ day })).toBeUndefined()
  for (const endless of [3, 64, 2 ** 53 - 1]) expect(order({ endless })).toBeUndefined()
})

test('a deal keeps its place only if it is that very level', () => {
  const real = claiming({ endless: 61 })
  const made = levelOf(real)
  const gentle = withGentleMoves(real, true)
  expect(withTruePlace(gentle, made)).toEqual(gentle)
  expect(withTruePlace(claiming({ endless: 61, day: TODAY, name: 'Rude' }), made)).toEqual(real)
  expect(withTruePlace(real, undefined)).toEqual(plain)
  for (const forged of [
    claiming({ endless: 61, stars: [1, 2] }),
    claiming({ endless: 61, rows: Array(5).fill('. . . . .') }),
    { ...real, options: { ...real.options, moves: 99 } },
    { ...real, goals: [{ kind: 'score', count: 1 }] },
  ])
    expect(withTruePlace(forged, made).level).not.toHaveProperty('endless')
})
