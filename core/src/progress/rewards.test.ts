import { expect, test } from 'vitest'
import { RUNGS } from '../game/versus.ts'
import { MODES } from '../rules/modes/registry.ts'
import { tableKey } from '../game/deal.ts'
import { duelSummary } from '../testing/summaries.ts'
import { duelsOf } from './duels.ts'
import { JOURNEY_LENGTH, MAX_STARS } from './journey.ts'
import { REWARDS, type Winnings, isEarned, nextReward, rewardInUse, wonTowards } from './rewards.ts'
import { winningsOf } from './winnings.ts'

const NOTHING: Winnings = { stars: 0, medals: {}, puzzles: 0, duels: 0 }
const EVERYTHING: Winnings = {
  stars: JOURNEY_LENGTH * MAX_STARS,
  medals: { blitz: 'gold', gemmatch: 'gold', collapse: 'gold' },
  puzzles: 100,
  duels: RUNGS.length,
}
const earned = (won: Partial<Winnings>): string[] =>
  REWARDS.filter((reward) => isEarned(reward, { ...NOTHING, ...won })).map(({ id }) => id)

test('a level, a mode and a bot each count once, at their best', () => {
  const level = (number: number, stars: number) => ({ level: { number, name: '' }, stars })
  const table = (mode: 'blitz' | 'collapse', cols: number): string =>
    tableKey({ mode, options: { ...MODES[mode].defaults, cols } })
  const duels = [
    duelSummary(1, { bot: 1 }, [20, 10]),
    duelSummary(2, { bot: 1 }, [20, 10]),
    duelSummary(3, { bot: 2 }, [10, 20]),
    duelSummary(4, { name: 'Bo' }, [20, 10]),
  ]
  expect(
    winningsOf(
      [level(1, 3), level(1, 2), level(2, 1), { level: { name: 'Her own' }, stars: 3 }],
      {
        [table('blitz', 8)]: 'gold',
        [table('blitz', 9)]: 'bronze',
        [table('collapse', 8)]: 'silver',
      },
      { passed: 7 },
      duelsOf(duels, 'ada'),
    ),
  ).toEqual({ stars: 4, medals: { blitz: 'gold', collapse: 'silver' }, puzzles: 7, duels: 1 })
})

test('a newcomer has nothing, and all can be earned', () => {
  expect(earned({})).toEqual([])
  expect(earned(EVERYTHING)).toHaveLength(REWARDS.length)
  expect(nextReward(EVERYTHING, 'stars')).toBeUndefined()
})

test('each source gives gems and boards, from the moment that their need is met', () => {
  expect([earned({ stars: 4 }), earned({ stars: 5 })]).toEqual([[], ['sweets']])
  expect(earned({ stars: 25 })).toEqual(['sweets', 'ice'])
  expect(earned({ puzzles: 25 })).toEqual(['forest', 'fruit'])
  expect(earned({ duels: 3 })).toEqual(['lagoon', 'lanterns'])
  expect(earned({ medals: { blitz: 'diamond', classic: 'bronze' } })).toEqual(['walnut'])
  expect(earned({ medals: { blitz: 'diamond', classic: 'silver' } })).toEqual(['walnut', 'glass'])
})

test('progress stops at the need', () => {
  expect([3, 40].map((stars) => wonTowards(REWARDS[0], { ...NOTHING, stars }))).toEqual([3, 5])
})

test('the next is the nearest, or that of what is being played while it has any', () => {
  expect(nextReward(NOTHING)?.id).toBe('sweets')
  expect(nextReward({ ...NOTHING, puzzles: 4 })?.id).toBe('forest')
  expect(nextReward({ ...NOTHING, puzzles: 4, duels: 1 }, 'duels')?.id).toBe('lanterns')
  expect(nextReward({ ...NOTHING, duels: 8 }, 'duels')?.id).toBe('sweets')
})

test('a choice is used only while it is earned, and is trusted until that is known', () => {
  expect(rewardInUse('gemSet', 'neon')?.id).toBe('neon')
  expect(rewardInUse('gemSet', 'neon', EVERYTHING)?.id).toBe('neon')
  expect(rewardInUse('gemSet', 'neon', NOTHING)).toBeUndefined()
  expect(rewardInUse('gemSet', 'walnut', EVERYTHING)).toBeUndefined()
  expect(rewardInUse('gemSet', 'from a later release', EVERYTHING)).toBeUndefined()
})
