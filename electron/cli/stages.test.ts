import { describe, expect, test } from 'vitest'
import { botGame, medalFor, readyTargets } from 'gemfall-core/internal/engine'
import { gameCode } from 'gemfall-core/internal/formats'
import { type Deal, STRETCH_MOVES, Session, newDeal } from 'gemfall-core/internal/game'
import { SEVENTH_COLOUR_STAGE, hasFewSwaps, moveName } from 'gemfall-core/internal/rules'
import { openTerminalStorage } from '../storage/terminal.ts'
import { playedGame } from '../storage/testing/games.ts'
import { newFolder } from '../storage/testing/open.ts'
import { builtCommand, jsonLines } from './testing/command.ts'

const { run, start, file } = builtCommand()
const CLASSIC = newDeal('classic', 1)
const ZEN = newDeal('zen', 1)

/** Always the first move there is. */
function carelessly(deal: Deal, count = Infinity) {
  const session = new Session(deal)
  const moves: string[] = []
  let warnings = 0
  while (moves.length < count && !session.state.over) {
    const move = session.moves()[0]
    session.play(move)
    session.settle()
    moves.push(moveName(move))
    if (hasFewSwaps(session.state)) warnings++
  }
  return { session, moves, warnings, score: session.state.score }
}

/** The first careless game that meets the seventh colour and a warning. */
function longClassic() {
  for (let seed = 1; seed <= 8; seed++) {
    const game = carelessly(newDeal('classic', seed))
    if (game.session.state.stage.number >= SEVENTH_COLOUR_STAGE && game.warnings > 0) return game
  }
  throw new Error('no such game')
}

function household() {
  const folder = newFolder()
  const data = `--user-data-dir=${folder}`
  const play = async (args: string[], ...lines: string[]) => {
    const { out, err, status } = await run(['play', ...args, data], {
      input: `${lines.join('\n')}\n`,
    })
    expect({ err, status }).toEqual({ err: '', status: 0 })
    return out
  }
  const listed = async (what: string) => jsonLines((await run([what, '--json', data])).out)
  return { folder, data, play, listed }
}

const as = (name: string, deal?: Deal) => ['--name', name, ...(deal ? [gameCode(deal)!] : [])]

