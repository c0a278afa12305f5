import fc from 'fast-check'
import { expect, test } from 'vitest'
import { type Deal, modeOf, startDeal } from '../../game/deal.ts'
import { checkReplay } from '../../game/replay.ts'
import { Session } from '../../game/session.ts'
import type { Goal } from '../../rules/goals.ts'
import { moveName, parseMove } from '../../rules/move.ts'
import { anyLevel, levelOn } from '../../testing/levels.ts'
import { engineOf } from '../engines.ts'
import { decodeSwap } from '../look-ahead/codes.ts'
import { judgeAttempt, review } from '../review.ts'
import { aimsOf } from './aims.ts'
import { LEVEL_BOTS, playLevel } from './bots.ts'
import { FirstWaves, weighWave } from './first-waves.ts'
import { quickTry } from './quick-try.ts'
import { levelLookAhead } from './swap-rater.ts'

const FROST: Goal = { kind: 'remove', obstacle: 'frost', count: 3 }
/** c4 c5 makes four in a row, and c1 d1 only three, but on the frost. */
const CHOICE = ['1  1  5  1 3', '3  4  1  6 4', '5  6  3  4 5', '4  3  6  5 6', '2f 2f 5f 2 3']

/** The same whichever way round the swap is made. */
const nameOfSwap = (swap) => moveName(swap).split(' ').toSorted().join(' ')

const hintFor = (deal: Deal): string =>
  nameOfSwap(engineOf(deal).hint(deal, startDeal(deal).state, 0)!.move)

test('the hint follows the goal', () => {
  expect(hintFor(levelOn(CHOICE, { goals: [FROST] }))).toBe('c1 d1')
  expect(hintFor(levelOn(CHOICE, { goals: [{ kind: 'collect', colour: 1, count: 9 }] }))).toBe(
    'c4 c5',
  )
})

test('a lost level’s review names the move that lost it, and another try is judged', () => {
  const deal = levelOn(CHOICE, { goals: [FROST], moves: 1 })
  const session = new Session(deal)
  session.play(parseMove('c4 c5')!)
  session.settle()
  const { misses, verdicts } = review(session.replay())
  expect(misses).toEqual([0])
  expect(verdicts[0]).toMatchObject({ grade: 'miss', why: { reasons: [{ how: 'wins' }] } })
  const attempt = { deal, state: startDeal(deal).state, at: 0, verdict: verdicts[0] }
  expect(judgeAttempt({ ...attempt, move: parseMove('d1 c1')! }).kind).toBe('found')
  expect(judgeAttempt({ ...attempt, move: parseMove('c4 c5')! }).kind).toBe('same')
})

test('a level that is ended early is told to play on, and a win with moves to spare is not', () => {
  const habitsAfter = (swap) => {
    const session = new Session(levelOn(CHOICE, { goals: [FROST], moves: 9 }))
    session.play(parseMove(swap)!)
    session.settle()
    return review(session.replay()).habits.map(({ kind }) => kind)
  }
  expect(habitsAfter('c4 c5')[0]).toBe('use-moves')
  expect(habitsAfter('c1 d1')).not.toContain('use-moves')
})

test('a loss is put down to the goal that was not met', () => {
  const rows = [...Array(6).fill('. . . . . . .'), 'ff ff ff ff ff ff ff']
  const goals: Goal[] = [
    { kind: 'collect', colour: 1, count: 3 },
    { ...FROST, count: 14 },
  ]
  for (const seed of [1, 2, 3]) {
    const { misses, verdicts } = review(playLevel(levelOn(rows, { goals, seed }), 'random'))
    expect(new Set(misses.map((index) => nameOfSwap(verdicts[index].best.move))).size).toBe(3)
    for (const index of misses)
      expect(verdicts[index].why?.reasons).toContainEqual(
        expect.objectContaining({ goal: goals[1] }),
      )
  }
})

test('the first waves are those of the swaps that the rules allow, and weigh as any wave does', () => {
  fc.assert(
    fc.property(anyLevel, (deal) => {
      const { state } = startDeal(deal)
      const { board, goals = [] } = state
      const ahead = levelLookAhead().load(board)
      const aims = aimsOf(ahead.position, [...goals, { ...FROST, done: 0 }])
      const seen = new FirstWaves(ahead).weigh(aims)
      expect(new Set(seen.map(({ swap }) => nameOfSwap(decodeSwap(swap))))).toEqual(
        new Set(modeOf(deal).moves(state, 0).map(nameOfSwap)),
      )
      for (const { swap, gain } of seen) {
        ahead.restore(0)
        ahead.begin(swap)
        expect(ahead.findWave()).toBe(true)
        expect(gain).toBeCloseTo(weighWave(ahead, aims).gain)
      }
    }),
    { seed: 1, numRuns: 150 },
  )
})

test('the engine does not know the gems to come', () => {
  fc.assert(
    fc.property(anyLevel, fc.nat(), (deal, rng) => {
      const { state } = startDeal(deal)
      const other = { ...state, rng }
      const engine = engineOf(deal)
      expect(engine.hint({ ...deal, seed: rng }, other, 0)).toEqual(engine.hint(deal, state, 0))
    }),
    { seed: 1, numRuns: 20 },
  )
})

test('every bot plays any level by the rules, and its game can be reviewed', () => {
  fc.assert(
    fc.property(anyLevel, fc.constantFrom(...LEVEL_BOTS), (deal, bot) => {
      const replay = playLevel(deal, bot)
      const won = quickTry(deal, bot).taken !== null
      expect(checkReplay(replay)).toMatchObject({ ok: true, value: { complete: true, won } })
      for (const { accuracy, loss, why } of review(replay).verdicts) {
        expect(accuracy > 0 && accuracy <= 1).toBe(true)
        expect(why?.reasons.some(({ kind }) => kind === 'goal') ?? false).toBe(loss > 0)
      }
    }),
    { seed: 1, numRuns: 15 },
  )
})
