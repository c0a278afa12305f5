import { once } from 'node:events'
import { readFileSync, readdirSync } from 'node:fs'
import { join, sep } from 'node:path'
import { describe, expect, test } from 'vitest'
import { MODES, MODE_IDS } from 'gemfall-core/internal/rules'
import { inRoot } from '../../build/project.mjs'
import { builtCommand, jsonLines } from './testing/command.ts'

const { home, run, start, file, dataFlag } = builtCommand()

const fixture = (name: string) => inRoot(`core/src/formats/board-file/fixtures/${name}`)
const TWO = fixture('two-boards.txt')
const ZEROS = fixture('zero-blanks.json')
const MASK = file('mask.json', '{"tiles": [[1, 0, 1], [1, 1, 1]], "moves": 9}')
const PICTURE = file('picture.txt', '. v . .\n. . . .\nr . . r\n- f f -')
const SETTINGS = file('settings.json', '{\n  "language": "en",\n  "moves": 30\n}')

async function tilesIn(...args: string[]) {
  const { status, out, err } = await run(['score', ...args, '--moves', '', '--json'])
  return { status, tiles: jsonLines(out)[0]?.left, err }
}

describe.concurrent('board files', () => {
  test.each([
    [[fixture('small.bgf')], 6],
    [[ZEROS, '--blank', '0'], 4],
    [[file('short.txt', '12\n1112'), '--blank', 'space'], 6],
    [['2x2c3s2:0,1,2,2'], 3],
  ])('%j has %i tiles', async (args, tiles) => {
    expect(await tilesIn(...args)).toEqual({ status: 0, tiles, err: '' })
  })

  test('a 0 that may be an empty cell is told of, with the flag that makes it one', async () => {
    const err = expect.stringMatching(/0 was read as a colour.*--blank 0\n$/)
    expect(await tilesIn(ZEROS)).toEqual({ status: 0, tiles: 9, err })
  })

  test('solve gives a result for each board of a set, which score confirms', async () => {
    const set = file('set.txt', `${readFileSync(TWO, 'utf8')}\n1 1 2\n1 2\n1 2 2\n\n11\n11\n`)
    const { status, out, err } = await run(['solve', set, '--json', '--threads', '1'])
    expect(status).toBe(1)
    expect(err).toMatch(/^gemfall: set.txt, board 3: line 10: ragged.*\n$/)
    const solved = jsonLines(out)
    expect(solved).toMatchObject([1, 2, 4].map((board) => ({ file: set, board })))
    const { moves, score } = solved[2]
    const scored = await run(['score', set, '--board', '4', '--moves', moves, '--json'])
    expect([score, jsonLines(scored.out)[0].score]).toEqual([1004, 1004])
  })

  test.each([
    [['play', TWO], 1, 'holds 2 boards'],
    [['score', TWO, '--moves', '', '--board', '3'], 2, 'from 1 to 2'],
    [['solve', TWO, '--blank', 'none'], 2, '--blank must be'],
    [['solve', inRoot('build/icons/128x128.png')], 1, 'not a board or a replay'],
    [['solve', MASK], 1, "another game's level: to make one here"],
    [['levels', MASK], 1, "another game's level: to make one here"],
    [['play', PICTURE], 1, 'lacks its moves and goals'],
    [['solve', PICTURE], 1, 'lacks its moves and goals'],
    [['play', SETTINGS], 1, 'Gemfall opens boards'],
    [['levels', SETTINGS], 1, 'this is not a level, which is a text with'],
    [['solve', file('unmarked.txt', Buffer.from('11\n22', 'utf16le'))], 1, 'not a board'],
    [['verify', file('all.txt', '{"format":"gemfall-backup"}\n')], 1, 'this is a backup'],
  ])('%j is refused', async (args, status, message) => {
    expect(await run(args)).toEqual({ status, out: '', err: expect.stringContaining(message) })
  })
})

test.concurrent('a pattern that no shell expanded gives its files in order', async () => {
  const names = ['b (1)/2.txt', 'b (1)/10.txt', 'b (2)/3.txt']
  for (const name of [...names, 'b (1)/.hidden.txt', 'b (1)/2_txt']) file(name, '11')
  const { status, out, err } = await run([
    'solve',
    'b (?)/*.txt',
    'none/*',
    '--json',
    '--threads',
    '1',
  ])
  expect(jsonLines(out).map((game) => game.file)).toEqual(
    names.map((name) => name.replace('/', sep)),
  )
  expect({ status, err }).toEqual({
    status: 1,
    err: 'gemfall: none/*: no file matches this pattern\n',
  })
})

test.concurrent('scores go to a file, with the separator that is asked for', async () => {
  const data = dataFlag()
  await run(['play', '--mode', 'gemmatch', '--untimed', data], { input: '1\nZoë;B\na1 a2\n' })
  const output = file('out/scores.csv', 'old')
  const written = await run(['scores', '--separator', ';', '--output', output, data])
  expect(written).toEqual({ status: 0, out: `Wrote 1 score to ${output}\n`, err: '' })
  expect(readFileSync(join(home, output), 'utf8')).toMatch(
    /^\ufeffmode;name;.*\r\ngemmatch;"Zoë;B";\d+;.*\r\n$/,
  )
  expect(readdirSync(join(home, 'out'))).toEqual(['scores.csv'])
  expect(await run(['scores', '-o', 'out', data])).toMatchObject({
    status: 1,
    err: expect.stringContaining('folder'),
  })
})

test.concurrent('help lists every mode with its limits', async () => {
  const { out } = await run(['play', '--help'])
  for (const id of MODE_IDS) {
    const { summary, limits } = MODES[id]
    expect(out).toContain(summary)
    const columns = [...new Set([limits.cols.min, limits.cols.max])].join(' to ')
    expect(out).toMatch(new RegExp(`^  ${id} +${columns}  `, 'm'))
  }
})

test.concurrent('a line far larger than the memory allowed is one wrong answer', async () => {
  const game = start(['play'], { NODE_OPTIONS: '--max-old-space-size=32' })
  const megabyte = Buffer.alloc(2 ** 20, 'x')
  for (let sent = 0; sent < 100; sent++) {
    if (!game.child.stdin.write(megabyte)) await once(game.child.stdin, 'drain')
  }
  game.child.stdin.end('\nabout\n')
  const { status, out } = await game.done
  expect(status).toBe(0)
  expect(out).toMatch(/is not on the menu[^]*MIT licence/)
})
