import { expect, test } from 'vitest'
import { journeyLevel } from '../journey/index.ts'
import { copyOfLevel, unusedName } from './copying.ts'

const FAMILY = '👨‍👩‍👧'

test.each([
  ['Moat', ['Keep'], 'Moat'],
  ['Moat', ['Moat'], 'Moat 2'],
  ['Moat 2', ['Moat', 'Moat 2', 'Moat 3'], 'Moat 4'],
  ['Paris 1900', ['Paris 1900'], 'Paris 1900 2'],
  ['', [''], '2'],
  [FAMILY.repeat(24), [FAMILY.repeat(24)], `${FAMILY.repeat(22)} 2`],
])('%j among %j is called %j', (name, taken, unused) => {
  expect(unusedName(name, taken)).toBe(unused)
})

test('a copy has no place in the journey or the calendar', () => {
  const file = journeyLevel(3)
  const { rows, stars } = file.level
  const placed = { ...file, level: { ...file.level, day: '2026-03-08', endless: 61 } }
  expect(copyOfLevel(placed, 'Mine', [])).toEqual({ ...file, level: { name: 'Mine', rows, stars } })
})
