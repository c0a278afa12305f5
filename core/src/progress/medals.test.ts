import { expect, test } from 'vitest'
import { summary } from '../testing/summaries.ts'
import { medalsByTable } from './medals.ts'

test('a table’s medal is its best unassisted one, whatever that game scored', () => {
  const games = [
    summary(1, { mode: 'collapse', score: 900, medal: 'bronze' }),
    summary(2, { mode: 'collapse', score: 200, medal: 'gold' }),
    summary(3, { mode: 'collapse', score: 500, medal: 'silver' }),
    summary(4, { mode: 'collapse', medal: 'diamond', assists: ['hint'] }),
    summary(5, { mode: 'collapse', medal: 'diamond', table: null }),
    summary(6, { mode: 'blitz', medal: 'bronze' }),
    summary(7, { mode: 'gemmatch', medal: null }),
  ]
  expect([...medalsByTable(games)]).toEqual([
    [games[0].table, 'gold'],
    [games[5].table, 'bronze'],
  ])
})
