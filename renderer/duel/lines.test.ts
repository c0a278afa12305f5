import { expect, test, vi } from 'vitest'
import { RUNGS } from 'gemfall-core/internal/game'
import { LANGUAGES } from '../../electron/shared/settings.ts'

vi.stubGlobal('document', { documentElement: {} })
const { loadLanguage } = await import('../text/text.ts')
const { botLine, botStyle } = await import('./lines.ts')

const MOMENTS = [
  'greeting',
  'goodMove',
  'yourGoodMove',
  'blunder',
  'yourBlunder',
  'win',
  'loss',
  'draw',
]
/** What fits in two lines beside a face. */
const LONGEST = 56

async function allSaidIn(language) {
  await loadLanguage(language)
  const lines = (bot) => MOMENTS.flatMap((moment) => [0, 1].map((n) => botLine(bot, moment, n)))
  return RUNGS.flatMap((bot) => [botStyle(bot), ...lines(bot)])
}

test.each(LANGUAGES)(
  'in %s every line is short, and is one bot’s for one moment',
  async (language) => {
    const said = await allSaidIn(language)
    expect(said.filter((line) => line === '' || line.length > LONGEST)).toEqual([])
    expect(new Set(said).size).toBe(said.length)
  },
)

test('the bots follow the language, and French punctuation is held to its word', async () => {
  const english = await allSaidIn('en')
  const french = await allSaidIn('fr')
  expect(french.filter((line) => english.includes(line) || /[^\u00a0][:;!?]/.test(line))).toEqual(
    [],
  )
})

test('any whole number picks a line, and the yardstick has none', () => {
  for (const n of [-7, 0, 2 ** 32]) expect(botLine(8, 'win', n)).not.toBe('')
  expect(botLine('greedy', 'win', 0)).toBe('')
})
