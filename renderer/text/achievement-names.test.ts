import { expect, test, vi } from 'vitest'
import { LANGUAGES } from '../../electron/shared/settings.ts'

vi.stubGlobal('navigator', { languages: [] })

test.each(LANGUAGES)('no two achievements have one name in %s', async (language) => {
  const { achievements } = await import(`./${language}/statistics.ts`)
  const names = Object.values<{ title: string }>(achievements).map(({ title }) => title)
  expect(names).toEqual([...new Set(names)])
})
