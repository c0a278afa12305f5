import { expect, test } from 'vitest'
import { hertzOf, stepOf } from './note.ts'
import { PIECES } from './pieces.ts'

test.each([
  ['A4', 440],
  ['C4', 261.63],
  ['Bb2', 116.54],
  ['D6', 1174.66],
])('%s is %d Hz', (name, hertz) => {
  expect(hertzOf(stepOf(name))).toBeCloseTo(hertz, 1)
})

test.each(Object.entries(PIECES))('%s is written in whole bars of known notes', (_, { parts }) => {
  for (const [, , score] of parts) {
    for (const bar of score.split('|').slice(0, -1)) {
      const words = bar.trim().split(/\s+/)
      expect(words, bar).toHaveLength(8)
      expect(words.filter((word) => word !== '.' && Number.isNaN(stepOf(word)))).toEqual([])
    }
  }
})
