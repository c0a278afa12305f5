import { expect, test } from 'vitest'
import { playDuel } from 'gemfall-core/internal/engine'
import { readReplay, writeReplay } from 'gemfall-core/internal/formats'
import { type SharedGame, checkReplay, newDeal } from 'gemfall-core/internal/game'
import { builtCommand, jsonLines } from './testing/command.ts'

const { run } = builtCommand()
const DEAL = newDeal('duel', 7)
const autoplay = (...more: string[]) => run(['autoplay', '--mode', 'duel', '--seed', '7', ...more])

async function verified(game: Partial<SharedGame>) {
  const { score } = checkReplay(game.replay).value
  const input = writeReplay({ name: '', assists: [], daily: null, ...game }, score)
  const [json, words] = await Promise.all(
    [['--json'], []].map((more) => run(['verify', '-', ...more], { input })),
  )
  return { ...jsonLines(json.out)[0], words: words.out }
}

test.concurrent.each([
  [['--bot', '2', '--against', '1'], 'Garnet', [2, 1]],
  [['--against', 'pip', '--json'], 'Greedy', ['greedy', 1]],
  [['--bot', '1'], 'Pip', [1, 'greedy']],
] as const)('autoplay %j plays those bots, the first as opener', async (flags, name, bots) => {
  const { game } = readReplay((await autoplay(...flags)).out).value
  expect(game).toMatchObject({ name, versus: { side: 0, against: { bot: bots[1] } } })
  expect(game.replay).toEqual(playDuel(DEAL, bots))
})

test.concurrent('verify gives both scores and the winner', async () => {
  const replay = playDuel(DEAL, ['greedy', 'greedy'])
  const [first, second] = checkReplay(replay).value.scores
  const versus = { side: 1, against: { name: 'Bo' } } as const
  const given = (headStart) => ({ ...replay, deal: { ...DEAL, headStart } })
  expect(await verified({ name: 'Ann', versus, replay: given([second, first + 10]) })).toEqual({
    file: '-',
    mode: 'duel',
    medal: null,
    score: first + second,
    scores: [first + second, first + second + 10],
    winner: 1,
    words: expect.stringMatching(/Duel, Bo \d+ \(with a head start of \d+\), Ann .*: Ann wins\./),
  })
  expect(await verified({ replay: given([second, first]) })).toMatchObject({
    winner: null,
    words: expect.stringMatching(/the opener .* the other side .*: a draw/),
  })
  const cut = { deal: DEAL, moves: replay.moves.slice(0, 1), end: replay.moves[1].at }
  expect(await verified({ name: 'Ann', versus, replay: cut })).toMatchObject({
    winner: null,
    words: expect.stringContaining('Ann 0: unfinished'),
  })
  expect(
    await verified({ name: 'Ann', versus: { ...versus, gaveUp: 0 }, replay: cut }),
  ).toMatchObject({ winner: 1, words: expect.stringContaining('Ann wins, as Bo gave up') })
})

test.concurrent.each([
  ['--moves 26', '--moves cannot change a duel'],
  ['--seconds 60', '--seconds cannot change a duel'],
  ['--size 6x6', '--size cannot change a duel'],
  ['--bot gold', 'in a duel, --bot must be 1 to 8 or greedy, not "gold"'],
  ['--against 9', 'in a duel, --against must be 1 to 8 or greedy, not "9"'],
  ['--against 0', 'in a duel, --against must be 1 to 8 or greedy, not "0"'],
  ['--against 1 --mode blitz', '--against goes with --mode duel'],
])('autoplay of a duel with %s is wrong usage', async (line, message) => {
  const err = `gemfall: ${message} (see gemfall --help)\n`
  expect(await autoplay(...line.split(' '))).toEqual({ status: 2, out: '', err })
})
