import fc from 'fast-check'
import { expect, test } from 'vitest'
import { MAX_NAME_LENGTH, characters, cleanName, nameKey } from './name.ts'

const FAMILY = '👩🏽‍👩🏽‍👧🏽‍👦🏽'

test.each(['', 'Zoë', '宝石', 'لاعب', 'क्षत्रिय', '=1+1', '<b>a.b</b>', FAMILY])(
  'the name "%s" is kept as it is',
  (name) => {
    expect(cleanName(name)).toBe(name)
  },
)

test.each(['x', 'e\u0301', '🇧🇷', FAMILY])('a name holds 24 of %s', (character) => {
  expect(cleanName(character.repeat(30))).toBe(character.repeat(24))
})

test.each([
  ['spaces around it', '  gem \n', 'gem'],
  ['a terminal escape', 'a\u001b[2Jb', 'a [2Jb'],
  ['a line break', 'a\r\nb', 'a b'],
  ['a direction override', '\u202egem', 'gem'],
  ['half of an emoji', 'gem\ud83d', 'gem'],
  ['a tower of accents', `ab${'\u0301'.repeat(500)}c`, 'ac'],
])('a name loses %s', (_, text, name) => {
  expect(cleanName(text)).toBe(name)
})

test('any text gives a short name that cleaning again leaves alone', () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 60 }),
    fc.string({ unit: 'grapheme', maxLength: 60 }),
  )
  fc.assert(
    fc.property(text, (typed) => {
      const name = cleanName(typed)
      expect(characters(name).length).toBeLessThanOrEqual(MAX_NAME_LENGTH)
      expect(cleanName(name)).toBe(name)
    }),
    { seed: 1, numRuns: 200 },
  )
})

test.each([
  ['ZOË', 'zoe\u0308'],
  ['Mary  Ann', 'mary\u00a0ann', 'MaryAnn'],
  ['A\u200bda\u00ad', '\u2066Ada\u2069', 'Ａｄａ'],
  ['Straße', 'STRASSE', 'STRAẞE'],
  ['ΟΔΥΣΣΕΑΣ', 'οδυσσεας'],
  ['', '\u200d \u3164'],
])('%s is one name with those like it', (...names) => {
  expect(new Set(names.map(nameKey)).size).toBe(1)
})

test('an accent or a letter makes another name', () => {
  expect(new Set(['Zoe', 'Zoë', 'Zoé', 'Zoey'].map(nameKey)).size).toBe(4)
})
