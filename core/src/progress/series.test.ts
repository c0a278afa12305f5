import { expect, test } from 'vitest'
import { summary } from '../testing/summaries.ts'
import { axisTicks, seriesOf } from './series.ts'

const scoring = (scores: number[]) => scores.map((score, number) => summary(number, { score }))

test('games without the figure are left out, but not those where it is 0', () => {
  expect(seriesOf([summary(1)], 'accuracy')).toBeNull()
  expect(seriesOf([summary(1), summary(2, { accuracy: 0 })], 'accuracy')).toMatchObject({
    count: 1,
    dots: [{ x: 0.5, value: 0 }],
  })
})

test.each([1, 2, 3, 30, 500])('the trend of %i equal scores is level', (count) => {
  const series = seriesOf(scoring(Array.from({ length: count }, () => 70)), 'score')
  expect(new Set(series?.trend.map(({ value }) => Math.round(value)))).toEqual(new Set([70]))
})

test('10,000 games make few dots, with the ends and the extremes among them', () => {
  const scores = Array.from({ length: 10_000 }, (_, number) => 1000 + number + (number % 7) * 90)
  const series = seriesOf(scoring(scores.with(4321, 99_999).with(8765, 5)), 'score')!
  expect(series).toMatchObject({ count: 10_000, low: 5, high: 99_999 })
  expect(series.dots.length).toBeLessThan(250)
  expect(series.dots.map(({ value }) => value)).toEqual(expect.arrayContaining([5, 99_999]))
  expect([series.dots[0]?.x, series.dots.at(-1)?.x]).toEqual([0, 1])
  const trend = series.trend.map(({ value }) => value)
  expect(trend).toEqual(trend.toSorted((a, b) => a - b))
  expect(trend.at(-1)! - trend[0]!).toBeGreaterThan(8000)
})

test.each([
  [0, [0, 1]],
  [3, [0, 1, 2, 3]],
  [100, [0, 20, 40, 60, 80, 100]],
  [101, [0, 50, 100, 150]],
  [25_870, [0, 10_000, 20_000, 30_000]],
])('an axis up to %i is marked %j', (high, ticks) => {
  expect(axisTicks(high)).toEqual(ticks)
})
