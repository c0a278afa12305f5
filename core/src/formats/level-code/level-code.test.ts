import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Rng } from '../../base/rng.ts'
import { checkDeal, newDeal } from '../../game/deal.ts'
import { withGentleMoves } from '../../game/gentle.ts'
import { characters, cleanName } from '../../game/name.ts'
import { readPlan, writePlan } from '../../rules/level.ts'
import { anyDraft, anyName, plainDraft } from '../../testing/drafts.ts'
import { findGameCode, gameCode } from '../game-code.ts'
import { type LevelDraft, levelDeal, starred } from '../level-file/level-file.ts'
import { mistakesIn } from '../level-file/mistakes.ts'
import { describeLevelProblem } from '../level-file/problem.ts'
import { readLevelFile } from '../level-file/read.ts'
import { writeLevelFile } from '../level-file/write.ts'
import {
  findLevelCode,
  levelCode,
  levelCodeOf,
  looksLikeLevelCode,
  readLevelCode,
  sealed,
} from './level-code.ts'
import { CELL_MARKS, packLevel, unpackLevel } from './packing.ts'

const DRAFT = starred(plainDraft('Cold Feet'), [4000, 6000])
const CODE = levelCode(DRAFT)
const GOOD = { ok: true, value: DRAFT }
const refused = (fault: string) => ({ ok: false, error: { cause: 'code', fault } })
const named = (draft: LevelDraft, name: string) => ({ ...draft, level: { ...draft.level, name } })

