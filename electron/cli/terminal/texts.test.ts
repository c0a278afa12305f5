import { MODES } from 'gemfall-core/internal/rules'
import { expect, test } from 'vitest'
import { gameHelp } from './texts.ts'

test.each([true, false])('help tells of special gems only where they are made: %s', (specials) => {
  const help = gameHelp(MODES.blitz, { ...MODES.blitz.defaults, specials }).join('\n')
  expect(help.includes('bomb')).toBe(specials)
})
