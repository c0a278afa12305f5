import { expect, test, vi } from 'vitest'
import { LANGUAGES } from '../../electron/shared/settings.ts'
import { formats } from './formats.ts'

vi.stubGlobal('navigator', { languages: [] })

test.each(LANGUAGES)('small counts in %s are written as Intl would write them', (language) => {
  const { plural, locale } = formats(language)
  const [numbers, plurals] = [new Intl.NumberFormat(locale), new Intl.PluralRules(locale)]
  const counts = [-1, 0.5, 1.5, 2.5, ...Array.from({ length: 1100 }, (_, count) => count)]
  expect(counts.map((count) => plural(count, { one: '# one', other: '# other' }))).toEqual(
    counts.map((count) => `${numbers.format(count)} ${plurals.select(count)}`),
  )
})
