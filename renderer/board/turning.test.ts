import { expect, test } from 'vitest'
import { TURN_MS, turnPixels, turnedBy } from './turning.ts'

const SIDE = 60
const blank = () => ({ data: new Uint8ClampedArray(SIDE * SIDE * 4), width: SIDE, height: SIDE })

/** A diamond that is red on its left and blue on its right. */
const flat = blank()
for (let y = 0; y < SIDE; y++) {
  for (let x = 0; x < SIDE; x++) {
    if (Math.abs(x - 29.5) + Math.abs(y - 29.5) < 26)
      flat.data.set(x < 30 ? [200, 0, 0, 255] : [0, 0, 200, 255], (y * SIDE + x) * 4)
  }
}

function turned(halfTurns: number) {
  const frame = blank()
  turnPixels(flat, halfTurns, frame)
  return frame.data
}

const solidIn = (data: Uint8ClampedArray, y: number) =>
  Array.from({ length: SIDE }, (_, x) => data[(y * SIDE + x) * 4 + 3]).filter(
    (alpha) => alpha > 127,
  ).length

test('a gem sets off from its own picture, and comes to rest on it', () => {
  expect(turned(turnedBy(0))).toEqual(flat.data)
  expect(turned(turnedBy(TURN_MS))).toEqual(flat.data)
  expect(turned(turnedBy(TURN_MS / 10))).not.toEqual(flat.data)
})

test('edge on it is narrower but no sliver, and as tall as before', () => {
  const share = solidIn(turned(0.5), 30) / solidIn(flat.data, 30)
  expect(share).toBeGreaterThan(0.5)
  expect(share).toBeLessThan(0.7)
  const rows = (data: Uint8ClampedArray) =>
    Array.from({ length: SIDE }, (_, y) => solidIn(data, y) > 0)
  expect(rows(turned(0.5))).toEqual(rows(flat.data))
})

test('its glint comes fewer than three times a second', () => {
  const rates = Array.from({ length: TURN_MS }, (_, at) => 1000 * (turnedBy(at + 1) - turnedBy(at)))
  expect(Math.max(...rates)).toBeLessThan(3)
})
