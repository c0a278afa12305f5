import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { gameCode } from 'gemfall-core/internal/formats'
import { Session, newDeal } from 'gemfall-core/internal/game'
import { moveName } from 'gemfall-core/internal/rules'
import { type Windows, expect, test } from './wine.ts'

// One worker, so that Wine is set up once.
test.describe.configure({ mode: 'default' })

/**
 * Holds a file as a virus scanner or Excel does, sharing it with nobody, until a file `free` is
 * there. A brief hold ends as soon as a second file shows that a writer has come.
 */
const HOLDER = `
const fs = require('node:fs')
const [file, signals, brief] = process.argv.slice(2)
const folder = require('node:path').dirname(file)
const EXCLUSIVE = 0x10000000
const before = fs.readdirSync(folder).length
fs.openSync(file, EXCLUSIVE)
fs.writeFileSync(signals + '.held', '')
setInterval(() => {
  if (fs.existsSync(signals + '.free')) process.exit()
  if (brief && fs.readdirSync(folder).length > before) setTimeout(process.exit, 300)
}, 5)
`

function put({ home }: Windows, name: string, content: string | Uint8Array) {
  mkdirSync(dirname(join(home, name)), { recursive: true })
  writeFileSync(join(home, name), content)
}

let holds = 0
async function hold(windows: Windows, file: string, brief = false) {
  const signals = `hold-${++holds}`
  put(windows, 'holder.cjs', HOLDER)
  const done = windows.node(['holder.cjs', file, signals, ...(brief ? ['brief'] : [])])
  await expect
    .poll(() => existsSync(join(windows.home, `${signals}.held`)), { timeout: 60_000 })
    .toBe(true)
  return async () => {
    put(windows, `${signals}.free`, '')
    expect(await done).toMatchObject({ status: 0 })
  }
}

const jsonLines = (text: string) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line))

/** A whole game of Collapse by the rules here, to be typed there. */
function gameOf(seed: number) {
  const deal = newDeal('collapse', seed)
  const session = new Session(deal)
  const moves: string[] = []
  for (let [move] = session.moves(); move; [move] = session.moves()) {
    session.play(move)
    moves.push(moveName(move))
  }
  return { code: gameCode(deal) ?? '', moves, score: session.state.score }
}

async function play(windows: Windows, name: string, seed: number, ...flags: string[]) {
  const { code, moves, score } = gameOf(seed)
  const ran = await windows.gemfall(['play', code, ...flags], { input: ['1', name, ...moves] })
  expect(ran.out).toContain(`Game over, ${name}. Your score: ${score}`)
  return { ...ran, entry: { name, score, code } }
}

async function scores(windows: Windows, ...flags: string[]) {
  const { status, out, err } = await windows.gemfall(['scores', '--json', ...flags])
  expect({ status, err }).toEqual({ status: 0, err: '' })
  return jsonLines(out).toSorted((a, b) => a.name.localeCompare(b.name))
}

test('the terminal game keeps its score in a user folder with spaces and accents', async ({
  windows,
}) => {
  expect((await windows.node(['-p', 'process.platform'])).out.trim()).toBe('win32')
  const { status, err, entry } = await play(windows, 'Zoë', 1)
  expect({ status, err }).toEqual({ status: 0, err: '' })
  expect(readdirSync(join(windows.home, 'AppData/Roaming/Gemfall/games'))).toHaveLength(1)
  expect(await scores(windows)).toMatchObject([{ ...entry, rank: 1 }])
})

test('accents survive a console’s code page, and JSON survives any', async ({ windows }) => {
  const data = '--user-data-dir=accents'
  await play(windows, 'Zoë █', 1, data)
  const shown = await windows.installedCommand(`scores ${data}`)
  expect(shown).toEqual({ status: 0, output: expect.stringMatching(/\d×\d[^]*Zoë.*█/) })
  expect(await windows.installedCommand('scores --nonsense')).toMatchObject({ status: 2 })

  const { out } = await windows.gemfall(['scores', '--json', data])
  expect(out).toMatch(/^[ -~]+\n$/)
  expect(JSON.parse(out)).toMatchObject({ name: 'Zoë █' })
})

test('solve expands patterns, in any case, and runs its threads', async ({ windows }) => {
  put(windows, 'mes grilles/a10.txt', '112\r\n112\r\n222\r\n')
  put(windows, 'mes grilles/A2.TXT', Buffer.from('\ufeff11\r\n11\r\n', 'utf16le'))
  put(windows, 'mes grilles/notes.md', 'Not a board.')
  writeFileSync(join(windows.drive, 'é.txt'), '111')
  const patterns = ['mes grilles\\*.txt', 'E:\\?.txt', '*.nothing']
  const { status, out, err } = await windows.gemfall([
    'solve',
    ...patterns,
    '--threads',
    '2',
    '--json',
  ])
  expect(jsonLines(out)).toMatchObject([
    { file: 'mes grilles\\A2.TXT', score: 1004 },
    { file: 'mes grilles\\a10.txt', score: 1013 },
    { file: 'E:\\é.txt', score: 1001 },
  ])
  expect({ status, err }).toEqual({
    status: 1,
    err: 'gemfall: *.nothing: no file matches this pattern\n',
  })
})