test('the codes of the first version give the levels that they gave', () => {
  const text = readFileSync(new URL('fixtures/version-1.txt', import.meta.url), 'utf8')
  const entries = [...text.matchAll(/^# (GemLvl\w+)\r?\n([^#]+)/gm)]
  expect(entries).toHaveLength(5)
  for (const [, code, file] of entries) {
    const level = readLevelFile(file!)
    expect(level.ok).toBe(true)
    expect(readLevelCode(code!)).toEqual(level)
  }
})

test('a code has a place for every kind of cell', () => {
  const marks = ['', '-', '*', 'r', 'rr', 'v', 'm', ...Array.from('1234567')].flatMap((thing) =>
    ['', '+', '!', 'c'].flatMap((sign) => ['', 'f', 'ff'].map((frost) => thing + sign + frost)),
  )
  const kinds = ['.', ...marks].flatMap((mark) => readPlan(mark) ?? []).map(writePlan)
  expect(CELL_MARKS.toSorted()).toEqual([...new Set(kinds)].toSorted())
})

test('any level without mistakes comes back, with as much of its name as fits', () => {
  fc.assert(
    fc.property(anyDraft, (draft) => {
      const code = levelCode(draft)
      expect(code).toMatch(/^GemLvl1[A-Za-z\d]+$/)
      const read = readLevelCode(code)
      const name = read.ok ? read.value.level.name : ''
      expect(read).toEqual({ ok: true, value: named(draft, name) })
      const isWhole = sealed(packLevel(draft)).length <= 160 || draft.level.rows.length > 9
      expect(isWhole ? name : draft.level.name).toBe(draft.level.name)
      expect(draft.level.name.startsWith(name)).toBe(true)
    }),
    { seed: 1, numRuns: 40 },
  )
})

test('no 9×9 level has a code of more than 160 characters', () => {
  const rng = new Rng(1)
  const most = Number.MAX_SAFE_INTEGER
  for (const name of ['👨‍👩‍👧'.repeat(24), '~'.repeat(24), '雪'.repeat(24)]) {
    // No mark comes twice, so no guess helps. The counts are past any that can be met.
    const marks = rng.shuffled(CELL_MARKS)
    const rows = Array.from({ length: 9 }, () => marks.splice(0, 9).join(' '))
    const draft: LevelDraft = {
      level: { name, rows, stars: [most - 1, most] },
      moves: 200,
      colours: 7,
      goals: [
        { kind: 'score', count: 999_999_999 },
        { kind: 'fire', special: 'wild', count: 99_999 },
        { kind: 'collect', colour: 7, count: 99_999 },
      ],
    }
    const code = levelCode(draft)
    expect(code.length).toBeLessThanOrEqual(160)
    const packedWith = (count: number) =>
      packLevel(named(draft, characters(name).slice(0, count).join('')))
    const kept = Array.from({ length: 25 }, (_, count) => sealed(packedWith(count))).indexOf(code)
    expect(sealed(packedWith(kept + 1)).length).toBeGreaterThan(160)
    expect(unpackLevel(packedWith(kept))).toEqual(
      named(draft, characters(name).slice(0, kept).join('')),
    )
  }
})

test('the largest board keeps the longest name', () => {
  const rng = new Rng(1)
  const row = () => Array.from({ length: 16 }, () => rng.pick(['.', 'f', 'cff', '*f'])).join(' ')
  const name = cleanName(`😀${'\u0301'.repeat(30)}`.repeat(24))
  const draft = plainDraft(name, Array.from({ length: 16 }, row))
  expect(name).toHaveLength(768)
  expect(readLevelCode(levelCode(draft))).toEqual({ ok: true, value: draft })
})

test('a game gives its level’s own code, whatever Gentle, the journey or the day add', () => {
  const placed = { ...DRAFT, level: { ...DRAFT.level, number: 3, endless: 61, day: '2026-01-01' } }
  const deal = levelDeal(placed, 1)
  expect(levelCodeOf(withGentleMoves(deal, true))).toBe(CODE)
  expect(levelCodeOf({ ...deal, goals: [{ kind: 'combo', count: 3 }] })).toBeNull()
  expect(levelCodeOf(newDeal('blitz', 1))).toBeNull()
})

describe('in a chat', () => {
  test.each(['\n', '\r\n> ', '\n> > ', ' ', '\u00a0', '\u00ad', '\u200b', '\u2060', '-\n'])(
    'a code survives %j anywhere',
    (gap) => {
      const broken = Array.from(CODE).join(gap)
      expect(readLevelCode(gap + broken + gap)).toEqual(GOOD)
      expect(findLevelCode(`Try it${gap}${broken}${gap}and tell me`)).toEqual(GOOD)
      expect(looksLikeLevelCode(`Try it${gap}${broken}`)).toBe(true)
    },
  )

  test.each([`**${CODE}**`, `“${CODE}”.`, `see${CODE}bye`, `${CODE} and GemLvl1abc`])(
    'it is found in %s',
    (text) => expect(findLevelCode(text)).toEqual(GOOD),
  )

  test('of two, the last is taken', () => {
    expect(findLevelCode(`${levelCode(plainDraft('Old'))}\n${CODE}`)).toEqual(GOOD)
  })

  test('it is no game code, and a game’s result is no level, whoever played', () => {
    expect(findGameCode(CODE).ok).toBe(false)
    const code = gameCode(newDeal('blitz', 1))
    for (const name of ['Ann', 'Gem Lvl 1', 'GemLvl1'])
      expect(looksLikeLevelCode(`💎 ${name} won\nPlay the same deal: ${code}`)).toBe(false)
  })
})

describe.each([CODE, levelCode(plainDraft('שלום'))])('a slip in %s', (code) => {
  const places = Array.from(code).map((_, at) => at)
  const faultOf = (text: string) => {
    const read = findLevelCode(text)
    return !read.ok && read.error.cause === 'code' ? read.error.fault : 'unnoticed'
  }
  const faults = (texts: string[]) => new Set(texts.filter((text) => text !== code).map(faultOf))
  const wrong = (at: number) =>
    Array.from('0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ').map(
      (each) => code.slice(0, at) + each + code.slice(at + 1),
    )

  test('is noticed if a character is wrong', () => {
    expect(faults(places.slice(0, 7).flatMap(wrong))).toEqual(new Set(['none', 'mistyped']))
    expect(faults(places.slice(7).flatMap(wrong))).toEqual(new Set(['mistyped']))
  })

  test('is noticed if any two are swapped, or one is missing or doubled', () => {
    const swapped = places.flatMap((a) =>
      places.slice(0, a).map((b) => Array.from(code).with(a, code[b]!).with(b, code[a]!).join('')),
    )
    const missing = places.map((at) => code.slice(0, at) + code.slice(at + 1))
    expect(faults([...swapped, ...missing])).not.toContain('unnoticed')
    const doubled = places.map((at) => readLevelCode(code.slice(0, at + 1) + code.slice(at)))
    expect(doubled.filter(({ ok }) => ok)).toEqual([])
  })

  test('is told from a cut, even with words after it', () => {
    const cut = places.slice(7).map((at) => code.slice(0, at))
    expect(faults(cut)).toEqual(new Set(['cut-short']))
    const words = ' and then tell me how many stars you won with it, or else'
    expect(faults(cut.slice(3, -4).map((text) => text + words))).toEqual(new Set(['cut-short']))
  })
})

test('a newer code, an oversized one and one with a mistake each say so', () => {
  expect(readLevelCode(sealed(12_345n, '2'))).toEqual(refused('newer'))
  expect(readLevelCode('8400-0001-3130-06J4')).toEqual(refused('none'))
  for (const read of [readLevelCode, findLevelCode])
    expect(read(CODE.padEnd(10_000_000, 'a'))).toEqual(refused('too-long'))
  const lost = levelCode({ ...DRAFT, goals: [{ kind: 'remove', obstacle: 'moss', count: 1 }] })
  expect(readLevelCode(lost)).toMatchObject({
    error: { cause: 'code-mistake', mistake: { cause: 'none-on-board', obstacle: 'moss' } },
  })
})

describe('fuzzed, the reader gives one line or a level that its file gives too', () => {
  function isSound(text: string): boolean {
    const found = findLevelCode(text)
    if (!found.ok) return /^\P{Cc}{4,200}$/u.test(describeLevelProblem(found.error))
    const draft = found.value
    expect(readLevelFile(writeLevelFile(draft))).toEqual(found)
    expect(draft.level.name).toBe(cleanName(draft.level.name))
    expect(mistakesIn(draft)).toEqual([])
    return checkDeal(levelDeal(starred(draft, [1, 2]), 1)) === null
  }

  test('for any text', () => {
    const scrap = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 9 }),
      fc.constantFrom('GemLvl1', CODE, CODE.slice(0, 10), '\n> ', 'zzz'),
      fc.stringMatching(/^[A-Za-z0-9]{1,60}$/),
    )
    const texts = fc.array(scrap).map((scraps) => scraps.join(''))
    fc.assert(
      fc.property(texts, (text) => {
        expect(isSound(text)).toBe(true)
      }),
      { seed: 1, numRuns: 150 },
    )
  })

  test('behind a correct check', () => {
    const packed = packLevel(DRAFT)
    const numbers = fc.oneof(
      fc.bigInt(0n, 2n ** 3000n),
      fc.noBias(fc.nat(400)).map((bit) => packed ^ (1n << BigInt(bit))),
      fc.oneof(anyName, fc.string({ unit: 'binary', maxLength: 99 })).map((name) =>
        packLevel(
          named(
            DRAFT,
            Array.from(name)
              .filter((each) => each >= ' ')
              .join(''),
          ),
        ),
      ),
    )
    fc.assert(
      fc.property(numbers, (number) => {
        expect(isSound(sealed(number))).toBe(true)
      }),
      { seed: 1, numRuns: 120 },
    )
  })
})

test('a code that has lost its capitals, or is all capitals, is mistyped and not cut short', () => {
  for (let letters = 1; letters <= 20; letters++) {
    const code = levelCode(named(DRAFT, 'Cold Feet in the Snow'.slice(0, letters)))
    for (const text of [code.toLowerCase(), code.toUpperCase()])
      expect([readLevelCode(text), findLevelCode(text)]).toEqual(Array(2).fill(refused('mistyped')))
  }
})
