import { LEVEL_COUNT, journeyLevel } from 'gemfall-core/internal/journey'
import { expect, test } from 'vitest'

/** These are written alike in English. */
const ALIKE = { es: ['Permafrost'], de: [], fr: ['Igloo', 'Constellation'], pt: ['Avalanche'] }

test.each(Object.entries(ALIKE))('the sixty levels are named in %s', async (language, alike) => {
  const { levels } = await import(`./${language}/levels.ts`)
  const all = Array.from({ length: LEVEL_COUNT }, (_, index) => journeyLevel(index + 1).level)
  const kept = all.filter((level) => levels.name(level) === level.name)
  expect(kept.map(({ name }) => name)).toEqual(alike)
  expect(levels.name({ name: 'Snowflake' })).toBe('Snowflake')
})

test.each([
  ['es', 'Corazón de oro'],
  ['de', 'Herz aus Gold'],
  ['fr', 'Cœur d’or'],
  ['pt', 'Coração de ouro'],
])('a generated level is named in %s, and a player’s own is not', async (language, named) => {
  const { levels } = await import(`./${language}/levels.ts`)
  expect(levels.name({ name: 'Heart of Gold' })).toBe(named)
  for (const name of ['Heart of Glass', 'constructor of Ice', 'Heart of Gold 2'])
    expect(levels.name({ name })).toBe(name)
})
