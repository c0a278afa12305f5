import { describe, expect, test } from 'vitest'
import { playLevel } from '../engine/index.ts'
import { forExport } from '../game/game.ts'
import { describeProblem } from '../game/problem.ts'
import { MAX_MOVES } from '../game/replay.ts'
import { isRated } from '../game/versus.ts'
import { goldenText } from '../testing/golden.ts'
import { errorOf, valueOf } from '../testing/play.ts'
import { levelDeal, readLevelFile } from './level-file/index.ts'
import { readReplay, writeReplay } from './replay-file.ts'
import fc from 'fast-check'

const BLITZ = goldenText('blitz-small')
const BOARD = goldenText('collapse-board')
const DUEL = goldenText('duel')
const { moves, options } = JSON.parse(BLITZ)

const edited = (change: object, text = BLITZ) =>
  JSON.stringify({ ...JSON.parse(text), ...change }, null, 2)
const withThird = (entry: unknown) => edited({ moves: moves.with(2, entry) })
const third = Number.parseInt(moves[2])
const cutInThird = (text: string) => text.slice(0, text.indexOf(moves[2]) + 5)

function messageFor(text: string): string | null {
  const problem = errorOf(readReplay(text))
  return problem && describeProblem(problem)
}

test('a game keeps its name, date and marks through a file', () => {
  const game = {
    ...valueOf(readReplay(BLITZ)).game,
    id: 'abcd-1234',
    name: '"moves": [{💎',
    playedAt: '2026-01-31T23:59:59.000Z',
    assists: ['hint', 'seen'] as const,
    daily: '2026-02-01',
  }
  expect(valueOf(readReplay(writeReplay(game, 6910))).game).toEqual(game)
})

test.each([
  ['a byte order mark and CRLF', `\ufeff${BLITZ.replaceAll('\n', '\r\n')}`],
  ['no spaces', JSON.stringify(JSON.parse(BLITZ))],
  [
    'its fields sorted',
    JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(BLITZ)).toSorted())),
  ],
  ['cells in capitals', edited({ moves: moves.map((entry: string) => entry.toUpperCase()) })],
  ['a field from a later release', edited({ comment: 'good game' })],
])('a file saved again with %s reads the same', (_, text) => {
  expect(readReplay(text)).toEqual(readReplay(BLITZ))
})

describe('a bad file gets one message, with the cause and the move', () => {
  const NEWER = 'it comes from a newer version of Gemfall: update to open it'
  const BROKEN = 'the file was edited or damaged, and is no longer valid JSON'
  const FOREIGN = 'this is not a Gemfall replay'
  const TOO_MANY = 'the replay has more than the limit of 200000 moves'
  const invalid = (field: string) => `"${field}" is missing or not valid`

  test.each([
    ['empty', ' \n', 'the file is empty'],
    ['other text', 'a1 b2', FOREIGN],
    ['other JSON', '{"score": 1}', FOREIGN],
    ['a large table', '1,'.repeat(300_000), FOREIGN],
    ['deeply nested', `{"a":${'['.repeat(100_000)}`, FOREIGN],
    ['cut in its heading', BLITZ.slice(0, 80), 'the file is cut short before its first move'],
    ['cut in its moves', cutInThird(BLITZ), 'the file is cut short after move 2'],
    [
      'cut, with a name like a move',
      cutInThird(edited({ name: '7 gems' })),
      'the file is cut short after move 2',
    ],
    ['missing a comma', BLITZ.replace(',', ''), BROKEN],
    ['with a comma too many', BLITZ.replace(/\]\s*\}\s*$/, '],\n}'), BROKEN],
    ['under a comment', `// my game\n${BLITZ}`, BROKEN],
    ['its version as text', edited({ formatVersion: '1' }), invalid('formatVersion')],
    ['followed by other text', `${BLITZ}${'-'.repeat(300)}`, BROKEN],
    [
      'a higher score',
      edited({ score: 9999 }),
      'the file was edited: it claims a score of 9999, but its moves give 6910',
    ],
    [
      'another seed',
      edited({ seed: 3 }),
      /^move 1 \(\w+ \w+\) is illegal: that swap matches nothing$/,
    ],
    ['a newer format', edited({ formatVersion: 4, moves: {} }), NEWER],
    ['newer rules', edited({ rules: 2 }), NEWER],
    ['no such mode', edited({ mode: 'constructor' }), invalid('mode')],
    ['no seed', edited({ seed: undefined }), invalid('seed')],
    ['too large a seed', edited({ seed: 2 ** 32 }), invalid('seed')],
    ['a size as text', edited({ options: { ...options, cols: '5' } }), invalid('options.cols')],
    [
      'a vast board',
      edited({ options: { ...options, cols: 1e9 } }),
      'cols must be a whole number from 5 to 16',
    ],
    ['an id that is a path', edited({ id: '../../scores' }), invalid('id')],
    ['a given board in Blitz', edited({ board: ['11111'] }), invalid('board')],
    [
      'a board with a floating tile',
      edited({ board: ['1..2.', '1...3', '21.33', '22113'] }, BOARD),
      invalid('board'),
    ],
    [
      'a board of 99 colours',
      BOARD.replace(/"colours": \d/, '"colours": 99'),
      invalid('options.colours'),
    ],
    ['a move that is no text', withThird(7), 'move 3 cannot be read'],
    ['a move that is no cell', withThird(`${third} up down`), 'move 3 cannot be read'],
    ['a move back in time', withThird('0 a1 a2'), 'move 3 is out of order in time'],
    ['a move after the end', edited({ end: third - 1 }), 'move 3 is out of order in time'],
    [
      'a move out of reach',
      withThird(`${third} a1 e5`),
      'move 3 (a1 e5) is illegal: those cells are not neighbours',
    ],
    [
      'a move after time up',
      edited({ end: 99_000, moves: [...moves, '99000 a1 a2'] }),
      'move 58 (a1 a2) is illegal: the game is over',
    ],
    ['one move too many', edited({ moves: Array(MAX_MOVES + 1).fill('0 a1') }), TOO_MANY],
    ['millions of moves', `{"moves":[${'0,'.repeat(4e6)}0]}`, TOO_MANY],
    ['over 16 MB', BLITZ.padEnd(2 ** 24 + 1), 'the file is larger than the limit of 16 MB'],
  ])('%s', (_, text, message) => {
    expect(messageFor(text)).toEqual(
      typeof message === 'string' ? message : expect.stringMatching(message),
    )
  })

  test('a level that is cut counts its moves, and not its rows', () => {
    const file = valueOf(
      readLevelFile(`moves: 9\ngoals: 90 ruby\n${'1 . . . .\n2 . . . .\n'.repeat(3)}`),
    )
    const replay = playLevel(levelDeal(file, 1), 'casual')
    const whole = writeReplay({ name: '', assists: [], daily: null, replay }, 0)
    const list = whole.lastIndexOf('[')
    for (let length = 1; length <= list; length++)
      expect(messageFor(whole.slice(0, length))).toBe('the file is cut short before its first move')
    expect(messageFor(whole.slice(0, whole.lastIndexOf(']')))).toMatch(/cut short after move 9$/)
  })

  test('cut at any point', () => {
    const whole = BOARD.trim()
    for (let length = 1; length < whole.length; length++) {
      expect(messageFor(whole.slice(0, length))).toMatch(/^the file is cut short/)
    }
  })
})

