import { expect, test } from 'vitest'
import { summary } from '../testing/summaries.ts'
import { bestFirst, earlierFirst } from './summary.ts'

test('a time without milliseconds comes first in its second, and the earlier game wins a tie', () => {
  const late = summary(1, { playedAt: '2026-01-01T10:00:00.500Z' })
  const early = summary(2, { playedAt: '2026-01-01T10:00:00Z' })
  const best = summary(30, { score: 101 })
  expect([best, late, early].toSorted(earlierFirst)).toEqual([early, late, best])
  expect([late, early, best].toSorted(bestFirst)).toEqual([best, early, late])
})
