import { expect, test } from 'vitest'
import { Rng } from './rng.ts'

test('the draws never change, and carry on from a saved state', () => {
  const rng = new Rng(1)
  expect([rng.below(1000), rng.below(1000)]).toEqual([426, 680])
  const resumed = new Rng(rng.state)
  expect([resumed.below(1000), resumed.below(1000)]).toEqual([333, 609])
})

test('the first draws of neighbouring seeds are evenly spread', () => {
  const draws = Array.from({ length: 7000 }, (_, seed) => new Rng(seed).below(7))
  for (let value = 0; value < 7; value++) {
    expect(Math.abs(draws.filter((draw) => draw === value).length - 1000)).toBeLessThan(120)
  }
})

test('a shuffle keeps every item and reaches every order', () => {
  const rng = new Rng(1)
  const orders = new Set(Array.from({ length: 100 }, () => rng.shuffled([1, 2, 3]).join('')))
  expect([...orders].toSorted()).toEqual(['123', '132', '213', '231', '312', '321'])
})
