import { expect, test } from 'vitest'
import { summary } from '../testing/summaries.ts'
import { figuresOf, setsOf } from './figures.ts'

test('any text is a name, and the most played set comes first', () => {
  const games = ['constructor', '__proto__', '', '__proto__'].map((name, number) =>
    summary(number, { name }),
  )
  const sets = setsOf(games, ({ name }) => name)
  expect(Array.from(sets, ([name, set]) => [name, set.length])).toEqual([
    ['__proto__', 2],
    ['constructor', 1],
    ['', 1],
  ])
})

test('an assisted game is counted but sets no best, and the earlier game wins a tie', () => {
  const games = [
    summary(1, { score: 300, largest: 4, made: { line: 2, bomb: 1, wild: 0 }, par: 1000 }),
    summary(2, { score: 300, left: 0, par: 200 }),
    summary(3, { score: 901, largest: 9, made: { line: 1, bomb: 0, wild: 1 }, assists: ['undo'] }),
  ]
  expect(figuresOf(games)).toEqual({
    games: 3,
    assisted: 1,
    best: games[0],
    largest: 4,
    average: 500,
    recentAverage: undefined,
    made: { line: 3, bomb: 1, wild: 1 },
    cleared: 1,
    shareOfPar: 50,
  })
  expect(figuresOf(games.slice(2))).toMatchObject({ best: undefined, shareOfPar: undefined })
})

test('the recent average is of the last ten games', () => {
  const games = Array.from({ length: 21 }, (_, number) => summary(number, { score: number * 10 }))
  expect(figuresOf(games)).toMatchObject({ average: 100, recentAverage: 155 })
})
