import { expect, test } from 'vitest'
import { summary } from '../../../../core/src/testing/summaries.ts'
import { levelAfterWin } from './level.ts'

const SIXTY = Array.from({ length: 60 }, (_, index) => index + 1)
const win = (number: number) =>
  summary(number, { stars: 1, level: { name: '', [number > 60 ? 'endless' : 'number']: number } })

test.each([
  ['the next of the sixty', [7], 7, 8],
  ['the first that was passed by', [1, 60], 60, 2],
  ['the first beyond the Crown', SIXTY, 60, 61],
  ['the same, whichever win brings the Crown', SIXTY, 58, 61],
  ['the next of the sixty, when one is won again', [...SIXTY, 7], 7, 8],
  ['the next that is not won', [...SIXTY, 61, 62], 61, 63],
])('a win leads to %s', (_, won, number, next) => {
  expect(levelAfterWin(won.map(win), number)).toBe(next)
})
