import { execFileSync } from 'node:child_process'
import { truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { atOnce } from 'gemfall-core/internal/base'
import {
  type LevelDraft,
  gameCode,
  levelCode,
  unpacking,
  writeLevelFile,
} from 'gemfall-core/internal/formats'
import { cleanName } from 'gemfall-core/internal/game'
import type { Opened } from '../shared/contract.ts'
import {
  exportName,
  levelFileName,
  openingBytes,
  openingPath,
  openingWords,
} from './shared-files.ts'
import { fromNewerVersion, playedDuel, playedGame, replayText, scoreOf } from './testing/games.ts'
import { mangled } from './testing/mangled.ts'
import { newFolder } from './testing/open.ts'
import fc from 'fast-check'

/** As the page comes to have it. */
function unpacked(opened: Opened) {
  return opened.kind === 'replay' ? { ...opened, game: atOnce(unpacking(opened.game)) } : opened
}
const openBytes = (name: string, bytes: Uint8Array) => unpacked(atOnce(openingBytes(name, bytes)))
const openPath = (path: string) => unpacked(atOnce(openingPath(path)))
function openWords(words: string[], folder: string) {
  const opened = atOnce(openingWords(words, folder))
  return opened && unpacked(opened)
}

const game = playedGame(1)
const text = replayText(game)
const open = (name: string, contents: string) => openBytes(name, Buffer.from(contents))

test('what is in a file decides what it is, not its name', () => {
  const windows = Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le')
  expect(openBytes('a.txt', windows)).toEqual({
    kind: 'replay',
    source: 'a.txt',
    game,
    score: scoreOf(game),
  })
  expect(open('a.md', `\`\`\`json\n${text}\`\`\`\n`)).toMatchObject({ game })
  expect(open('a.md', `Look: \`\`\`\n${text}\`\`\`\nNot bad!`)).toMatchObject({ game })
  expect(open('a.gemfall', '112\n122\n')).toMatchObject({ deal: { board: ['112', '122'] } })
})

test.each([
  ['', { cause: 'empty' }],
  ['Dear friend, here is my game.\nOr not.', { cause: 'not-a-replay' }],
  [text.slice(0, -12), { cause: 'cut-short', moves: 2 }],
  [text.replace('"score": ', '"score": 1'), { cause: 'wrong-score', actual: scoreOf(game) }],
  [text.replace(/"(\d+) \w+.\w+"/, '"$1 a1-h8"'), { cause: 'illegal-move', number: 1 }],
  [text.replace('"cols": 8', '"cols": 100000'), { cause: 'out-of-range', option: 'cols' }],
  [fromNewerVersion(text), { cause: 'newer-version' }],
])('a bad replay gets its cause (%#)', (contents, problem) => {
  expect(open('a.gemfall', contents)).toMatchObject({
    failure: { kind: 'replay', source: 'a.gemfall', problem },
  })
})

test.each([[['vewkqs']], [['VEW', 'KQS']]])('the words %j name a puzzle', (words) => {
  expect(openWords(words, newFolder())).toEqual({ kind: 'puzzle', source: words.join(' ') })
})

test('a backup is offered, whatever its name or size', () => {
  const backup = '{"format":"gemfall-backup"}\n{}'
  expect(open('a.txt', backup)).toMatchObject({ kind: 'backup', source: 'a.txt' })
  const file = join(newFolder(), 'large.gemfall')
  writeFileSync(file, backup)
  truncateSync(file, 17 * 2 ** 20)
  expect(openPath(file)).toMatchObject({ kind: 'backup', source: 'large.gemfall' })
})

test('a file of bytes is a board only if it is BGF', () => {
  // 13 columns: as text, that byte would be taken for a line end.
  expect(open('a', `BGF2\r\u0001\u0002${'\u0003'.repeat(13)}`)).toMatchObject({
    deal: { board: ['3'.repeat(13)] },
  })
  const junk = fc.sample(fc.uint8Array({ minLength: 200, maxLength: 900 }), {
    seed: 1,
    numRuns: 100,
  })
  const numbers = Buffer.from(Uint16Array.from({ length: 500 }, (_, at) => at % 200).buffer)
  for (const bytes of [...junk, numbers, gzipSync('112\n122\n'), new Uint8Array(2 ** 21)]) {
    expect(openBytes('a.png', bytes)).toMatchObject({
      failure: { problem: { cause: 'not-a-board' } },
    })
  }
})

test('a file that is too large is refused unread', () => {
  const file = join(newFolder(), 'huge.gemfall')
  writeFileSync(file, text)
  truncateSync(file, 16 * 2 ** 20 + 1)
  expect(openPath(file)).toMatchObject({ failure: { problem: { cause: 'too-large' } } })
})

test.skipIf(process.platform === 'win32')(
  'a pipe with no writer is refused, not waited for',
  () => {
    const pipe = join(newFolder(), 'pipe')
    execFileSync('mkfifo', [pipe])
    expect(openPath(pipe)).toMatchObject({ failure: { kind: 'file', cause: 'unreadable' } })
  },
)

test('a command line names a file, by path or address, or a code', () => {
  const folder = newFolder()
  writeFileSync(join(folder, 'my game'), text)
  const { deal } = game.replay
  const code = gameCode(deal) ?? ''
  expect(openWords([], folder)).toBeNull()
  expect(openWords(['my game'], folder)).toMatchObject({ game })
  expect(openWords([pathToFileURL(join(folder, 'my game')).href], '/')).toMatchObject({ game })
  expect(openWords(code.toLowerCase().split('-'), folder)).toMatchObject({ deal })
  expect(openWords([`Z${code.slice(1)}`], folder)).toMatchObject({
    failure: { problem: { cause: 'code-typo' } },
  })
  expect(openWords(['2x2c3s2:1,1,2,2'], folder)).toMatchObject({ deal: { board: ['11', '22'] } })
  expect(openWords(['gone.gemfall'], folder)).toMatchObject({ failure: { cause: 'missing' } })
})

test('any mangled replay opens with its true score or is refused', () => {
  fc.assert(
    fc.property(mangled(text), (contents) => {
      const opened = open('a.gemfall', contents)
      if (opened.kind !== 'replay') return opened.kind === 'failure'
      return opened.score === scoreOf({ ...game, replay: opened.game.replay })
    }),
    { seed: 1, numRuns: 500 },
  )
})

test.each([
  ['../x', 'blitz-90-x-2026-01-01.gemfall'],
  ['<b>x</b>', 'blitz-90-b-x-b-2026-01-01.gemfall'],
  ['C:\\NUL.exe', 'blitz-90-C-NUL-exe-2026-01-01.gemfall'],
  ['ليلى 💎', 'blitz-90-ليلى-💎-2026-01-01.gemfall'],
  ['', 'blitz-90-2026-01-01.gemfall'],
])('the name %s is harmless in a file name', (name, file) => {
  expect(exportName({ ...game, name }, 90)).toBe(file)
})

test('a duel’s file is named by both sides, the opener first', () => {
  const named = (name: string) =>
    exportName(
      playedDuel(1, { name, moves: 0, versus: { side: 1, against: { name: `../${name}!` } } }),
      30,
      [10, 20],
    )
  expect(named('Ada')).toBe('duel-10-20-Ada-Ada-2026-01-01.gemfall')
  expect(
    exportName(playedDuel(1, { moves: 0, versus: { side: 1, against: { bot: 3 } } }), 30, [10, 20]),
  ).toBe('duel-10-20-Mole-Ada-2026-01-01.gemfall')
  expect(Buffer.byteLength(named(cleanName('👩‍👩‍👧‍👦'.repeat(24))))).toBeLessThan(230)
})

test('the longest name fits in a file name', () => {
  const name = cleanName('👩‍👩‍👧‍👦'.repeat(24))
  expect(Buffer.byteLength(exportName({ ...game, name }, 90))).toBeLessThan(230)
})

test('a level opens as a draft, and a board with a like heading is still a board', () => {
  const open = (text: string) => openBytes('Mine.txt', Buffer.from(text))
  const level = `moves: 12\ngoals: 9 ruby\n${'12345\n34512\n'.repeat(2)}.....\n`
  expect(open(level)).toMatchObject({ kind: 'level', draft: { level: { name: 'Mine' } } })
  expect(open(level.replace('ruby', 'rugby'))).toMatchObject({
    failure: { kind: 'level', problem: { cause: 'bad-goal', line: 2 } },
  })
  expect(open(level.padEnd(70_000))).toMatchObject({
    failure: { kind: 'level', problem: { cause: 'too-large' } },
  })
  expect(open('moves: 12\n12345\n12345\n34512\n')).toMatchObject({ deal: { mode: 'collapse' } })
})

test.each([
  ['{\n "tiles": [\n  [1, 0, 1],\n  [1, 1, 1]\n ],\n "moves": 9\n}', 'board', 'other-level'],
  ['moves: 9\n101\n111', 'board', 'other-level'],
  ['{\n "name": "Dock",\n "moves": 9,\n "width": 6\n}', 'board', 'not-a-board'],
  ['{"grid_width": 2, "move_count": 9, "grid": ["r", "box", "g", "b"]}', 'board', 'not-a-board'],
  ['{\n "language": "en",\n "options": {\n  "moves": 30\n }\n}', 'board', 'not-a-board'],
  ['[game]\nmoves = 30\nsound = on', 'board', 'not-a-board'],
  ['. v . .\n. . . .\nr . . r\n- f f -', 'level', 'picture-only'],
  ['My cave\n.....\n.....\n.....', 'level', 'picture-only'],
  ['12.\n1.2', 'board', 'floating-tile'],
  ['..c\n.f.\nabc', 'board', 'floating-tile'],
])('%j is refused as a %s: %s', (contents, kind, cause) => {
  expect(open('a.txt', contents)).toMatchObject({ failure: { kind, problem: { cause } } })
})

test('a board for another least group opens with a word on it', () => {
  expect(open('a.lvl', '211\n221\n###min_stones:4')).toMatchObject({
    deal: { board: ['211', '221'] },
    notes: [{ kind: 'least-group', tiles: 4 }],
  })
})

function levelNamed(name: string): LevelDraft {
  const rows = ['. . . . .', '1 . 2 . .', '2 1 1 2 1', '1 2 3 1 2', '3 1 2 3 3']
  return { level: { name, rows }, moves: 9, colours: 4, goals: [{ kind: 'score', count: 500 }] }
}
const LEVEL = levelNamed('Mine')
const CODE = levelCode(LEVEL)
const CUT = { failure: { kind: 'level', problem: { cause: 'code', fault: 'cut-short' } } }

test.each(['"gemfall-replay"', '4x1c3:1,1,2,2', '```[[1```', 'GemLvl1abcdef', 'P-ABCD-EFGH'])(
  'a level named %s is still a level, in its file or in a message',
  (name) => {
    const draft = levelNamed(name)
    const message = `${name}\n${levelCode(draft)}`
    expect(open('a.txt', writeLevelFile(draft))).toEqual({ kind: 'level', source: 'a.txt', draft })
    expect(open('a.txt', message)).toEqual({ kind: 'level', source: 'a.txt', draft })
    expect(openWords(message.split('\n'), newFolder())).toMatchObject({ draft, isCode: true })
  },
)

test('a file may hold a level’s code, but a board or a level that mentions one stays what it is', () => {
  expect(open('a.txt', `Hi!\n${CODE}\nBob`)).toMatchObject({ draft: LEVEL })
  expect(open('a.txt', CODE.slice(0, -5))).toMatchObject(CUT)
  expect(open('a.txt', CODE.padEnd(10_000_000))).toMatchObject({
    failure: { problem: { fault: 'too-long' } },
  })
  expect(open('a.txt', 'Gem Lvl 1\n112\n122')).toMatchObject({ deal: { board: ['112', '122'] } })
  const other = levelNamed('Other')
  expect(open('a.txt', `# ${CODE}\n${writeLevelFile(other)}`)).toMatchObject({ draft: other })
})

test('a level’s code may be several words of a command line, and is no file’s name', () => {
  const folder = newFolder()
  expect(openWords(CODE.match(/.{1,5}/g)!, folder)).toMatchObject({ draft: LEVEL })
  expect(openWords([`Try it. ${CODE}`], folder)).toMatchObject({ draft: LEVEL })
  expect(openWords([CODE.slice(0, 10)], folder)).toMatchObject(CUT)
  expect(openWords([`${CODE}.txt`], folder)).toMatchObject({ failure: { cause: 'missing' } })
})

test.each([
  ['Cold Feet', 'level-Cold-Feet.txt'],
  ['<b>=1+1 "a" #x, ../שלום', 'level-b-1-1-a-x-שלום.txt'],
  ['CON', 'level-CON.txt'],
  ['../..', 'level.txt'],
])('a level named %s is saved as %s', (name, file) => expect(levelFileName(name)).toBe(file))
