import { stripVTControlCharacters } from 'node:util'
import { describe, expect, test } from 'vitest'
import { duelSwap, playDuel, viewOf } from 'gemfall-core/internal/engine'
import { gameCode } from 'gemfall-core/internal/formats'
import { type DuelBot, Session, checkReplay, newDeal } from 'gemfall-core/internal/game'
import { DUEL_SWAPS, MODES, moveName } from 'gemfall-core/internal/rules'
import { openTerminalStorage } from '../storage/terminal.ts'
import { newFolder } from '../storage/testing/open.ts'
import { builtCommand, jsonLines } from './testing/command.ts'

const { run, start, startOnTerminal } = builtCommand()
const DEAL = newDeal('duel', 7)
/** The one that gives Blitz the same board. */
const DEALT_SEED = MODES.duel.dealtSeed!({ options: DEAL.options, seed: DEAL.seed })
const GREEDY = playDuel(DEAL, ['greedy', 'greedy'])
const SWAPS = GREEDY.moves.map(({ move }) => moveName(move))
const SCORES = checkReplay(GREEDY).value.scores

/** A whole duel. A side with no bot takes the first swap there is. */
function swapsOf(botOf: (side: number) => DuelBot | null) {
  const session = new Session(DEAL)
  const swaps: string[] = []
  const openers: string[] = []
  while (!session.state.over) {
    const { mover } = session.state.duel
    const bot = botOf(mover)
    const swap = bot ? duelSwap(bot, viewOf(session.state)) : session.moves()[0]
    swaps.push(moveName(swap))
    if (mover === 0) openers.push(moveName(swap))
    session.play(swap)
    session.settle()
  }
  return { swaps, openers, scores: session.state.duel.scores }
}

function household() {
  const folder = newFolder()
  const data = `--user-data-dir=${folder}`
  const args = (name: string, flags: string) => [
    ...`play --mode duel ${flags}`.trim().split(' '),
    `--name=${name}`,
    data,
  ]
  const play = async (name: string, flags: string, ...lines: string[]) => {
    const { out, err, status } = await run(args(name, flags), { input: `${lines.join('\n')}\n` })
    expect({ err, status }).toEqual({ err: '', status: 0 })
    return out
  }
  const listed = async (what: string) => jsonLines((await run([what, '--json', data])).out)
  const stored = async (name: string) => {
    const storage = openTerminalStorage(folder)
    await storage.playAs(name)
    const found = { duels: await storage.duels(), saves: await storage.savedGames() }
    await storage.flush()
    return found
  }
  return { folder, args, data, play, listed, stored }
}