describe('the reader never throws, and accepts only what plays through', () => {
  function expectCalm(text: string): void {
    const read = readReplay(text)
    if (!read.ok) expect(describeProblem(read.error)).toMatch(/^[ -~]{10,120}$/)
    else expect(readReplay(writeReplay(read.value.game, read.value.outcome.score))).toEqual(read)
  }
  const anyFile = fc.constantFrom(BLITZ, BOARD, goldenText('collapse-open'), DUEL)

  test('with characters changed', () => {
    const patch = fc.string({
      unit: fc.constantFrom(...'0159ac-. ,"[]{}\\\0é'.split('')),
      maxLength: 3,
    })
    fc.assert(
      fc.property(anyFile, fc.nat(999), fc.nat(3), patch, (text, place, length, added) => {
        const at = Math.floor((text.length * place) / 1000)
        expectCalm(text.slice(0, at) + added + text.slice(at + length))
      }),
      { seed: 1, numRuns: 400 },
    )
  })

  test('with any value in any field', () => {
    const fields = [...Object.keys(JSON.parse(BOARD)), ...Object.keys(options), 'id', 'playedAt']
    const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.integer({ min: -1, max: 40 }))
    fc.assert(
      fc.property(anyFile, fc.constantFrom(...fields), value, (text, field, odd) => {
        const change = { [field]: odd }
        const inner = { options: { ...JSON.parse(text).options, ...change } }
        expectCalm(edited(field in options ? inner : change, text))
      }),
      { seed: 1, numRuns: 400 },
    )
  })

  test('with any seats, head start or sight', () => {
    const odd = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.integer({ min: -1, max: 9 }))
    const some = { requiredKeys: [] }
    const against = fc.record({ bot: odd, name: odd, owner: odd }, some)
    const change = fc.oneof(
      fc.record({ versus: fc.record({ side: fc.nat(2), against, gaveUp: fc.nat(2) }, some) }),
      fc.record({ headStart: fc.array(odd, { maxLength: 3 }) }),
      fc.record({ sight: fc.array(fc.string({ maxLength: 7 }), { minLength: 7, maxLength: 9 }) }),
      fc.dictionary(fc.constantFrom('versus', 'headStart', 'sight'), odd),
    )
    fc.assert(
      fc.property(fc.constantFrom(DUEL, BLITZ), change, (text, each) =>
        expectCalm(edited(each, text)),
      ),
      { seed: 1, numRuns: 200 },
    )
  })
})

