import { expect, test } from 'vitest'
import { atOnce } from '../../base/work.ts'
import { levelDeal, readLevelFile } from '../../formats/index.ts'
import { checkReplay } from '../../game/replay.ts'
import { playLevel } from './bots.ts'
import { fittingStars } from './stars.ts'

const draftOf = (head: string, side: number) =>
  readLevelFile(`${head}\n${`${'. '.repeat(side)}\n`.repeat(side)}`).value
const fitted = (head: string, side: number) => atOnce(fittingStars(draftOf(head, side)))

test.each([
  ['moves: 12\ngoals: 2500 points', 7, 2500],
  ['moves: 10\ncolours: 4\ngoals: 10 ruby', 5, 0],
])(
  'stars left out of %j are above its goal, and each is won on other seeds',
  (head, side, goal) => {
    const file = fitted(head, side)
    const [second, third] = file.level.stars
    expect(second).toBeGreaterThan(goal)
    expect(third).toBeGreaterThan(second)
    const stars = Array.from(
      { length: 20 },
      (_, turn) => checkReplay(playLevel(levelDeal(file, 1000 + turn), 'engine')).value.stars,
    )
    expect(stars).toEqual(expect.arrayContaining([1, 2, 3]))
  },
)

test('a score that no bot reaches still lies below both stars', () => {
  expect(fitted('moves: 3\ngoals: 9005 points', 5).level.stars).toEqual([9020, 9030])
})

test('stars that are written are kept', () => {
  expect(fitted('moves: 9\ngoals: 500 points\nstars: 1 2', 5).level.stars).toEqual([1, 2])
})

test('a large level gets fewer tries, so its stars take no more waves than a small one’s', () => {
  const waves = (side: number) =>
    [...fittingStars(draftOf('moves: 12\ncolours: 4\ngoals: 20 ruby', side))].length
  expect(waves(16)).toBeLessThan(waves(5))
})
