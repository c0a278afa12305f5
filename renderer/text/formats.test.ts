import { expect, test } from 'vitest'
import { LANGUAGES } from '../../electron/shared/settings.ts'
import { formats, setRegion } from './formats.ts'

test.each(LANGUAGES)('small counts in %s are written as Intl would write them', (language) => {
  setRegion(null)
  const { plural, locale } = formats(language)
  const [numbers, plurals] = [new Intl.NumberFormat(locale), new Intl.PluralRules(locale)]
  const counts = [-1, 0.5, 1.5, 2.5, ...Array.from({ length: 1100 }, (_, count) => count)]
  expect(counts.map((count) => plural(count, { one: '# one', other: '# other' }))).toEqual(
    counts.map((count) => `${numbers.format(count)} ${plurals.select(count)}`),
  )
})

test.each([
  ['en', 'CA', 'Mar 4, 2026', '12,345.5'],
  ['en', 'GB', '4 Mar 2026', '12,345.5'],
  ['en', 'DE', '4 Mar 2026', '12.345,5'],
  ['en', null, 'Mar 4, 2026', '12,345.5'],
  ['de', 'US', '04.03.2026', '12.345,5'],
  ['es', 'US', '4 mar 2026', '12,345.5'],
])('%s in the region %s writes %s and %s', (language, region, ...written) => {
  // As with English, which is loaded before main has said where it is.
  const { date, number } = formats(language)
  setRegion(region)
  expect([date(new Date(2026, 2, 4)), number(12_345.5)]).toEqual(written)
})
