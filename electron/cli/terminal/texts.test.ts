import { boardFromRows } from 'gemfall-core/internal/board'
import { MODES } from 'gemfall-core/internal/rules'
import { expect, test } from 'vitest'
import { rulesetOf } from './rulesets/rulesets.ts'
import { whyRefused, wrapped } from './texts.ts'

test.each([true, false])('help tells of special gems only where they are made: %s', (specials) => {
  const help = rulesetOf(MODES.blitz)
    .rules(MODES.blitz, { ...MODES.blitz.defaults, specials })
    .join('\n')
  expect(help.includes('bomb')).toBe(specials)
})

test('of a swap, only the blank cell is called blank', () => {
  const move = { kind: 'swap', from: { col: 1, row: 1 }, to: { col: 0, row: 1 } } as const
  expect(whyRefused('blank', move, MODES.blitz, boardFromRows(['.1', '23']))).toMatch(
    /^a2 is blank/,
  )
})

test('a long line is broken between words, and keeps its indent', () => {
  const line = `  ${'gemstone '.repeat(6)}end`
  expect(wrapped(line, 50)).toEqual([`  ${'gemstone '.repeat(5).trim()}`, '  gemstone end'])
  expect(wrapped(line, Infinity)).toEqual([line])
})
