import { expect, test } from 'vitest'
import { summary } from '../testing/summaries.ts'
import { SessionBests, buildTables, gamesInTables } from './tables.ts'

test('the session’s high score leaves out assisted games, and deleted ones until they are back', () => {
  const games = [
    summary(1),
    summary(2, { score: 300 }),
    summary(3, { score: 900, assists: ['hint'] }),
  ]
  const bests = new SessionBests()
  expect(games.map((game) => bests.enter(game))).toEqual([null, 100, 300])
  bests.follow(games.toSpliced(1, 1))
  expect(bests.of(games[0])).toBe(100)
  bests.follow(games)
  expect(bests.of(games[0])).toBe(300)
})

test('each player has a best of their own, in the session and far below the ten', () => {
  const ada = Array.from({ length: 12 }, (_, n) => summary(n, { score: 500 + n }))
  const bo = [20, 21, 22].map((n) => summary(n, { owner: 'bo', score: n === 21 ? 90 : 50 }))
  const helped = summary(23, { owner: 'bo', score: 999, assists: ['gentle'] })
  const tables = buildTables([...bo, helped, ...ada])
  expect(tables[0].bests).toEqual([ada[11], bo[1]])
  expect(buildTables(gamesInTables([...bo, helped, ...ada]))).toEqual(tables)
  const bests = new SessionBests()
  expect([ada[0], ...bo].map((game) => bests.enter(game))).toEqual([null, null, 50, 90])
})
