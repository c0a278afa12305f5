import { levelDeal } from 'gemfall-core/internal/formats'
import { REGIONS } from 'gemfall-core/internal/journey'
import { expect, test } from 'vitest'
import { FEATURES, chiefFeature } from './features.ts'

const PLAIN = '. . . . .'
const SCORE = { kind: 'score', count: 100 }

test('the features come in the order of the regions, whose sceneries they choose', () => {
  expect(FEATURES).toEqual(REGIONS)
})

test.each([
  ['f . . . m', [SCORE, { kind: 'remove', obstacle: 'frost', count: 1 }], 'frost'],
  ['f . . . m', [SCORE], 'moss'],
  [PLAIN, [SCORE], 'hole'],
])('the chief feature of %j with %j is %s', (row, goals, feature) => {
  const level = { name: '', rows: [PLAIN, PLAIN, PLAIN, PLAIN, row], stars: [1, 2] }
  expect(chiefFeature(levelDeal({ level, goals, moves: 9, colours: 5 }, 1))).toBe(feature)
})
