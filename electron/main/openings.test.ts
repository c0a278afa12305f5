import { expect, test, vi } from 'vitest'
import type { Work } from 'gemfall-core/internal/base'
import { Openings } from './openings.ts'

function* workUntil(isDone: () => boolean): Work<string> {
  while (!isDone()) yield 0.5
  return 'opened'
}

function watched() {
  const told: (number | null)[] = []
  return { told, openings: new Openings((share) => told.push(share)) }
}

test('what opens at once shows no progress', async () => {
  const { told, openings } = watched()
  expect(await openings.open(workUntil(() => true))).toBe('opened')
  expect(told).toEqual([])
})

test('what takes long shows its progress, and then that it has ended', async () => {
  const { told, openings } = watched()
  expect(await openings.open(workUntil(() => told.length > 0))).toBe('opened')
  expect(told).toEqual([0.5, null])
})

test('it is dropped by Cancel, or for the next one', async () => {
  const { told, openings } = watched()
  const first = openings.open(workUntil(() => false))
  const second = openings.open(workUntil(() => false))
  expect(await first).toBeNull()
  await vi.waitUntil(() => told.length > 0, { timeout: 10_000 })
  openings.cancel()
  expect(await second).toBeNull()
  expect(told.at(-1)).toBeNull()
})
