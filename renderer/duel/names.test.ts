import { expect, test } from 'vitest'
import { SIDES } from 'gemfall-core/internal/rules'
import { nameOfSide } from './names.ts'

test.each([
  ['Ada', { name: '' }, ['Ada', 'Player']],
  ['', { bot: 1 }, ['Player', 'Pip']],
  ['', { name: '' }, ['Player 1', 'Player 2']],
] as const)('“%s” against %o are called %o', (name, against, names) => {
  expect(SIDES.map((side) => nameOfSide({ name, versus: { side: 0, against } }, side))).toEqual(
    names,
  )
})
