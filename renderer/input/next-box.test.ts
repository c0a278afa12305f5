import fc from 'fast-check'
import { expect, test } from 'vitest'
import { type Box, nextBox } from './next-box.ts'

const DIRECTIONS = [
  { col: 0, row: 1 },
  { col: 0, row: -1 },
  { col: 1, row: 0 },
  { col: -1, row: 0 },
]

const box = (left: number, top: number, width = 100): Box => ({
  left,
  top,
  right: left + width,
  bottom: top + 40,
})

test('on any page of lines, every control leads to every other', () => {
  const control = fc.record({ gap: fc.nat(600), width: fc.integer({ min: 20, max: 400 }) })
  const page = fc.array(fc.array(control, { minLength: 1, maxLength: 5 }), { maxLength: 6 })
  fc.assert(
    fc.property(page, (lines) => {
      const boxes = lines.flatMap((line, row) => {
        let right = 0
        return line.map(({ gap, width }) => box((right += gap + width) - width, row * 45, width))
      })
      for (const start of boxes.keys()) {
        const reached = new Set([-1, start])
        for (const from of reached)
          for (const direction of DIRECTIONS) reached.add(nextBox(boxes, from, direction))
        expect(reached.size).toBe(boxes.length + 1)
      }
    }),
    { seed: 1, numRuns: 60 },
  )
})

test('down keeps to its column, whatever lies between in another', () => {
  expect(nextBox([box(0, 0), box(0, 200), box(300, 100)], 0, { col: 0, row: -1 })).toBe(1)
})

test('up and down lead to the neighbours of a control that keeps left and right', () => {
  const pager = [box(0, 0), box(110, 0), box(220, 0), box(110, 100)]
  expect(nextBox(pager, 1, { col: 0, row: 1 }, true)).toBe(0)
  expect(nextBox(pager, 1, { col: 0, row: -1 }, true)).toBe(2)
})
