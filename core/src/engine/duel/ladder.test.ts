import { describe, expect, test } from 'vitest'
import { newDeal } from '../../game/deal.ts'
import { checkReplay } from '../../game/replay.ts'
import { DUEL_BOTS, type DuelBot } from '../../game/versus.ts'
import type { State } from '../../rules/mode.ts'
import { DUEL_SWAPS, duelOf, swapsInTurn } from '../../rules/sides.ts'
import { afterSwap, momentsOf, swapsIn, withOtherFuture } from '../../testing/duel-moments.ts'
import { valueOf, wavesOf } from '../../testing/play.ts'
import { duelSwap, playDuel } from './ladder.ts'
import { viewOf } from './view.ts'

const moments = [21, 22].flatMap(momentsOf)
const swapOf = (bot: DuelBot, state: State) => duelSwap(bot, viewOf(state))
const outcomeOf = (bot: DuelBot, state: State) => afterSwap(state, swapOf(bot, state))

describe('no bot sees past what is in sight', () => {
  const some = moments.filter((_, index) => index % 3 === 0)

  test.each(DUEL_BOTS)('%s makes the same swap, whatever comes after', (bot) => {
    for (const state of some) {
      const [real, other] = [state, withOtherFuture(state, 99)].map((each) => outcomeOf(bot, each))
      expect(wavesOf(other!.events)).toEqual(wavesOf(real!.events))
      if (!real!.state.over) expect(viewOf(other!.state)).not.toEqual(viewOf(real!.state))
    }
  })

  test('all that a bot is given is on the screen', () => {
    for (const state of some) {
      const view = viewOf(state)
      expect(viewOf(withOtherFuture(state, 99))).toEqual(view)
      expect(Object.keys(view)).toEqual(['board', 'sight', 'swapsLeft', 'lead'])
    }
  })

  test.each([4, 5, 6, 7, 8] as const)('%s does look at what is in sight', (bot) => {
    const heeds = (state: State): boolean => {
      const view = viewOf(state)
      const swaps = [view, { ...view, sight: view.sight.toReversed() }].map((each) =>
        JSON.stringify(duelSwap(bot, each)),
      )
      return swaps[0] !== swaps[1]
    }
    expect(some.some(heeds)).toBe(true)
  })
})

describe('a style shows in its play', () => {
  const LOWER = [1, 2, 3, 4, 5, 6] as const
  /** The bot for which this comes to most, over the same positions. */
  function foremost(
    measure: (bot: DuelBot, state: State) => number,
    among: readonly DuelBot[] = LOWER,
  ) {
    const total = (bot: DuelBot) => moments.reduce((sum, state) => sum + measure(bot, state), 0)
    return among.map((bot) => ({ bot, total: total(bot) })).sort((a, b) => b.total - a.total)[0]
      ?.bot
  }
  const waves = (bot: DuelBot, state: State) => wavesOf(outcomeOf(bot, state).events)
  const mostPoints = (state: State) =>
    Math.max(0, ...swapsIn(state).map((swap) => afterSwap(state, swap).state.score - state.score))

  test('Pip scores least', () => {
    expect(foremost((bot, state) => -outcomeOf(bot, state).state.score)).toBe(1)
  })

  test('Garnet takes rubies', () => {
    const rubies = (bot: DuelBot, state: State) =>
      waves(bot, state)[0]!.cleared.filter(({ tile }) => tile.colour === 1).length
    expect(foremost(rubies)).toBe(2)
  })

  test('Mole digs', () => {
    expect(foremost((bot, state) => -swapOf(bot, state).from.row)).toBe(3)
  })

  test('Cascade is the first to make long chains', () => {
    expect(foremost((bot, state) => waves(bot, state).length, [1, 2, 3, 4])).toBe(4)
  })

  test('Fuse begins its turns with specials', () => {
    const lights = (bot: DuelBot, state: State) =>
      swapsInTurn(state.movesLeft!) === 2 ? waves(bot, state)[0]!.made.length : 0
    expect(foremost(lights)).toBe(5)
  })

  test('Clam leaves least', () => {
    const leaves = (bot: DuelBot, state: State) =>
      swapsInTurn(state.movesLeft!) === 1 ? mostPoints(outcomeOf(bot, state).state) : 0
    expect(foremost((bot, state) => -leaves(bot, state))).toBe(6)
  })

  test('greedy takes the swap that scores most', () => {
    for (const state of moments) {
      const points = outcomeOf('greedy', state).state.score - state.score
      expect(points).toBeGreaterThanOrEqual(mostPoints(state))
    }
  })
})

test.each([5, 6, 7, 8] as const)('%s takes all that it can with the last swap', (bot) => {
  for (const last of moments.filter(({ movesLeft }) => movesLeft === 1)) {
    const [own, most] = [bot, 'greedy' as const].map((each) => duelOf(outcomeOf(each, last).state))
    expect(own!.scores).toEqual(most!.scores)
  }
})

test('two bots always play the same whole duel of a deal', () => {
  const [once, again] = [0, 1].map(() => playDuel(newDeal('duel', 5), [7, 2]))
  expect(again).toEqual(once)
  expect(once!.moves).toHaveLength(DUEL_SWAPS)
  const { complete, scores } = valueOf(checkReplay(once!))
  expect(complete).toBe(true)
  expect(scores![0]).toBeGreaterThan(scores![1])
})
