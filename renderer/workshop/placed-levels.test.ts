import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { madeLevel, wantLevel } from './placed-levels.ts'

/** Node has no web workers. These answer when they are told to. */
let working
class FakeWorker extends EventTarget {
  postMessage({ input }) {
    working.set(input.seed, this)
  }
  terminate() {
    for (const [seed, worker] of working) if (worker === this) working.delete(seed)
  }
}

function finish(seed) {
  const data = { kind: 'done', output: { moves: seed } }
  working.get(seed).dispatchEvent(new MessageEvent('message', { data }))
  working.delete(seed)
}

function want(seed) {
  const wish = new AbortController()
  return { level: wantLevel({ seed, aim: 0.5 }, wish.signal), giveUp: () => wish.abort() }
}

beforeEach(() => {
  working = new Map()
  vi.useFakeTimers()
  vi.stubGlobal('Worker', FakeWorker)
})
afterEach(() => vi.runAllTimers())

test('a level is made once, also when it passes from one screen to the next', async () => {
  const first = want(1)
  const worker = working.get(1)
  first.giveUp()
  const second = want(1)
  vi.runAllTimers()
  expect(working.get(1)).toBe(worker)
  finish(1)
  expect([await first.level, await second.level]).toEqual([null, { moves: 1 }])
  expect(await want(1).level).toBe(madeLevel({ seed: 1, aim: 0.5 }))
  expect(working.size).toBe(0)
})

test('paging through days leaves one worker, and leaving leaves none', async () => {
  for (const seed of [2, 3, 4]) {
    want(seed).giveUp()
    expect([...working.keys()]).toEqual([seed])
  }
  vi.runAllTimers()
  expect(working.size).toBe(0)
  const again = want(2)
  finish(2)
  expect(await again.level).toEqual({ moves: 2 })
})
