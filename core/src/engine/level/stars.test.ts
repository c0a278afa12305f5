import { expect, test } from 'vitest'
import { atOnce } from '../../base/work.ts'
import { levelDeal, readLevelFile } from '../../formats/index.ts'
import { checkReplay } from '../../game/replay.ts'
import { playLevel } from './bots.ts'
import { fittingStars, marksAmong } from './stars.ts'

const draftOf = (head: string, side: number) =>
  readLevelFile(`${head}\n${`${'. '.repeat(side)}\n`.repeat(side)}`).value
const fitted = (head: string, side: number) => atOnce(fittingStars(draftOf(head, side)))

test.each([
  ['moves: 14\ngoals: 1500 points', 7],
  ['moves: 10\ncolours: 5\ngoals: 15 ruby', 6],
])('on %j each star is won on other seeds, and a quicker win never earns fewer', (head, side) => {
  const file = fitted(head, side)
  const stars = Array.from({ length: 30 }, (_, turn) =>
    playLevel(levelDeal(file, 1000 + turn), 'casual'),
  )
    .toSorted((a, b) => b.moves.length - a.moves.length)
    .map((replay) => checkReplay(replay).value.stars)
    .filter(Boolean)
  expect(stars).toEqual(expect.arrayContaining([1, 2, 3]))
  expect(stars).toEqual(stars.toSorted((a, b) => a - b))
})

test.each([
  [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9], 4, 8],
  [[0, 0, 0, 0, 0, 0, 0, 0, 0, 5], 1, 2],
  [[7, 7, 7], 1, 2],
  [[0, 0, 1], 0, 1],
  [[0, 0], 0, 0],
])('wins that spare %j set the stars at %i and %i', (spared, second, third) => {
  expect(marksAmong(spared)).toEqual([second, third, 'spare'])
})

test('where no bot wins, any win has three stars', () => {
  expect(fitted('moves: 3\ngoals: 9005 points', 5).level.stars).toEqual([0, 0, 'spare'])
})

test('scores that are written are kept, and decide the stars', () => {
  const file = fitted('moves: 30\ngoals: 100 points\nstars: 1 999999', 6)
  expect(file.level.stars).toEqual([1, 999_999])
  expect(checkReplay(playLevel(levelDeal(file, 1), 'casual')).value.stars).toBe(2)
})
