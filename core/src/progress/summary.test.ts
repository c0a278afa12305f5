import { expect, test } from 'vitest'
import { earlierFirst } from '../game/owned.ts'
import { summary } from '../testing/summaries.ts'
import { bestFirst } from './summary.ts'

test('the earlier game wins a tie, whatever the clock said', () => {
  const early = summary(1, { playedAt: '2030-01-01T10:00:00Z' })
  const late = summary(2, { playedAt: '2020-01-01T10:00:00Z' })
  const best = summary(30, { score: 101 })
  expect([best, late, early].toSorted(earlierFirst)).toEqual([early, late, best])
  expect([late, early, best].toSorted(bestFirst)).toEqual([best, early, late])
})
