import { signal } from '@preact/signals'
import { beforeEach, expect, test, vi } from 'vitest'

const told: boolean[] = []
vi.stubGlobal('window', { gemfall: { call: (_name, on) => told.push(on) } })
vi.useFakeTimers()
const { keepAwakeFor, keepAwakeForPad } = await import('./awake.ts')
const wait = (minutes: number) => vi.advanceTimersByTime(minutes * 60_000)

beforeEach(() => void (told.length = 0))

test('a game keeps the display awake until nothing has happened in it for five minutes', () => {
  const state = signal(0)
  const stop = keepAwakeFor(state)
  for (; state.value < 10; state.value++) wait(4)
  expect(told).toEqual([true])
  wait(5)
  expect(told).toEqual([true, false])
  state.value++
  stop()
  state.value++
  expect(told).toEqual([true, false, true, false])
})

test('a press on a pad outlasts the game that it ended', () => {
  const stop = keepAwakeFor(signal(0))
  keepAwakeForPad('back')
  stop()
  wait(4)
  expect(told).toEqual([true])
  wait(1)
  expect(told).toEqual([true, false])
})

test('a stick that is held for good keeps it awake no longer than one press', () => {
  for (let minute = 0; minute < 10; minute++) {
    keepAwakeForPad('left')
    wait(1)
  }
  expect(told).toEqual([true, false])
})
