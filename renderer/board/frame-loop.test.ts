import { afterEach, describe, expect, test, vi } from 'vitest'
import { FrameLoop } from './frame-loop.ts'

/** A screen that shows this many frames a second. `stall` holds the whole page up, as sleep does. */
function screen(fps: number) {
  vi.useFakeTimers()
  const frame = 1000 / fps
  let lost = 0
  const start = Date.now()
  const now = () => Date.now() - start + lost
  vi.stubGlobal('performance', { now })
  vi.stubGlobal('cancelAnimationFrame', clearTimeout)
  vi.stubGlobal('requestAnimationFrame', (draw: (now: number) => void) =>
    setTimeout(() => draw(now()), Math.ceil(frame - (now() % frame))),
  )
  return { now, stall: (ms: number) => (lost += ms) }
}

function started(next: (time: number) => number | null) {
  const frames: number[] = []
  const loop = new FrameLoop(0, (time) => (frames.push(time), next(time)))
  loop.start()
  return { loop, frames }
}

const everyFrame = (time: number) => time
const everySecond = (time: number) => (Math.floor(time / 1000) + 1) * 1000

afterEach(() => {
  vi.unstubAllGlobals()
  vi.useRealTimers()
})

describe.each([10, 60, 240])('at %i frames a second', (fps) => {
  test.each([
    ['moving', everyFrame],
    ['still', everySecond],
  ])('a minute is a minute on a %s board', (_, next) => {
    const { now } = screen(fps)
    let endedAt = NaN
    started((time) => (time < 60_000 ? next(time) : ((endedAt = now()), null)))
    vi.advanceTimersByTime(70_000)
    expect(endedAt).toBeGreaterThanOrEqual(60_000)
    expect(endedAt).toBeLessThanOrEqual(60_001 + 1000 / fps)
  })

  test('no time passes while it is stopped', () => {
    screen(fps)
    const { loop, frames } = started(everySecond)
    vi.advanceTimersByTime(2500)
    loop.stop()
    const drawn = frames.length
    loop.wake()
    vi.advanceTimersByTime(30_000)
    expect([loop.time, frames.length]).toEqual([2500, drawn])
    loop.start()
    vi.advanceTimersByTime(1000)
    loop.stop()
    expect(loop.time).toBe(3500)
  })
})

test('a still board asks for nothing, and input on it is stamped with the present', () => {
  screen(60)
  const { loop, frames } = started(() => null)
  vi.advanceTimersByTime(45_000)
  expect([frames.length, vi.getTimerCount()]).toEqual([1, 0])
  loop.wake()
  expect(loop.time).toBe(45_000)
})

test('input between two frames is stamped with the frame that was seen', () => {
  screen(10)
  const { loop } = started(everyFrame)
  vi.advanceTimersByTime(1070)
  loop.wake()
  expect(loop.time).toBe(1000)
})

test.each([
  ['moving', everyFrame],
  ['still', everySecond],
])('an hour of sleep costs a %s board no more than a moment', (_, next) => {
  const { stall } = screen(60)
  const { loop } = started(next)
  vi.advanceTimersByTime(5500)
  stall(3_600_000)
  vi.advanceTimersByTime(600)
  expect(loop.time).toBeGreaterThan(6000)
  expect(loop.time).toBeLessThan(7000)
})

test.each([0.5, 4])('speed %d scales game time, and the waits in it', (speed) => {
  screen(100)
  const { loop, frames } = started((time) => (time < 8000 ? 8000 : null))
  loop.speed = speed
  vi.advanceTimersByTime(8000 / speed + 10)
  expect(frames).toEqual([10 * speed, 8000 + 10 * speed])
})