test('a replay made there verifies from standard input', async ({ windows }) => {
  const { out: replay } = await windows.gemfall([
    'autoplay',
    '--mode',
    'blitz',
    '--seed',
    '7',
    '--seconds',
    '15',
  ])
  const { out } = await windows.gemfall(['verify', '-', '--json'], { input: replay.split('\n') })
  expect(jsonLines(out)).toMatchObject([
    { file: '-', mode: 'blitz', score: JSON.parse(replay).score },
  ])
})

test('writers at once lose no game', async ({ windows }) => {
  const data = '--user-data-dir=shared data'
  const played = await Promise.all(
    ['Ann', 'Bob', 'Cyd'].map((name, seed) => play(windows, name, seed, data)),
  )
  for (const ran of played) expect(ran).toMatchObject({ status: 0, err: '' })
  expect(await scores(windows, data)).toMatchObject(played.map(({ entry }) => entry))
})

test("scores are exported to a drive's root, and can be kept there", async ({ windows }) => {
  const data = '--user-data-dir=E:\\'
  const { status, entry } = await play(windows, 'Zoë', 2, data)
  expect(status).toBe(0)
  const ran = await windows.gemfall([
    'scores',
    data,
    '--separator',
    'semicolon',
    '-o',
    'E:\\scores.csv',
  ])
  expect(ran).toMatchObject({ status: 0, err: '' })
  expect(readFileSync(join(windows.drive, 'scores.csv'), 'utf8')).toMatch(
    new RegExp(`^\ufeffmode;name;.*\r\ncollapse;Zoë;${entry.score};.*\r\n$`),
  )
})

test('an export waits out a brief hold on its file, and names a lasting one', async ({
  windows,
}) => {
  put(windows, 'out/scores.csv', 'old')
  const exportScores = () =>
    windows.gemfall(['scores', '--user-data-dir=none', '-o', 'out\\scores.csv'])
  const written = () => readFileSync(join(windows.home, 'out/scores.csv'), 'utf8')

  const release = await hold(windows, 'out\\scores.csv')
  expect(await exportScores()).toMatchObject({
    status: 1,
    err: expect.stringContaining('open in another program'),
  })
  await release()
  expect(written()).toBe('old')
  expect(readdirSync(join(windows.home, 'out'))).toEqual(['scores.csv'])

  const released = await hold(windows, 'out\\scores.csv', true)
  expect(await exportScores()).toMatchObject({ status: 0, err: '' })
  await released()
  expect(written()).toContain('mode,name,score')
})

test('a game is kept while another program holds every stored file, and none is lost', async ({
  windows,
}) => {
  const data = '--user-data-dir=held'
  const first = await play(windows, 'Ann', 3, data)
  const stored = () =>
    readdirSync(join(windows.home, 'held'), { recursive: true, encoding: 'utf8' }).filter((name) =>
      name.includes('.'),
    )
  const files = stored()
  const releases = await Promise.all(files.map((name) => hold(windows, join('held', name))))
  const second = await play(windows, 'Bob', 4, data)
  for (const release of releases) await release()
  expect(second.status, second.err).toBe(0)
  expect(stored()).toEqual(expect.arrayContaining(files))
  expect(await scores(windows, data)).toMatchObject([first.entry, second.entry])
})

test('scores says so when it cannot read a game, and replaces no export', async ({ windows }) => {
  const data = '--user-data-dir=synced'
  await play(windows, 'Ann', 5, '--user-data-dir=elsewhere')
  const [name] = readdirSync(join(windows.home, 'elsewhere/games'))
  put(windows, `synced/games/${name}`, readFileSync(join(windows.home, 'elsewhere/games', name)))
  put(windows, 'kept.csv', 'old')
  const release = await hold(windows, `synced\\games\\${name}`)
  const refused = { status: 1, out: '', err: expect.stringContaining('cannot be read just now') }
  expect(await windows.gemfall(['scores', data])).toEqual(refused)
  expect(await windows.gemfall(['scores', data, '-o', 'kept.csv'])).toEqual(refused)
  await release()
  expect(readFileSync(join(windows.home, 'kept.csv'), 'utf8')).toBe('old')
  expect(await scores(windows, data)).toMatchObject([{ name: 'Ann' }])
})