describe('against a bot', () => {
  test('a win moves the rating and opens the next bot, and the rematch is the bot’s to open', async () => {
    const { play, listed } = household()
    const { openers: typed, scores } = swapsOf((side) => (side === 0 ? 4 : 1))
    const out = await play('Ann', '--seed 7', '1', ...typed, 'm', 'exit', 'duel', '3', '')
    expect(out).toMatch(/You open, and Pip answers\. It is rated[^]*Your turn: one swap/)
    expect(out.split('You win!')[0].match(/^Pip swaps \w\d \w\d\.\nWave/gm)).toHaveLength(
      DUEL_SWAPS / 2,
    )
    expect(out).toContain(`You win! You ${scores[0]}, Pip ${scores[1]}`)
    expect(out).toMatch(
      /You led by up to[^]*Turning point \(\*\) +You .*\n +Duel rating +\d+\? \(\+\d+\)\n +New rival +Garnet\n +Duels won +You 1, Pip 0/,
    )
    expect(out).toMatch(/Rematch +\(Pip opens\)\n.*Next rival +\(Garnet\)[^]*Pip opens, and you/)
    expect(out).toMatch(/Pip .* beaten; You 1, Pip 0; a duel waits\n.*Garnet .* open\n.*locked/)
    expect(out).toMatch(/Mole is locked\. Beat Garnet first\.[^]*You open, and Garnet answers/)
    expect(await listed('players')).toMatchObject([{ games: 1, unfinished: 2 }])
    expect(await listed('scores')).toEqual([])
  })

  test('it waits through exit, the end of input and a kill, and only giving up ends it', async () => {
    const { args, play, stored } = household()
    const { openers: typed } = swapsOf((side) => (side === 0 ? 'greedy' : 2))
    expect(await play('Ann', '--seed 7 --against 2', '1', 'exit')).toMatch(
      /waits for you[^]*4 +Continue +\(Duel: You 0, Garnet 0\)/,
    )
    expect(await play('Ann', '--seed 8 --against garnet', '1', typed[0])).toMatch(
      new RegExp(`goes on[^]*${gameCode(DEAL)}`),
    )
    const { child, sees, done } = start(args('Ann', ''))
    child.stdin.write(`4\n${typed[1]}\n`)
    await sees('You score')
    child.kill('SIGKILL')
    await done
    const out = await play('Ann', '', '4', 'give up', 'n', 'board', 'give up', 'y')
    expect(out.match(/Your turn: swap 2 of 2/g)).toHaveLength(2)
    expect(out).toMatch(/You gave up\. Garnet wins![^]*Duel rating +\d+\? \(-\d+\)/)
    expect(await stored('Ann')).toMatchObject({
      duels: [{ result: 'lost', game: { moves: 4, assists: [] } }],
      saves: [],
    })
  })

  test('one that the window left in the middle of a chain goes on with the bot’s turn', async () => {
    const { folder, play } = household()
    const storage = openTerminalStorage(folder)
    const { id: owner, name } = await storage.playAs('Ann')
    const [first] = GREEDY.moves
    await storage.saveGame({
      id: 'left-in-the-window',
      name,
      owner,
      playedAt: '2026-01-01T00:00:00.000Z',
      assists: [],
      daily: null,
      versus: { side: 0, against: { bot: 'greedy' } },
      replay: { deal: DEAL, moves: [first], end: first.at + 1 },
    })
    await storage.flush()
    expect(await play('Ann', '', 'continue')).toMatch(
      new RegExp(`You score[^]*Greedy swaps ${SWAPS[1]}[^]*Greedy swaps ${SWAPS[2]}[^]*Your turn`),
    )
  })

  test('undo goes back past the bot’s turn, and is remembered with no swap left', async () => {
    const { play, stored } = household()
    const out = await play('Ann', '--seed 7', '1', SWAPS[0], 'undo', 'undo', 'redo')
    expect(out).toMatch(
      /3 moves undone\.\nThis duel is now unrated\.[^]*You: 0 +Pip: 0 +Level +\(unrated\)[^]*no move to undo[^]*no redo[^]*waits for you/,
    )
    expect((await stored('Ann')).saves).toMatchObject([
      { game: { assists: ['undo'], replay: { moves: [] } } },
    ])
  })

  test.each(['--seed 7 --against greedy', `--seed ${DEALT_SEED} --mode blitz --untimed`])(
    'a rated duel goes on in place of a game on its board with %s',
    async (flags) => {
      const { play, stored } = household()
      await play('Ann', '--seed 7', '1', 'exit')
      expect(await play('Ann', flags, '1', SWAPS[0], 'give up', 'y')).toMatch(
        /Finish it first[^]*Pip wins[^]*Duel rating/,
      )
      expect(await stored('Ann')).toMatchObject({ duels: [{ game: { assists: [] } }], saves: [] })
    },
  )

  test.each([
    ['played on', [SWAPS[0]], 0],
    ['helped', ['hint'], 0],
    ['ended', ['give up', 'y'], 1],
  ])('one that is %s elsewhere is put down here', async (_, lines, ended) => {
    const { args, play, stored } = household()
    const { child, sees, done } = start(args('Ann', '--seed 7'))
    child.stdin.write('1\n')
    await sees('Your move>')
    await play('Ann', '', 'continue', ...lines)
    const before = await stored('Ann')
    child.stdin.end('give up\ny\n')
    expect((await done).out).toContain('This duel was continued somewhere else.')
    expect([before.duels.length, await stored('Ann')]).toEqual([ended, before])
  })

  test('a hint before the first swap is not forgotten by leaving', async () => {
    const { play } = household()
    expect(await play('Ann', '--seed 7', '1', 'hint')).toMatch(/Hint: .* now unrated\./)
    const out = await play('Ann', '', '1', SWAPS[0], 'resign', 'y')
    expect(out).toMatch(/Unrated +a hint/)
    expect(out).not.toContain('Duel rating')
  })

  test.runIf(process.platform === 'linux')(
    'a terminal shows a swap before it is played, within 80×24',
    async () => {
      const { args, stored } = household()
      const { child, sees, done } = startOnTerminal(args('Ann', '--seed 7'))
      await sees('Choose>')
      child.stdin.write(`1\r${SWAPS[0]}\r`)
      await sees('Pip swaps')
      child.stdin.write('\u0003')
      const { out, status } = await done
      const [, screen] = /You score \d+\.\r\n([^]*?Pip is thinking…)/.exec(
        stripVTControlCharacters(out),
      )
      expect(screen.split('\r\n').length).toBeLessThan(24)
      expect(screen).not.toMatch(/.{81}/)
      expect(out).toContain('\u001b[7m')
      expect(status).toBe(0)
      expect((await stored('Ann')).saves).toHaveLength(1)
    },
  )
})

