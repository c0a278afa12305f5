import { describe, expect, test, vi } from 'vitest'
import { levelCode, readLevelFile } from 'gemfall-core/internal/formats'
import { journeyLevel } from 'gemfall-core/internal/journey'
import { openTerminalStorage } from '../storage/terminal.ts'
import { newFolder } from '../storage/testing/open.ts'
import { builtCommand, jsonLines } from './testing/command.ts'

const { run, start, file, dataFlag } = builtCommand()
const lines = (...typed: string[]) => ({ input: `${typed.join('\n')}\n` })
const inPieces = (text: string, size: number) => text.match(new RegExp(`.{1,${size}}`, 'g'))!

/** c1 d1 wins it on every seed. */
const levelNamed = (name: string) => {
  const draft = readLevelFile(`moves: 1
colours: 6
goals: frost
stars: 10 90000
1  1  5  1 -
3  4  1  6 4c
5  6  3  4 rr
4  3  6  5 m
2f 2f 5f 2 3
`).value
  return { ...draft, level: { ...draft.level, name } }
}
const DRAFT = levelNamed('Cold Feet')
const CODE = levelCode(DRAFT)

describe.concurrent('a level’s code', () => {
  test('is measured whole or in pieces, and a bad one stops no other', async () => {
    const slip = CODE.slice(0, 20) + (CODE[20] === 'a' ? 'b' : 'a') + CODE.slice(21)
    const { out, err, status } = await run([
      'levels',
      ...inPieces(CODE, 3),
      CODE.slice(0, -5),
      '11',
      ...inPieces(slip, 16),
      `Try this! ${inPieces(CODE, 16).join('\r\n> ')}.`,
      'z'.repeat(2000),
      '--tries=2',
      '--json',
    ])
    expect(jsonLines(out)).toMatchObject([
      { level: CODE, name: 'Cold Feet', moves: 1, wins: { casual: 1, engine: 1 }, code: CODE },
      { level: 11, code: levelCode(journeyLevel(11)) },
      { code: CODE },
    ])
    const causes = ['cut short', 'a slip', 'not a level code']
    expect(err.trimEnd().split('\n')).toEqual(causes.map((cause) => expect.stringContaining(cause)))
    expect(err).not.toMatch(/.{140}/)
    expect(status).toBe(1)
  })

  // Windows allows no command line so long.
  test.runIf(process.platform !== 'win32')('is refused in one line if oversized', async () => {
    const { status, err } = await run(['levels', CODE + 'a'.repeat(70_000)])
    expect({ status, err }).toEqual({ status: 1, err: expect.stringMatching(/^.{0,99}64 kB.*\n$/) })
  })

  test('gives its text, and the text its code', async () => {
    const text = file('from-code.txt', (await run(['levels', CODE, '--text'])).out)
    expect((await run(['levels', text, '--code'])).out).toBe(`${CODE}\n`)
    expect((await run(['levels', text, '1', '--tries=1'])).out).toMatch(
      new RegExp(`^from-code.txt \\(Cold Feet\\).*\n  ${CODE}\n1 .*\n$`),
    )
  })

  test('is kept by whoever plays it, with their own best stars', async () => {
    const data = dataFlag()
    const first = await run(
      ['play', '--level', ...inPieces(CODE, 16), data],
      lines('1', 'Ann', 'c1 d1', 'w', '', 'code 1', '', 'w', 'Bo', '1', ''),
    )
    expect(first.out).toMatch(
      new RegExp(
        `Your best +★★☆ \\d+\n.*\n${CODE}\n[^]* 1  ★★☆  1 move +sent  Cold Feet\n[^]*code 1\n${CODE}\n[^]*None yet[^]*"1" is not one`,
      ),
    )
    const second = await run(
      ['play', '--name=Bo', data],
      lines(CODE.slice(0, -5), '', ...inPieces(CODE, 16), 'c4 c5', 'w', '1', 'c1 d1'),
    )
    expect(second.out).toMatch(
      /cut short[^]*Not won.*\n +Best of all +\d+, by Ann[^]* 1  ☆☆☆ .*Cold Feet\n +s [^]*Won!/,
    )
  })

  test('opens by itself, and its name stays text', async () => {
    const name = '<b>=1+1 "a" #x שלום\u200f 👨‍👩‍👧'
    const code = levelCode(levelNamed(name))
    const [played, told, json] = await Promise.all([
      run(['play', ...inPieces(code, 16)], lines('1', '', 'c1 d1', 'w', '')),
      run(['levels', code, '--tries=1']),
      run(['levels', code, '--tries=1', '--json']),
    ])
    for (const { out } of [played, told]) expect(out).toContain(name.replace('\u200f', ''))
    for (const { out } of [played, told, json]) expect(out).not.toMatch(/\p{Bidi_Control}/u)
    expect(jsonLines(json.out)).toMatchObject([{ name }])
  })
})

