import { existsSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { describe, expect, test } from 'vitest'
import { boardToRows } from 'gemfall-core/internal/board'
import { MEDALS, bestSwap } from 'gemfall-core/internal/engine'
import { gameCode, readBoardFile } from 'gemfall-core/internal/formats'
import { type Deal, Session, newDeal } from 'gemfall-core/internal/game'
import { MODE_IDS, moveName } from 'gemfall-core/internal/rules'
import { inRoot } from '../../build/project.mjs'
import { findOnPath } from './runtime.mjs'
import { builtCommand, jsonLines } from './testing/command.ts'
import manifest from '../../package.json' with { type: 'json' }

const { run, start, startOnTerminal, file, dataFlag } = builtCommand()

const LINUX = process.platform === 'linux'
const SIGNALS = process.platform !== 'win32'
const TERMINAL = LINUX && findOnPath('script') !== undefined
const ESCAPE = '\u001b'

/** `a1 a1` clears it for 9 + 4 + 1000. */
const SMALL_ROWS = ['112', '112', '222']
const SMALL = file('small.txt', SMALL_ROWS.join('\n'))
const HOLED = file('holed.txt', '1.3\n122\n')
const RAGGED = file('ragged.txt', '112\n11\n222\n')
const LARGE_DEAL = newDeal('collapse', 5, { cols: 15, rows: 15, colours: 5, clearable: false })
const LARGE = file('large.txt', boardToRows(new Session(LARGE_DEAL).state.board).join('\n'))

const lines = (...typed: string[]) => ({ input: `${typed.join('\n')}\n` })
const scoresIn = async (data: string) => jsonLines((await run(['scores', '--json', data])).out)

/** Some legal moves, with each chain played out. */
function opening(deal: Deal, count = Infinity) {
  const session = new Session(deal)
  const moves: string[] = []
  while (moves.length < count) {
    const move = bestSwap(deal, session.state, session.time)?.swap ?? session.moves()[0]
    if (!move) break
    session.play(move)
    session.settle()
    moves.push(moveName(move))
  }
  return { moves, score: session.state.score }
}

// First, so that the other tests run while it waits.
test.concurrent('a timed game ends by itself while it waits for a move, by the real clock', async () => {
  const data = dataFlag()
  const { moves } = opening(newDeal('blitz', 1, { seconds: 15 }), 1)
  const began = performance.now()
  const game = start(['play', '--mode', 'blitz', '--seconds', '15', '--seed', '1', data])
  game.child.stdin.write(lines('1', 'Ann', ...moves).input)
  await game.sees('Game over, Ann')
  expect(performance.now() - began).toBeGreaterThan(15_000)
  game.child.stdin.end()
  const { out } = await game.done
  const [saved] = await scoresIn(data)
  expect(saved.score).toBeGreaterThan(0)
  expect(out).toMatch(new RegExp(`Time is up![^]*Your score: ${saved.score}\n[^]*New game`))
})

describe.concurrent('the command line', () => {
  test('--version and --help, for each command with examples', async () => {
    expect(await run(['--version'])).toEqual({ status: 0, out: `${manifest.version}\n`, err: '' })
    for (const command of [
      [],
      ['play'],
      ['solve'],
      ['score'],
      ['autoplay'],
      ['verify'],
      ['scores'],
    ]) {
      const { status, out } = await run([...command, '--help'])
      expect(status).toBe(0)
      expect(out).toContain(`Examples:\n  gemfall ${command.join('')}`)
      expect(out).not.toMatch(/.{81}/)
    }
  })

  test.each([
    ['slove small.txt', 'no command "slove"'],
    ['--bogus', 'no option --bogus'],
    ['solve', 'needs a board file'],
    ['solve small.txt --time', '--time needs a value'],
    ['solve small.txt --time -1', '--time must be'],
    ['solve small.txt --threads 0', '--threads must be'],
    ['score small.txt', 'needs --moves'],
    ['autoplay --mode blitz', 'needs --mode and --seed'],
    ['autoplay --mode blitz --seed 1.5', '--seed must be'],
    ['play --mode chess', 'gemmatch, blitz, collapse'],
    ['play --size 99x4', 'from 4 to 30'],
    ['play --mode blitz small.txt', 'is a game of Collapse'],
    ['play --moves 20', 'has no move limit'],
    ['autoplay --mode blitz --seed 1 --moves 20 --untimed', 'either --moves or --untimed'],
    ['scores --csv --json', 'either'],
    ['scores --separator :', '--separator must be'],
  ])('wrong usage is one line and status 2: %s', async (args, message) => {
    const { status, out, err } = await run(args.split(' '))
    expect({ status, out }).toEqual({ status: 2, out: '' })
    expect(err).toMatch(/^gemfall: .*\n$/)
    expect(err).toContain(message)
  })

  test.each([
    [['solve', RAGGED], 'ragged.txt: line 2: ragged rows'],
    [['solve', 'absent.txt'], 'absent.txt: there is no such file'],
    [['solve', '.'], '.: this is a folder'],
    [['solve', file('huge.txt', '1'.repeat(2 ** 20 + 1))], 'larger than the limit of 1 MB'],
    [['solve', `a${ESCAPE}[2J\nb.txt`], 'a\ufffd[2J\ufffdb.txt'],
    [['score', HOLED, '--moves', 'c2'], 'holed.txt: move 1 (c2) is illegal: that is a lone tile'],
    [['score', SMALL, '--moves', 'a1 what'], 'small.txt: move 2 (what) is not a cell'],
    [['play', '84000-001BW'], 'typing slip'],
    [[RAGGED], 'ragged.txt: line 2'],
  ])('bad input is one line and status 1: %j', async (args, message) => {
    const { status, out, err } = await run(args)
    expect({ status, out }).toEqual({ status: 1, out: '' })
    expect(err).toMatch(/^gemfall: .*\n$/)
    expect(err).toContain(message)
  })

  test('a reader that goes away is no error', async () => {
    const { child, done } = start(['autoplay', '--mode', 'blitz', '--seed', '1'])
    child.stdout.destroy()
    expect(await done).toMatchObject({ status: 0, err: '' })
  })

  test.runIf(LINUX)('with no display it says so and starts the terminal game', async () => {
    const { status, out, err } = await run([SMALL], lines('1', '', 'a1'))
    expect(status).toBe(0)
    expect(err).toContain('no display')
    expect(out).toContain('Score: 9')
  })
})

describe.concurrent('score', () => {
  test.each([
    ['a1 a1', { score: 1013, left: 0, over: true }],
    ['A,1; a 1', { score: 1013, left: 0, over: true }],
    ['a1', { score: 9, left: 4, over: false }],
    ['', { score: 0, left: 9, over: false }],
  ])('of the moves %j', async (moves, result) => {
    expect(jsonLines((await run(['score', SMALL, '--moves', moves, '--json'])).out)).toEqual([
      result,
    ])
  })

  const utf16 = (text: string) => Buffer.from(text, 'utf16le')
  const windows = `${SMALL_ROWS.join('\r\n')}\r\n`
  test.each([
    ['utf-8-bom', `\ufeff${windows}`],
    ['utf-16le', utf16(`\ufeff${windows}`)],
    ['utf-16be', utf16(`\ufeff${windows}`).swap16()],
  ])('of a board saved as %s', async (name, content) => {
    const { out } = await run(['score', file(name, content), '--moves', 'a1 a1'])
    expect(out).toBe('Score 1013, 0 tiles left, game over\n')
  })

  const standard = resolve(process.env.GEMFALL_SAMEGAME ?? inRoot('../shared/samegame'))
  test('is the published one for each game of the standard SameGame set', async ({ skip }) => {
    const log = join(standard, 'games.jsonl')
    if (!existsSync(log)) {
      console.warn(`The published SameGame scores are not checked: ${log} is absent.`)
      skip('the standard set is absent; GEMFALL_SAMEGAME names its folder')
    }
    const games = jsonLines(readFileSync(log, 'utf8'))
    expect(games).toHaveLength(20)
    for (const { board, moves, score, left } of games) {
      const { out } = await run([
        'score',
        join(standard, 'boards', board),
        '--moves',
        moves,
        '--json',
      ])
      expect(jsonLines(out), board).toEqual([{ score, left, over: true }])
    }
  })
})

describe.concurrent('solve', () => {
  test('says that a small board is exact, without waiting for its time', async () => {
    const { out } = await run(['solve', SMALL, '--time', '3600'])
    expect(out).toContain('small.txt: score 1013, board cleared (exact')
  })

  test.runIf(TERMINAL)(
    'shows progress on a terminal, and Ctrl+C prints the best so far',
    async () => {
      const search = startOnTerminal(['solve', LARGE, SMALL, '--time', '3600', '--threads', '1'])
      await search.sees('s left, best')
      search.child.stdin.write('\u0003')
      const { status, out } = await search.done
      expect(status).toBe(0)
      expect(out).toMatch(/large.txt: score [1-9]\d*, .*best found.*\s+[a-o]\d/)
      expect(out).not.toContain(SMALL)
    },
  )

  test('goes on past a bad file, and its games score what it says', async () => {
    const { status, out, err } = await run([
      'solve',
      LARGE,
      RAGGED,
      SMALL,
      '--time',
      '0.2',
      '--threads',
      '2',
      '--json',
    ])
    expect(status).toBe(1)
    expect(err).toMatch(/^gemfall: ragged.txt: .*\n$/)
    const solved = jsonLines(out)
    expect(solved.map((game) => game.file)).toEqual([LARGE, SMALL])
    for (const game of solved) {
      expect(Object.keys(game)).toEqual(['file', 'score', 'cleared', 'moves'])
      const [scored] = jsonLines(
        (await run(['score', game.file, '--moves', game.moves, '--json'])).out,
      )
      expect([scored.score, scored.left === 0, scored.over]).toEqual([
        game.score,
        game.cleared,
        true,
      ])
    }
  })
})

describe.concurrent('autoplay and verify', () => {
  test.each(MODE_IDS)('a seed of %s always gives one replay, which verifies', async (mode) => {
    const args = ['autoplay', '--mode', mode, '--seed', '7']
    const [first, second] = await Promise.all([run(args), run(args)])
    expect(second).toEqual(first)
    const { score } = JSON.parse(first.out)
    expect(score).toBeGreaterThan(0)
    const { out } = await run(['verify', '-', '--json'], { input: first.out })
    // How long Classic lasts is mostly the luck of the deal, and Zen and the duel have no medals.
    const stage = expect.any(Number)
    const expected = {
      classic: { medal: expect.toBeOneOf([null, ...MEDALS]), stage },
      zen: { medal: null, stage },
      duel: { medal: null, scores: expect.any(Array), winner: expect.toBeOneOf([0, 1]) },
    }[mode] ?? { medal: expect.stringMatching(/gold|diamond/) }
    expect(jsonLines(out)).toEqual([{ file: '-', mode, score, ...expected }])
  })

  test('--moves ends a game at its limit', async () => {
    const { out } = await run(['autoplay', '--mode', 'blitz', '--seed', '7', '--moves', '10'])
    expect(JSON.parse(out).moves).toHaveLength(10)
  })

  test('each bad replay gets one line with its cause, and the good ones still verify', async () => {
    const { out: text } = await run([
      'autoplay',
      '--mode',
      'blitz',
      '--seed',
      '7',
      '--seconds',
      '15',
    ])
    const replay = JSON.parse(text)
    const edited = (change: object) => JSON.stringify({ ...replay, ...change })
    const bad = [
      [text.slice(0, text.indexOf(replay.moves[3])), 'cut short after move 3'],
      [edited({ score: replay.score + 10 }), 'was edited'],
      [edited({ formatVersion: 99 }), 'newer version'],
      [edited({ moves: replay.moves.with(1, '2000 a1 h8') }), 'move 2 (a1 h8) is illegal'],
      [edited({ options: { ...replay.options, cols: 1e9 } }), 'cols must be'],
      [
        edited({ moves: Array.from({ length: 200_001 }, () => '0 a1 a2') }),
        'limit of 200000 moves',
      ],
      [' '.repeat(2 ** 24 + 1), 'limit of 16 MB'],
      ['112\n112\n', 'not a Gemfall replay'],
      ['', 'empty'],
    ] as const
    const files = bad.map(([content], index) => file(`bad-${index}.gemfall`, content))
    const resaved = file(
      'resaved.gemfall',
      Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
    )
    const { status, out, err } = await run(['verify', ...files, resaved])
    expect(status).toBe(1)
    expect(err.trimEnd().split('\n')).toEqual(
      bad.map(([, cause]) => expect.stringContaining(cause)),
    )
    expect(out).toContain(`resaved.gemfall: Blitz, score ${replay.score}`)
  })
})

describe.concurrent('the terminal game', () => {
  const COLLAPSE = newDeal('collapse', 3, { cols: 6, rows: 5 })
  const CODE = gameCode(COLLAPSE)!

  test.each([
    ['2', '3'],
    ['About', 'EXIT'],
    ['a', 'e'],
  ])('takes %j and %j at the menu, and says no goodbye without a name', async (about, exit) => {
    const { status, out } = await run(['play'], lines('dance', about, exit, about))
    expect(status).toBe(0)
    expect(out).toMatch(/New game[^]*"dance" is not on the menu[^]*MIT licence[^]*New game/)
    expect(out.match(/MIT/g)).toHaveLength(1)
    expect(out).not.toMatch(/goodbye/i)
  })

  test('plays Collapse to its end, keeps the score and returns to the menu', async () => {
    const data = dataFlag()
    const { moves, score } = opening(COLLAPSE)
    const forms = [
      (move: string) => move.toUpperCase(),
      (move: string) => move.replace(/\d/, ' $&'),
      (move: string) => move.replace(/\d/, ',$&'),
    ]
    const typed = moves.map((move, index) => forms[index % forms.length]!(move))
    const { out } = await run(
      [data, 'play', ...CODE.toLowerCase().split('-')],
      lines('new game', 'Ann', ...typed, '3'),
    )
    expect(out).toContain(`Game code: ${CODE}`)
    expect(out).toMatch(
      new RegExp(
        `Game over, Ann. Your score: ${score}\nA new all-time[^]*New game[^]*Goodbye, Ann!\n$`,
      ),
    )
    expect(out).not.toContain(ESCAPE)
    expect(await scoresIn(data)).toMatchObject([
      { mode: 'collapse', name: 'Ann', score, rank: 1, assisted: false, code: CODE },
    ])
  })

  test('says which kind of line it cannot play, and asks again', async () => {
    const { out } = await run(
      ['play', HOLED],
      lines('1', '', 'c2', 'b2', 'z9', 'a0', 'what', 'a1 a2', 'undo', 'help', 'exit'),
    )
    const answers = out
      .split('Your move> ')
      .slice(1)
      .map((turn) => turn.split('\n')[1])
    const expected = [
      'lone tile',
      'blank',
      'off the board',
      'off the board',
      'not a cell',
      'One cell',
      'no move to undo',
      'bottom left',
      '',
    ]
    expect(answers).toEqual(expected.map((text) => expect.stringContaining(text)))
  })

  test('undoes, redoes and hints', async () => {
    const { out } = await run(['play', SMALL], lines('1', '', 'a1', 'undo', 'redo', 'hint', 'a1'))
    expect(out.match(/(?<=Score: )\d+/g)).toEqual(['0', '9', '0', '9', '1013'])
    expect(out).toMatch(/Hint: [ab][12], a group of 4/)
  })

  test('undo, a hint and a deal seen before each make a game assisted', async () => {
    const [move = ''] = opening(COLLAPSE, 1).moves
    for (const games of [[[move, 'undo', move]], [['hint', move]], [[], [move]]]) {
      const data = dataFlag()
      for (const typed of games) await run(['play', CODE, data], lines('1', 'Ann', ...typed))
      expect(await scoresIn(data)).toMatchObject([{ assisted: true, rank: null }])
    }
  })

  test.each(['gemmatch', 'blitz'] as const)(
    'reports each wave of %s, and a pipe never meets a moving tile',
    async (mode) => {
      const { moves, score } = opening(newDeal(mode, 2, { seconds: null, colours: 7 }), 12)
      const { out } = await run(
        ['play', '--mode', mode, '--untimed', '--colours', '7', '--seed', '2'],
        lines('1', '', ...moves),
      )
      const waves = [...out.matchAll(/^Wave ×\d+: \d+ tiles?, \+(\d+)/gm)]
      expect(score).toBeGreaterThan(0)
      expect(waves.reduce((sum, [, points]) => sum + Number(points), 0)).toBe(score)
      expect(out).toContain(`Your score: ${score}\n`)
      expect(out).not.toMatch(/moving|left\./)
    },
  )

  test('plays the deal of a replay', async () => {
    const { out: replay } = await run(['autoplay', '--mode', 'blitz', '--seed', '9'])
    const { out } = await run(['play', file('friend.gemfall', replay)], lines('1', ''))
    expect(out).toContain(
      `Blitz: 8×8, 6 colours, 60 s. Game code: ${gameCode(newDeal('blitz', 9))}`,
    )
  })

  test('plays a board file that has the name of a replay, as the window does', async () => {
    const board = file('board.gemfall', SMALL_ROWS.join('\n'))
    const { out } = await run(['play', board], lines('1', '', 'a1', 'a1'))
    expect(out).toContain('Your score: 1013')
  })

  test('prints in colour when asked to, and what it prints is a board file', async () => {
    const { out } = await run(['play', LARGE], { ...lines('1', ''), env: { FORCE_COLOR: '2' } })
    expect(out).toContain(ESCAPE)
    const board = readBoardFile(out)
    expect(board.ok && boardToRows(board.value)).toEqual(
      boardToRows(new Session(LARGE_DEAL).state.board),
    )
  })

  test.runIf(SIGNALS).each(['SIGINT', 'SIGTERM', 'SIGHUP'] as const)(
    'leaves on %s with the score saved',
    async (signal) => {
      const data = dataFlag()
      const { moves, score } = opening(COLLAPSE, 3)
      const game = start(['play', CODE, data])
      game.child.stdin.write(lines('1', 'Ann', ...moves, 'help').input)
      await game.sees('bottom left')
      game.child.kill(signal)
      expect(await game.done).toMatchObject({ status: 0, err: '' })
      expect(await scoresIn(data)).toMatchObject([{ name: 'Ann', score }])
    },
  )

  test.runIf(TERMINAL).each([
    [{}, true],
    [{ NO_COLOR: '1' }, false],
  ])('on a terminal with %j, Ctrl+C leaves with the score saved', async (env, inColour) => {
    const data = dataFlag()
    const { moves, score } = opening(COLLAPSE, 3)
    const game = startOnTerminal(['play', CODE, data], env)
    await game.sees('Choose>')
    game.child.stdin.write(['1', 'Ann', ...moves, 'help', ''].join('\r'))
    await game.sees('bottom left')
    game.child.stdin.write('\u0003')
    const { status, out } = await game.done
    expect(status).toBe(0)
    expect(out.includes(`${ESCAPE}[0m`)).toBe(inColour)
    expect(await scoresIn(data)).toMatchObject([{ name: 'Ann', score }])
  })

  test('records nothing of a game that is left before its first move', async () => {
    const data = dataFlag()
    const { out } = await run(['play', CODE, data], lines('1', 'Ann', 'exit'))
    expect(out).toContain('You made no moves, so there is nothing to save.')
    expect(await scoresIn(data)).toEqual([])
  })

  test('plays on when the game cannot be saved, and says so', async () => {
    const { status, out, err } = await run(
      ['play', SMALL, `--user-data-dir=${SMALL}/data`],
      lines('1', '', 'a1', 'a1'),
    )
    expect(status).toBe(1)
    expect(out).toContain('Your score: 1013')
    expect(err).toMatch(/^gemfall: .*could not be saved.*\n$/)
  })
})

describe.concurrent('scores', () => {
  test('with none yet', async () => {
    expect((await run(['scores'])).out).toContain('No scores yet')
    expect(await run(['scores', '--json'])).toEqual({ status: 0, out: '', err: '' })
  })

  test('a name stays text in the terminal, in JSON and in CSV', async () => {
    const names = [
      ['=1+1', "'=1+1"],
      ['@SUM(A1)', "'@SUM(A1)"],
      ['-2', "'-2"],
      ['007', "'007"],
      ['a,"b"', '"a,""b"""'],
      ['<b>x</b>', '<b>x</b>'],
      ['__proto__', '__proto__'],
      ['../x', '../x'],
      ['مريم👩‍👩‍👧', 'مريم👩‍👩‍👧'],
    ] as const
    const data = dataFlag()
    const typed = [...names.map(([name]) => name), `${ESCAPE}[2J\u009b\u202eEve`]
    // Each deal is random, but a swap of Gem Match stands even if it matches nothing.
    const games = typed.flatMap((name) => ['1', name, 'a1 a2', 'exit'])
    const played = await run(['play', '--mode', 'gemmatch', '--untimed', data], lines(...games))
    const [text, csv] = await Promise.all([run(['scores', data]), run(['scores', '--csv', data])])

    expect((await scoresIn(data)).map(({ name }) => name).toSorted()).toEqual(
      [...names.map(([name]) => name), '[2J Eve'].toSorted(),
    )
    expect(csv.out).toMatch(/^\ufeffmode,name,score,.*\r\n(.+\r\n){10}$/)
    for (const [name, field] of names) {
      expect(played.out).toContain(`Game over, ${name}.`)
      expect(text.out).toContain(`  ${name}\n`)
      expect(csv.out).toContain(`\r\ngemmatch,${field},`)
    }
    for (const { out } of [played, text, csv]) expect(out).not.toMatch(/[^\P{Cc}\r\n]|\u202e/u)
  })
})
