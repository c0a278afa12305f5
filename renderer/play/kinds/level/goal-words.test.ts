import { expect, test } from 'vitest'
import type { GoalProgress } from 'gemfall-core/internal/rules'
import { closenessOf } from './goal-words.ts'

const goals = (...pairs: [done: number, count: number][]): GoalProgress[] =>
  pairs.map(([done, count]) => ({ kind: 'collect', colour: 1, done, count }))

test('a loss is called close only if every goal nearly was met', () => {
  expect(closenessOf(goals([24, 30], [30, 30]))).toBe('close')
  expect(closenessOf(goals([1, 2]))).toBe('close')
  expect(closenessOf(goals([30, 30], [30, 30], [20, 30]))).toBe('halfway')
  expect(closenessOf(goals([15, 30]))).toBe('far')
})