test('an unfinished level is listed, but neither played nor sent', async () => {
  const folder = newFolder()
  const storage = openTerminalStorage(folder)
  await storage.playAs('Ann')
  await storage.keepLevel('unfinished', { ...DRAFT, goals: [] }, 'made')
  await storage.flush()
  const { out } = await run(
    ['play', '--name=Ann', `--user-data-dir=${folder}`],
    lines('w', '1', 'code 1'),
  )
  expect(out).toMatch(/unfinished +made +Cold Feet[^]*not finished[^]*not finished/)
  expect(out).not.toMatch(/Your move|GemLvl/)
})

describe.concurrent('the generator’s levels', () => {
  test.runIf(process.platform !== 'win32')(
    'come one by one until Ctrl+C, and a code measures the same',
    async () => {
      const flags = ['--seed=99999', '--tries=12', '--json']
      const { child, sees, done } = start(['levels', '--generate=1000', ...flags])
      await sees('\n')
      child.kill('SIGINT')
      const { out, err, status } = await done
      expect({ err, status }).toEqual({ err: '', status: 0 })
      const [made] = jsonLines(out)
      expect(made.level).toBe(1)
      expect(jsonLines((await run(['levels', made.code, ...flags])).out)).toEqual([
        { ...made, level: made.code },
      ])
    },
  )

  test('one beyond the Crown is named only if it is that level', async () => {
    const { out: own } = await run(['autoplay', '--level', '61'])
    const replay = JSON.parse(own)
    const { out: other } = await run(['autoplay', '--level', CODE])
    const forged = JSON.parse(other)
    forged.level.endless = 61
    const { out } = await run([
      'verify',
      file('61.gemfall', own),
      file('forged.gemfall', JSON.stringify(forged)),
    ])
    expect(out).toContain(`61.gemfall: Level 61, ${replay.level.name}, `)
    expect(out).toContain('forged.gemfall: Cold Feet, won')
  })

  test('the day’s keeps the streak, and is not among the player’s own', async () => {
    const clock = file(
      'clock.cjs',
      'Date = class extends Date { constructor(...all) { super(...(all.length ? all : [2026, 2, 2, 12])) } }',
    )
    const { child, done } = start(['play', '--name=Ann'], { NODE_OPTIONS: `--require ./${clock}` })
    let printed = ''
    child.stdout.on('data', (text) => (printed += text))
    child.stdin.write(lines('d', 'l', 'hint').input)
    const [swap] = await vi.waitUntil(() => /(?<=Hint: .*)\w\d+ \w\d+/.exec(printed), 45_000)
    child.stdin.end(lines(swap, 'exit', 'd', '', 'w').input)
    expect((await done).out).toMatch(
      /l +Level +not played[^]*The level of 2026-03-02, [^]*2026-03-02; streak: 1 day\n[^]*l +Level +\d+, [^]*None yet/,
    )
  })
})

test.concurrent.each([
  ['--generate 0', '--generate must be a whole number from 1 to 100000, not "0"'],
  ['--generate 2 11', 'choose either --generate or levels to measure'],
  ['1 2 --text', '--text needs one level: a number, a code, a file or daily'],
  ['1 --code --json', 'choose either --code or --json'],
])('levels %s is wrong usage', async (line, message) => {
  const err = `gemfall: ${message} (see gemfall --help)\n`
  expect(await run(['levels', ...line.split(' ')])).toEqual({ status: 2, out: '', err })
})