describe('Classic in the terminal', () => {
  test('goes from stage to stage until no move is left, and enters its table', async () => {
    const { play, listed } = household()
    const { moves, score, warnings, session } = longClassic()
    const out = await play(as('Ann', session.deal), '1', 'help', ...moves, '4')
    expect(out).toMatch(/Stage 1 ░{16} points ×1[^]*never shuffled[^]*Stage 1 █+░+ /)
    expect(out).toMatch(/Stage 2! Points now count ×2[^]*points ×2[^]*A new colour joins: 7/)
    expect(out.match(/Careful: only [1-3] moves? left/g)).toHaveLength(warnings)
    expect(out).toMatch(
      new RegExp(
        `No move is left[^]*Your score: ${score}\nA new all-time.*\n +Stage +${session.state.stage.number}\n[^]*"4" is not on the menu`,
      ),
    )
    expect(await listed('scores')).toMatchObject([{ mode: 'classic', name: 'Ann', score, rank: 1 }])
    expect(await listed('players')).toMatchObject([{ games: 1, unfinished: 0 }])
  })

  test('waits after save, the end of the input and a kill, and is none the worse', async () => {
    const { play, listed, data } = household()
    const { moves, score } = carelessly(CLASSIC, 4)
    expect(await play(as('Ann', CLASSIC), '1', moves[0], 'save')).toMatch(
      /waits for you[^]*4 {2}Continue {2}\(Ann's Classic, \d+ points\)/,
    )
    await play(as('Ann'), '4', moves[1])
    const { child, sees, done } = start(['play', ...as('Ann'), data])
    child.stdin.write(`continue\n${moves[2]}\n`)
    await sees('Wave')
    child.kill('SIGKILL')
    await done
    await play(as('Ann'), 'classic', '', moves[3], 'exit')
    expect(await listed('scores')).toMatchObject([{ score, rank: 1, assisted: false }])
    expect(await listed('players')).toMatchObject([{ games: 1, unfinished: 0 }])
  })

  test('keeps its race through a save, and ends with a medal and a review', async () => {
    const { play, listed } = household()
    const [first, ...rest] = botGame(CLASSIC, 'silver').replay.moves.map(({ move }) =>
      moveName(move),
    )
    await play(as('Ann', CLASSIC), '1', 'race silver', first, 'save')
    const out = await play(as('Ann'), '4', ...rest, 'r')
    const [{ score, medal }] = await listed('scores')
    expect(medal).toBe(medalFor(score, readyTargets(CLASSIC)))
    // The same moves keep the two games level, and the bot's final score is what is left to make.
    const lines = [...out.matchAll(/\(bot\): (\d+) of (\d+), you trail by (\d+)/g)]
    expect(lines.length).toBeGreaterThan(0)
    for (const [, now, final, by] of lines) expect([+final, +by]).toEqual([score, score - now])
    expect(out).not.toContain('you lead')
    expect(out).toMatch(
      new RegExp(
        `Medals: Bronze[^]*Medal +${medal ?? 'none'}[^]*Race +Peekbot \\(bot\\): ${score}, level[^]*Review: \\d+%[^]*put at risk`,
        'i',
      ),
    )
  })

  test('a hint is not forgotten by leaving', async () => {
    const { play } = household()
    await play(as('Ann', CLASSIC), '1', ...carelessly(CLASSIC, 1).moves, 'hint')
    expect(await play(as('Ann'), '4', 'exit')).toMatch(/Assisted \(a hint\)[^]*New game +\(Classic/)
  })

  test('a new game takes the place of its own player’s alone, and asks first', async () => {
    const { play, listed } = household()
    const [move] = carelessly(CLASSIC, 1).moves
    const unfinished = async () => (await listed('players')).map((each) => each.unfinished)
    await play(as('Ann', CLASSIC), '1', move)
    expect(await play(as('Bo', CLASSIC), '1', move)).not.toMatch(/Continue/)
    expect(await play(as('Ann'), 'classic', 'back')).toMatch(/A game waits: Ann's(?![^]*Your move)/)
    expect(await unfinished()).toEqual([1, 1])
    await play(as('Ann'), 'classic', 'new')
    expect(await unfinished()).toEqual([0, 1])
  })
})

describe('Zen in the terminal', () => {
  test('has stages and hints, judges nothing, and waits when it is left', async () => {
    const { play, listed, folder } = household()
    const { moves, score } = carelessly(ZEN, 120)
    const out = await play(as('Ann', ZEN), '1', 'help', 'hint', ...moves, 'exit')
    expect(out).toMatch(/Hint: [^]*Stage 2 begins[^]*Zen waits for you/)
    expect(out).not.toMatch(/assisted|record|medal|best|review|game over|points ×/i)
    expect(await play(as('Ann'), 'z', '')).toContain(`Score: ${score}\n`)
    expect(await play(as('Ann', ZEN), '1', 'new', 'save')).not.toMatch(/seen|assisted|not a cell/)
    const history = await openTerminalStorage(folder).history()
    expect(history).toMatchObject([{ mode: 'zen', score }])
    expect(await listed('scores')).toEqual([])
  })

  test('a game from the window goes on here from mid-chain, past any length, and back', async () => {
    const { play, folder } = household()
    const { session } = carelessly(ZEN, STRETCH_MOVES - 1)
    session.play(session.moves()[0])
    const window = openTerminalStorage(folder)
    const { id: owner } = await window.playAs('Ann')
    await window.saveGame(playedGame(1, { name: 'Ann', owner, replay: session.replay() }))
    await window.flush()
    session.settle()
    const [move] = session.moves()
    session.play(move)
    session.settle()
    await play(as('Ann'), '4', moveName(move), 'exit')
    expect(await window.savedGames()).toMatchObject([{ score: session.state.score }])
  })
})

test('the first three games keep their letters, and only they have a daily', async () => {
  const { play } = household()
  const out = await play(as('Ann'), 'c', 'q', 'b', 'q', 'g', 'q', 'd', '4', '')
  expect(out).toMatch(/classic, zen or duel[^]*Collapse: [^]*Blitz: [^]*Gem Match: [^]*from 1 to 3/)
  for (const mode of ['classic', 'zen']) {
    expect(await run(['play', '--daily', '--mode', mode])).toMatchObject({
      status: 2,
      err: expect.stringContaining('has no daily deal'),
    })
  }
})

test.each(['classic', 'zen'])('a game of %s that cannot be saved says so, once', async (mode) => {
  const deal = newDeal(mode, 1)
  const { out, err, status } = await run(
    ['play', ...as('Ann', deal), `--user-data-dir=${file('taken', '')}/data`],
    { input: ['1', ...carelessly(deal, 2).moves].join('\n') },
  )
  expect(err).toMatch(/^gemfall: .*could not be saved.*\n$/)
  expect([status, out.includes('game of')]).toEqual([1, false])
})
