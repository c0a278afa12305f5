import fc from 'fast-check'
import { expect, test } from 'vitest'
import { OBSTACLES, countObstacles } from '../../board/terrain.ts'
import { type Deal, modeOf, startDeal } from '../../game/deal.ts'
import { type Goal, isWon } from '../../rules/goals.ts'
import { anyLevel, levelOn } from '../../testing/levels.ts'
import { LEVEL_BOTS, type LevelBot, playLevel } from './bots.ts'
import { quickTry } from './quick-try.ts'

const GOALS: Goal[] = [
  { kind: 'score', count: 1500 },
  { kind: 'collect', colour: 2, count: 20 },
  { kind: 'pair', count: 1 },
  { kind: 'combo', count: 3 },
  { kind: 'make', special: 'line', count: 2 },
  { kind: 'fire', special: 'bomb', count: 1 },
]

function tryByTheRules(deal: Deal, bot: LevelBot, seen: Set<string>) {
  const mode = modeOf(deal)
  const { moves } = playLevel(deal, bot)
  let { state } = startDeal(deal)
  let steps = 0
  for (const { move, at } of moves) {
    state = mode.play(state, move, at).value.state
    for (; state.due !== null && !isWon(state); steps++) {
      const step = mode.tick(state)
      for (const { kind } of step.events) seen.add(kind)
      state = step.state
    }
  }
  seen.add(isWon(state) ? 'won' : 'lost')
  return { taken: isWon(state) ? moves.length : null, goals: state.goals, steps }
}

test('a try on the look-ahead ends as the same game by the rules does, after as many steps', () => {
  const seen = new Set<string>()
  const anyGoals = fc.subarray(GOALS, { minLength: 1, maxLength: 2 })
  const anyObstacle = fc.constantFrom(...OBSTACLES)
  const anyBot = fc.constantFrom(...LEVEL_BOTS)
  fc.assert(
    fc.property(anyLevel, anyGoals, anyObstacle, anyBot, (dealt, goals, obstacle, bot) => {
      const count = countObstacles(startDeal(dealt).state.board, obstacle)
      const removal: Goal[] = count > 0 ? [{ kind: 'remove', obstacle, count }] : []
      const deal = { ...dealt, goals: [...goals, ...removal] }
      expect(quickTry(deal, bot)).toEqual(tryByTheRules(deal, bot, seen))
    }),
    { seed: 1, numRuns: 300 },
  )
  expect([...seen]).toEqual(expect.arrayContaining(['grow', 'reshuffle', 'won', 'lost']))
})

test('a try is lost where moss leaves no move that a shuffle could give', () => {
  const seen = new Set<string>()
  const rows = ['m - - - -', '. . . . -', '- - - - -', '- - - - -', '- - - - -']
  const deal = levelOn(rows, { moves: 30 })
  expect(quickTry(deal, 'random')).toEqual(tryByTheRules(deal, 'random', seen))
  expect(seen).toContain('stuck')
})