describe('two people', () => {
  test('either goes on with it, it counts for both, and a head start stays with its person', async () => {
    const { play, listed, stored } = household()
    const flags = '--seed 7 --against Bo --head-start Ann:9000'
    expect(await play('Ann', flags, '1', ...SWAPS.slice(0, 3), 'undo')).toMatch(
      /Ann starts with 9000 points[^]*Ann's move>[^]*Bo's turn: swap 1 of 2[^]*Bo's move>[^]*Move undone\.\n\n/,
    )
    expect(await listed('players')).toMatchObject([{ unfinished: 1 }, { unfinished: 1 }])
    const out = await play('bo', '--against ANN', '1', ...SWAPS.slice(2), 'm')
    expect(out).toContain(`Ann wins! Ann ${SCORES[0] + 9000}, Bo ${SCORES[1]}`)
    expect(out).toMatch(
      /Duels won +Bo 0, Ann 1[^]*Bo opens, and Ann answers\. Ann starts with 9000/,
    )
    expect(await play('Bo', '', 'duel')).toMatch(/^ +Ann +You 0, Ann 1$/m)
    expect(out).not.toMatch(/rated|rating/)
    expect(await listed('players')).toMatchObject([
      { name: 'Ann', games: 1, unfinished: 0 },
      { name: 'Bo', games: 1, unfinished: 0 },
    ])
    expect((await stored('Bo')).duels).toMatchObject([{ side: 1, result: 'lost' }])
  })

  test('hints come by themselves only for the one who has Gentle', async () => {
    const { folder, play } = household()
    const storage = openTerminalStorage(folder)
    await storage.changePlayer((await storage.addPlayer('Bo')).id, { gentle: true })
    await storage.flush()
    const out = await play('Ann', '--seed 7 --against Bo', '1', ...SWAPS.slice(0, 3))
    expect(out.match(/^Hint|^\w+(?='s move)/gm)).toEqual(['Ann', 'Hint', 'Bo', 'Hint', 'Bo', 'Ann'])
  })

  test('the one whose turn it is gives up', async () => {
    const { play, stored } = household()
    expect(await play('Ann', '--seed 7 --against Bo', '1', SWAPS[0], 'give up', 'y')).toContain(
      'Bo gave up. Ann wins!',
    )
    expect((await stored('Ann')).duels).toMatchObject([{ result: 'won' }])
  })

  test('a fair head start is suggested after two routs, and asked for at the menu', async () => {
    const { play } = household()
    const rout = (loser: number) => swapsOf((side) => (side === loser ? null : 'greedy')).swaps
    const first = await play('Ann', '--seed 7', 'duel', 'Bo', 'y', '', ...rout(0))
    const again = ['duel', 'Ann', 'Bo', 'Cy 5', '400']
    const out = first + (await play('Ann', '--seed 7', 'duel', 'Bo', '', ...rout(1), ...again))
    expect(out).toMatch(
      /Add "Bo"[^]*Fair head start +(\d+) for Ann[^]*cannot play both sides[^]*would be \1 for Ann[^]*Type points[^]*Ann starts with 400/,
    )
  })

  test('a name stays a name, and stays text', async () => {
    const { play, listed } = household()
    expect(await play('A\u001b[2Jnn', '--against player:3', '1', 'exit', 'd', '')).toMatch(
      /^A \[2Jnn opens, and 3 answers[^]*Which game/m,
    )
    expect(await play('Bo', '--seed 7', 'duel', 'player:3', '', SWAPS[0])).toMatch(
      /^ +player:3$[^]*3's move>/m,
    )
    expect(await listed('players')).toHaveLength(3)
  })

  test('playing yourself is wrong usage, once the name is known', async () => {
    const { data } = household()
    const { status, err } = await run(['play', '--mode=duel', '--against=Ann', data], {
      input: '1\nann\n',
    })
    expect({ status, err }).toEqual({ status: 2, err: expect.stringContaining('both sides') })
  })
})

test.concurrent.each([
  ['--against 9', `--against must be a bot, 1 to 8, or a player's name, not "9"`],
  ['--against 0', `--against must be a bot, 1 to 8, or a player's name, not "0"`],
  ['--against ANN --name Ann', 'ANN cannot play both sides'],
  ['--against Bo --name Ann --head-start Cy:5', 'Cy is not in this duel'],
  ['--against 2 --head-start 5', '--head-start is for two people: name the second with --against'],
  [
    '--against Bo --head-start -5',
    '--head-start must be 0 to 99990 points, such as 300 or Ann:300, not "-5"',
  ],
  ['--against 2 --mode zen', '--against goes with --mode duel'],
  ['--daily', 'Duel has no daily deal'],
])('a duel with %s is wrong usage', async (line, message) => {
  const err = `gemfall: ${message} (see gemfall --help)\n`
  expect(await run(`play --mode duel ${line}`.split(' '))).toEqual({ status: 2, out: '', err })
})
