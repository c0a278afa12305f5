import fc from 'fast-check'
import { expect, test } from 'vitest'
import { checkDeal, newDeal } from '../game/deal.ts'
import { MODE_IDS } from '../rules/modes/registry.ts'
import { anyDeal } from '../testing/deals.ts'
import { collapseOn, errorOf, valueOf } from '../testing/play.ts'
import { codesOfSeed, findGameCode, gameCode, readGameCode } from './game-code.ts'

const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ'

const PINNED = [
  ['04000-000NT', newDeal('gemmatch', 0)],
  ['44000-1Z8JJ', newDeal('blitz', 2024)],
  ['87ZZZ-ZZZ1X', newDeal('collapse', 0xffff_ffff)],
  [
    '4400-0007-81E0-00YE',
    newDeal('blitz', 7, { cols: 16, rows: 5, seconds: null, specials: false }),
  ],
  [
    '8400-0007-F7Q0-044J',
    newDeal('collapse', 7, { cols: 30, rows: 30, colours: 7, closeColumns: false }),
  ],
] as const

test.each(PINNED)('%s keeps its meaning', (code, deal) => {
  expect(gameCode(deal)).toBe(code)
  expect(valueOf(readGameCode(code))).toEqual(deal)
})

test('a code is picked out by its own seed, and not by the next', () => {
  fc.assert(
    fc.property(fc.oneof(...MODE_IDS.map((id) => anyDeal(id))), (deal) => {
      const passes = (seed: number) => codesOfSeed(seed)(gameCode(deal) ?? '')
      return passes(deal.seed) && !passes(deal.seed + 1)
    }),
    { seed: 1 },
  )
})

test('every deal comes back from its code', () => {
  fc.assert(
    fc.property(fc.oneof(...MODE_IDS.map((id) => anyDeal(id))), (deal) => {
      expect(valueOf(readGameCode(gameCode(deal) ?? ''))).toEqual(deal)
    }),
    { seed: 1, numRuns: 300 },
  )
})

test('a board from a file has no code', () => {
  expect(gameCode(collapseOn(['11']).deal)).toBeNull()
})

test.each([
  '44000-1z8jj',
  ' 440001Z8JJ\r\n',
  '44 000 – 1Z8 JJ',
  '44oOo-lZ8JJ',
  '44000\u2212IZ8JJ',
  '44000-\u200b1Z8JJ',
  '４４０００－１Ｚ８ＪＪ',
])('%j is forgiven', (text) => {
  expect(valueOf(readGameCode(text))).toEqual(newDeal('blitz', 2024))
})

test.each(PINNED)('any one wrong character, or two swapped, is noticed in %s', (code) => {
  const right = code.replaceAll('-', '').split('')
  const slips = right.flatMap((character, place) => [
    ...`${ALPHABET}U`.split('').map((other) => right.with(place, other)),
    ...right.map((other, there) => right.with(place, other).with(there, character)),
  ])
  const wrong = slips.map((slip) => slip.join('')).filter((slip) => slip !== right.join(''))
  expect(new Set(wrong.map((slip) => errorOf(readGameCode(slip))?.cause))).toEqual(
    new Set(['code-typo']),
  )
})

test.each([
  ['', 'bad-code'],
  ['44000-1Z8J', 'bad-code'],
  ['44000-1Z8JJJ', 'bad-code'],
  ['44000-1Z8J!', 'bad-code'],
  ['00000-00000', 'code-typo'],
  ['4400-0001-8J61-W1JX', 'out-of-range'],
])('"%s" is refused: %s', (text, cause) => {
  expect(errorOf(readGameCode(text ?? ''))?.cause).toBe(cause)
})

test('no text makes the reader throw, or gives a deal that cannot be played', () => {
  const causes = new Set<string>()
  const read = (text: string) => {
    const result = readGameCode(text)
    causes.add(result.ok ? 'read' : result.error.cause)
    return !result.ok || checkDeal(result.value) === null
  }
  fc.assert(fc.property(fc.string({ unit: 'binary' }), read), { seed: 1, numRuns: 200 })
  // Random text almost never passes the check, so every pair of check characters is tried.
  const checks = ALPHABET.split('').flatMap((a) => ALPHABET.split('').map((b) => a + b))
  for (const body of ['04ZZ00ZZ', '48000000', 'W4000000', '8400000700000Z', '44000007ZZZZZZ']) {
    expect(checks.every((check) => read(body + check))).toBe(true)
  }
  expect([...causes]).toEqual(expect.arrayContaining(['read', 'newer-version', 'out-of-range']))
})

test.each([
  'Play the same deal: 44000-1Z8JJ not bad for a first-timer!',
  'Blitz: 12,345 points Play the same deal: 44000–1Z8JJ',
  'Blitz: 12,345 points\nPlay the same board: 44000-1Z8JJ',
  '💎 Gemfall · Daily 2026-01-01\nPlay the same deal: 44000\u2011\u200b1z8jj.',
  'try _44000 1Z8JJ_ or ring 55555-12345',
  'first 04000-000NT, then "440001Z8JJ"',
])('the code in %j is found', (text) => {
  expect(valueOf(findGameCode(text))).toEqual(newDeal('blitz', 2024))
})

test.each([
  ['not bad for a first-timer!', 'bad-code'],
  ['first-timer', 'bad-code'],
  ['Blitz: 12345 points', 'bad-code'],
  ['Play 44000-1Z8JK, first-timer', 'code-typo'],
  ['44000 1Z8JK', 'code-typo'],
])('%j holds no code: %s', (text, cause) => {
  expect(errorOf(findGameCode(text))?.cause).toBe(cause)
})
