import { expect, test } from 'vitest'
import { summary } from '../testing/summaries.ts'
import { SessionBests } from './tables.ts'

test('the session’s high score leaves out assisted games, and deleted ones until they are back', () => {
  const games = [
    summary(1),
    summary(2, { score: 300 }),
    summary(3, { score: 900, assists: ['hint'] }),
  ]
  const bests = new SessionBests()
  expect(games.map((game) => bests.enter(game))).toEqual([null, 100, 300])
  bests.follow(games.toSpliced(1, 1))
  expect(bests.of(games[0].table)).toBe(100)
  bests.follow(games)
  expect(bests.of(games[0].table)).toBe(300)
})
