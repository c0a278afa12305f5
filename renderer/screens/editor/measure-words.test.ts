import { expect, test } from 'vitest'
import type { Measured } from 'gemfall-core/internal/engine'
import { blankLevel } from 'gemfall-core/internal/workshop'
import { t } from '../../text/text.ts'
import { adviceOn, tally } from './measure-words.ts'

test.each([
  [1, 1, [1, 1]],
  [2 / 3, 3, [2, 3]],
  [0, 100, [0, 10]],
  [0.01, 100, [1, 10]],
  [0.52, 100, [5, 10]],
  [0.99, 100, [9, 10]],
  [1, 30, [10, 10]],
])('a share of %f in %i tries is told as %j', (share, tries, told) => {
  expect(tally(share, tries)).toEqual(told)
})

function said(hardness: Measured['hardness'], colours: number, casual = 100) {
  const tries = { random: 20, casual, engine: 30 }
  const measured = { hardness, tries, offers: [] } as unknown as Measured
  return adviceOn({ ...blankLevel('A'), colours }, measured)
}

test('an answer from few tries is called rough', () => {
  expect(said('medium', 5, 5)).toEqual([t().editor.advice.rough])
  expect(said('medium', 5)).toEqual([])
})

test('a colour more or fewer is advised only where there can be one', () => {
  const { askLess, colourLess, askMore, colourMore } = t().editor.advice
  expect(said('unwon', 5)).toEqual([askLess, colourLess])
  expect(said('very-hard', 4)).toEqual([askLess])
  expect(said('very-easy', 6)).toEqual([askMore, colourMore])
  expect(said('very-easy', 7)).toEqual([askMore])
})
