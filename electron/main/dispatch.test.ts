import fc from 'fast-check'
import { expect, test } from 'vitest'
import { newDeal } from 'gemfall-core/internal/game'
import { DEFAULT_SETTINGS } from '../shared/settings.ts'
import { parseJson } from '../storage/files/json.ts'
import { playedGame } from '../storage/testing/games.ts'
import { drafted } from '../storage/testing/levels.ts'
import { mangled } from '../storage/testing/mangled.ts'
import { ADA, BO, startApp } from '../storage/testing/open.ts'
import { tried } from '../storage/testing/puzzles.ts'
import { type Handlers, dispatch } from './dispatch.ts'

/** Each call gives back the arguments that reached it. */
const echo = new Proxy(
  {},
  {
    get:
      () =>
      (...args: unknown[]) =>
        args,
  },
) as Handlers
const game = playedGame(1)

test.each([
  ['__proto__', []],
  ['constructor', []],
  ['history', ['extra']],
  ['history', undefined],
  ['loadGame', ['../settings']],
  ['changeSettings', [{ musicVolume: 101 }]],
  ['changeSettings', [{ muted: undefined }]],
  ['beginGame', [newDeal('blitz', 1, { cols: 1e6 })]],
  ['keepAnalysis', [game.id, { accuracy: Number.NaN }]],
  ['saveChange', [game.id, { playedAt: game.playedAt, end: 0, moves: { kept: -1, added: [] } }]],
  ['saveGame', [{ ...game, replay: { ...game.replay, moves: '0 a1' } }]],
  ['keepLevel', ['../level', drafted(9), 'made']],
  ['keepSentLevel', [{ ...drafted(9), level: { name: '', rows: ['. .', '.'] } }]],
  ['levelGames', [ADA]],
  ['openDropped', ['a', 'text']],
])('%s with %j is refused', (name, args) => {
  expect(() => dispatch(echo, name, args)).toThrow(/^Refused/)
})

test('a score sent with a game does not get through', () => {
  expect(dispatch(echo, 'finishGame', [{ ...game, score: 999_999 }])).toEqual([game])
})

test('any mangled call is run or clearly refused, and spoils nothing stored', async () => {
  const { storage, folder } = await startApp()
  const handlers: Handlers = { ...echo, ...storage.calls }
  const calls = Object.entries({
    changeSettings: [DEFAULT_SETTINGS],
    beginGame: [game.replay.deal],
    finishGame: [game],
    keepAnalysis: [game.id, { accuracy: 50, par: 9 }],
    playAs: ['Ada'],
    changePlayer: [ADA, { name: 'Bo', gentle: true }],
    mergePlayer: [ADA, BO],
    noteTold: [BO, ['duelWin']],
    keepLevel: ['level-000001', drafted(9), 'made', ['0123456789abcdef', 1]],
    keepSentLevel: [drafted(8)],
    deleteLevel: ['level-000001'],
    keepTry: [tried(1, { at: game.playedAt })],
  }).map(([name, args]) =>
    fc.tuple(
      fc.constant(name),
      fc.oneof(mangled(JSON.stringify(args)).map(parseJson), fc.array(fc.anything())),
    ),
  )
  let run = 0
  await fc.assert(
    fc.asyncProperty(fc.oneof(...calls), async ([name, args]) => {
      try {
        await dispatch(handlers, name, args)
        run++
      } catch (error) {
        expect(String(error)).toMatch(
          /^(TypeError: Refused|RangeError: (move|"|\w+ must|it comes))/,
        )
      }
    }),
    { seed: 1, numRuns: 50 * Number(process.env.GEMFALL_FUZZ_RUNS ?? 60) },
  )
  await storage.flush()
  expect(run).toBeGreaterThan(10)
  expect((await startApp(folder)).notices).toEqual([])
})
