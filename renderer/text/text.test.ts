import { expect, test, vi } from 'vitest'
import { NATIVE_TEXT } from '../../electron/shared/native-text.ts'
import { LANGUAGES } from '../../electron/shared/settings.ts'
import { setRegion } from './formats.ts'

vi.stubGlobal('document', { documentElement: {} })
const { loadLanguage, t } = await import('./text.ts')

async function load(language) {
  await loadLanguage(language)
  return t()
}

/** Every fixed text under `part`. */
function textsOf(part) {
  if (typeof part === 'string') return [part]
  return typeof part === 'object' ? Object.values(part).flatMap(textsOf) : []
}

test.each([
  ['en', '0 points', '1 point', '12,345 points'],
  ['es', '0 puntos', '1 punto', '12,345 puntos'],
  ['de', '0 Punkte', '1 Punkt', '12.345 Punkte'],
  ['fr', '0 point', '1 point', '12\u202f345 points'],
  ['pt', '0 pontos', '1 ponto', '12.345 pontos'],
])(
  '%s counts in its own way, with the digits of the system’s region',
  async (language, ...said) => {
    setRegion('MX')
    const { share } = await load(language)
    expect([0, 1, 12_345].map((score) => share.result('', score).split(': ')[1])).toEqual(said)
  },
)

test('the language asked for last wins, even if an earlier one loads later', async () => {
  await Promise.all([loadLanguage('de'), loadLanguage('en')])
  expect(t().menu.settings).toBe('Settings')
  expect(document.documentElement.lang).toBe('en')
})

test.each(LANGUAGES)('the native menu in %s uses the window’s words', async (language) => {
  const { common, game, keys, menu, workshop } = await load(language)
  expect(NATIVE_TEXT[language]).toMatchObject({
    newGame: menu.newGame,
    pause: game.pause,
    settings: `${menu.settings}…`,
    exit: menu.exit,
    undo: game.undo,
    redo: game.redo,
    scores: menu.scores,
    history: menu.history,
    statistics: menu.statistics,
    workshop: workshop.title,
    fullscreen: common.fullscreen,
    keys: keys.title,
  })
})

test.each(LANGUAGES.filter((each) => each !== 'en'))(
  'no sentence is left in English in %s',
  async (language) => {
    const english = new Set(textsOf(await load('en')).filter((text) => /[.!?]$/.test(text)))
    expect(textsOf(await load(language)).filter((text) => english.has(text))).toEqual([])
  },
)

test('French punctuation is held to its word by a no-break space', async () => {
  const texts = textsOf([await load('fr'), NATIVE_TEXT.fr])
  expect(texts.filter((text) => /[^\u00a0][:;!?»]|«[^\u00a0]/.test(text))).toEqual([])
})
