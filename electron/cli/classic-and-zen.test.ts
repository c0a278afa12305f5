import { expect, test } from 'vitest'
import { boardToRows } from 'gemfall-core/internal/board'
import { MEDALS } from 'gemfall-core/internal/engine'
import { readReplay, writeReplay } from 'gemfall-core/internal/formats'
import { Session, newDeal } from 'gemfall-core/internal/game'
import { moveName } from 'gemfall-core/internal/rules'
import { builtCommand, jsonLines } from './testing/command.ts'

const { run, dataFlag } = builtCommand()

async function autoplayed(mode: string, ...flags: string[]) {
  const { out } = await run(['autoplay', '--mode', mode, '--seed', '7', ...flags])
  const read = readReplay(out)
  if (!read.ok) throw new Error(out)
  const [verified] = jsonLines((await run(['verify', '-', '--json'], { input: out })).out)
  return { ...read.value, verified }
}

test.concurrent.each([
  ['play --mode classic --seconds 30', 'Classic has no clock, so --seconds does not apply'],
  ['play --mode zen --moves 20', 'Zen has no move limit, so --moves does not apply'],
  ['play --mode classic --daily', 'Classic has no daily deal'],
  ['play --mode zen --size 9x8', 'in Zen, the columns of --size must be 8, not "9"'],
  ['autoplay --mode classic --seed 1 --colours 5', 'in Classic, --colours must be 6, not "5"'],
  ['autoplay --mode zen --seed 1 --bot gold', 'Zen has no medals, so --bot does not apply'],
  ['scores --mode zen', 'Zen has no high-score table'],
])('%s is wrong usage', async (line, message) => {
  const err = `gemfall: ${message} (see gemfall --help)\n`
  expect(await run(line.split(' '))).toEqual({ status: 2, out: '', err })
})

test.concurrent.each(MEDALS)('the %s bot plays Classic until no move is left', async (bot) => {
  const { game, outcome, verified } = await autoplayed('classic', '--bot', bot)
  const session = new Session(game.replay.deal)
  for (const { at, move } of game.replay.moves) {
    session.advance(at)
    session.play(move)
  }
  session.settle()
  expect(session.state).toMatchObject({ over: true, swapsOpen: 0 })
  expect(verified).toMatchObject({ mode: 'classic', score: outcome.score, stage: outcome.stage })
})

test.concurrent('autoplay gives two minutes of Zen, which has a stage and no medal', async () => {
  const { game, outcome, verified } = await autoplayed('zen')
  expect(Math.round(game.replay.moves.at(-1)!.at / 60_000)).toBe(2)
  expect(outcome.stage).toBeGreaterThan(1)
  const { score, stage } = outcome
  expect(verified).toEqual({ file: '-', mode: 'zen', score, stage, medal: null })
})

test.concurrent('verify says which points of a long game of Zen it has not checked', async () => {
  const first = newDeal('zen', 1)
  const board = boardToRows(new Session(first).state.board)
  const deal = { ...first, carried: { moves: 100, score: 9000, board, seed: 1 } }
  const game = { name: 'Ann', assists: [], daily: null, replay: new Session(deal).replay() }
  const { out } = await run(['verify', '-'], { input: writeReplay(game, 9000) })
  expect(out).toBe(
    '-: Zen, stage 3, score 9000, which follows from an unchecked 9000 carried over and its 0 moves\n',
  )
})

test.concurrent('scores lists Classic and not Zen, and --mode keeps to one mode', async () => {
  const data = dataFlag()
  for (const mode of ['classic', 'zen', 'blitz'] as const) {
    const [move] = new Session(newDeal(mode, 1)).moves()
    const input = `1\nAnn\n${moveName(move!)}\nexit\n`
    expect(await run(['play', '--mode', mode, '--seed', '1', data], { input })).toMatchObject({
      status: 0,
      err: '',
    })
  }
  const modes = async (...flags: string[]) =>
    jsonLines((await run(['scores', '--json', data, ...flags])).out).map(({ mode }) => mode)
  expect(await modes()).toEqual(['blitz', 'classic'])
  expect(await modes('--mode', 'Classic')).toEqual(['classic'])
})
