import { expect, test } from 'vitest'
import { rushStreaks } from './rush.ts'

test('a miss ends a streak, and the puzzle on the board is no part of one', () => {
  const label = { id: 'rush', name: 'Ada', owner: 'ada', order: 1, at: '2026-01-01T12:00:00Z' }
  const puzzles = ['a', 'b', 'c', 'd', 'e', 'f']
  const rush = { ...label, solved: 4, mistakes: 1, puzzles, missed: ['d'] }
  expect(rushStreaks(rush)).toEqual({ now: 1, longest: 3 })
})