describe('a duel', () => {
  const against = { bot: 1 }

  test('keeps each side’s score, and how far each was behind', () => {
    expect(valueOf(readReplay(DUEL)).outcome).toMatchObject({
      scores: [2410, 2060],
      trailed: [480, 1150],
    })
  })

  test('opens with nobody named for the other side', () => {
    const { game, outcome } = valueOf(readReplay(edited({ versus: undefined }, DUEL)))
    expect([game.versus, outcome]).toEqual([undefined, valueOf(readReplay(DUEL)).outcome])
  })

  test.each([
    [{ versus: 'Bo' }, 'versus'],
    [{ versus: { against } }, 'versus.side'],
    [{ versus: { side: 2, against } }, 'versus.side'],
    [{ versus: { side: 0, against: { bot: 9 } } }, 'versus.against'],
    [{ versus: { side: 0, against, gaveUp: true } }, 'versus.gaveUp'],
    [{ headStart: 500 }, 'headStart'],
    [{ headStart: [-10, 0] }, 'headStart.0'],
    [{ headStart: [1e6, 0] }, 'headStart'],
    [{ sight: '123' }, 'sight'],
    [{ sight: Array(8).fill('123') }, 'sight'],
  ])('with %j is refused by the name of its field', (change, field) => {
    expect(errorOf(readReplay(edited(change, DUEL)))).toEqual({ cause: 'bad-field', field })
  })

  test('is rated only if both sides start from nothing', () => {
    const rated = (headStart: number[]) => {
      const text = edited({ versus: { side: 0, against }, headStart }, DUEL)
      return isRated(valueOf(readReplay(text)).game)
    }
    expect([rated([0, 0]), rated([10, 0]), rated([0, 10])]).toEqual([true, false, false])
  })

  test('is exported with both names and no player’s id', () => {
    const versus = { side: 1, against: { name: 'Bo', owner: 'player-bo' }, gaveUp: 0 }
    const stored = edited({ name: 'Ada', owner: 'player-ada', order: 3, versus }, DUEL)
    const { game, outcome } = valueOf(readReplay(stored))
    const text = writeReplay(forExport(game), outcome.score)
    expect(text).not.toMatch(/owner|order|player-/)
    expect(JSON.parse(text)).toMatchObject({
      name: 'Ada',
      versus: { ...versus, against: { name: 'Bo' } },
    })
  })
})

describe('who played it, and how', () => {
  const { game, outcome } = valueOf(readReplay(BLITZ))
  const read = (change: object) => readReplay(JSON.stringify({ ...JSON.parse(BLITZ), ...change }))

  test.each([
    ['2026-03-01T00:30:00+01:00', '2026-02-28T23:30:00.000Z'],
    ['2026-03-01T00:30:00.123456-0530', '2026-03-01T06:00:00.123Z'],
    ['2026-03-01 00:30+00', '2026-03-01T00:30:00.000Z'],
    ['2026-03-01t00:30:00.5z', '2026-03-01T00:30:00.500Z'],
    ['2026-03-01T00:30:00Z', '2026-03-01T00:30:00Z'],
  ])('a time of %s is read as %s', (playedAt, utc) => {
    expect(valueOf(read({ playedAt })).game.playedAt).toBe(utc)
  })

  test.each(['2026-03-01T00:30:00', '2026-13-01T00:30:00+01:00'])('%s is no time', (playedAt) => {
    expect(errorOf(read({ playedAt }))).toEqual({ cause: 'bad-field', field: 'playedAt' })
  })

  test('all of it comes back', () => {
    const full = {
      ...game,
      assists: ['hint', 'show-me'],
      hinted: [0, 7],
      owner: 'player-ada',
      order: 7,
      begunAt: '2026-03-01T00:30:00Z',
      activity: { kind: 'race' },
    }
    const text = writeReplay({ ...full, activity: { kind: 'race', rival: game } }, outcome.score)
    expect(JSON.parse(text)).toMatchObject({ assists: full.assists, activity: 'race' })
    expect(valueOf(readReplay(text)).game).toEqual(full)
  })

  test.each([1, 2])('version %i had Show me only in a second list', (formatVersion) => {
    const { game: older } = valueOf(read({ formatVersion, assists: ['hint'], used: ['show-me'] }))
    expect(older.assists).toEqual(['show-me'])
  })

  test('an unknown mode is a newer one from version 2 on', () => {
    expect(errorOf(read({ mode: 'BLITZ', formatVersion: 2 }))).toEqual({
      cause: 'bad-field',
      field: 'mode',
    })
    expect(errorOf(read({ mode: 'marbles', formatVersion: 2 }))?.cause).toBe('newer-version')
    expect(errorOf(read({ mode: 'marbles' }))?.cause).toBe('bad-field')
  })
})
