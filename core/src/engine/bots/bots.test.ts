import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { boardFromRows } from '../../board/rows.ts'
import { type Deal, boardDeal, newDeal } from '../../game/deal.ts'
import { checkReplay } from '../../game/replay.ts'
import { MODE_IDS } from '../../rules/modes/registry.ts'
import { DEFAULT_MOVES } from '../../rules/options.ts'
import { anyDeal } from '../../testing/deals.ts'
import { autoplay } from '../autoplay.ts'
import { FIRST_SCORES } from './default-targets.ts'
import {
  MEDALS,
  type Medal,
  type Targets,
  byMedal,
  medalBy,
  medalFor,
  medalRank,
} from './medals.ts'
import { medianTargets } from './medians.ts'
import { roundDown, roundNear, roundUp } from './rounding.ts'
import { botGame, findTargets, sampleScores } from './targets.ts'
import { botOf, hasTargets, readyTargets, sharedTargetsKey } from './terms.ts'

const MATCH_MODES = ['gemmatch', 'blitz'] as const
const ONE_GAME = { work: 0, most: 1 }

function outcomeOf(deal: Deal, bot: Medal) {
  const checked = checkReplay(botGame(deal, bot).replay)
  if (!checked.ok) throw new Error(`the ${bot} bot broke the rules`)
  return checked.value
}

function expectToRise(targets: Targets) {
  const scores = MEDALS.map((medal) => targets[medal])
  expect(scores.every((score, place) => score > (scores[place - 1] ?? 0))).toBe(true)
  expect(scores.map(roundDown)).toEqual(scores)
}

describe('rounding', () => {
  it('keeps two or three digits', () => {
    expect([7, 212, 1378, 3764, 6980, 16_804].map(roundNear)).toEqual([
      7, 212, 1380, 3750, 7000, 16_800,
    ])
  })

  it('moves a score by a fiftieth at most, and the way it says', () => {
    const stays = (score: number) => {
      expect(score - roundDown(score)).toBeLessThanOrEqual(score / 50)
      expect(roundDown(score)).toBeLessThanOrEqual(score)
      expect(roundUp(score)).toBeGreaterThanOrEqual(score)
    }
    fc.assert(fc.property(fc.nat(10_000_000), stays), { seed: 1 })
  })
})

describe('a medal', () => {
  it('is earned from its target on', () => {
    const targets = { bronze: 10, silver: 20, gold: 30, diamond: 40 }
    expect([0, 9, 10, 29, 30, 40, 999].map((score) => medalFor(score, targets))).toEqual([
      null,
      null,
      'bronze',
      'silver',
      'gold',
      'diamond',
      'diamond',
    ])
  })

  it('needs no target above the first that is missed', () => {
    const asked: Medal[] = []
    const targetOf = (medal: Medal) => 10 * asked.push(medal)
    expect(medalBy(15, targetOf)).toBe('bronze')
    expect(asked).toEqual(['bronze', 'silver'])
  })

  it('is only for an arcade game that has an end', () => {
    const goals = [{ kind: 'score', count: 100 }] as const
    const without = [
      newDeal('blitz', 1, { seconds: null }),
      ...MODE_IDS.map((mode) => ({ ...newDeal(mode, 1), goals })),
    ]
    expect(without.map(hasTargets)).not.toContain(true)
    expect(without.map(findTargets)).toEqual(without.map(() => null))
  })
})

describe.each(MATCH_MODES)('the bots of %s', (mode) => {
  it.each([{}, { moves: DEFAULT_MOVES }])(
    'still play as when build/generate/medal-targets.ts set the targets of %j',
    (options) => {
      const deal = newDeal(mode, 7, options)
      expectToRise(readyTargets(deal))
      expect(byMedal((bot) => sampleScores(deal, bot, ONE_GAME)[0])).toEqual(
        FIRST_SCORES[sharedTargetsKey(deal)],
      )
    },
    30_000,
  )

  it('finish any game by the rules, and set targets that rise', () => {
    const limit = fc.constantFrom({ seconds: 15 }, { seconds: null, moves: 10 })
    const holds = (dealt: Deal, ending: Partial<Deal['options']>) => {
      const deal = { ...dealt, options: { ...dealt.options, ...ending } }
      for (const bot of MEDALS) expect(outcomeOf(deal, bot).complete).toBe(true)
      expectToRise(byMedal(medianTargets((bot) => sampleScores(deal, bot, ONE_GAME))))
    }
    fc.assert(fc.property(anyDeal(mode, 7), limit, holds), { seed: 2, numRuns: 4 })
  }, 30_000)

  it('move every two seconds, but for diamond, which is the engine', () => {
    const deal = newDeal(mode, 3, { seconds: 15 })
    for (const bot of ['bronze', 'silver', 'gold'] as const) {
      const times = botGame(deal, bot).replay.moves.map(({ at }) => at)
      expect(times).toEqual([2000, 4000, 6000, 8000, 10_000, 12_000, 14_000])
    }
    expect(botGame(deal, 'diamond').replay).toEqual(autoplay(deal))
  })
})

it('match targets rise, whatever the bots score', () => {
  const scores = fc.array(fc.nat(200_000), { minLength: 1, maxLength: 3 })
  const all = fc.record(byMedal(() => scores))
  fc.assert(
    fc.property(all, (found) => expectToRise(byMedal(medianTargets((bot) => found[bot])))),
    { seed: 3, numRuns: 500 },
  )
})

describe('the bots of Collapse', () => {
  it('set targets that rise, and each earns its own medal wherever there are points for four', () => {
    const holds = (deal: Deal) => {
      const targets = findTargets(deal)
      expectToRise(targets)
      for (const bot of MEDALS) {
        const { score, complete } = outcomeOf(deal, bot)
        expect(complete).toBe(true)
        if (targets[bot] > medalRank(bot)) expect(score).toBeGreaterThanOrEqual(targets[bot])
      }
    }
    fc.assert(fc.property(anyDeal('collapse', 5), holds), { seed: 4, numRuns: 20 })
  }, 30_000)

  it('take the biggest group for bronze, and leave the commonest colour for silver', () => {
    const deal = boardDeal(boardFromRows(['11122111']))
    expect(byMedal((bot) => outcomeOf(deal, bot).score)).toEqual({
      bronze: 1002,
      silver: 1016,
      gold: 1016,
      diamond: 1016,
    })
  })

  it('give no medal for a board with no move', () => {
    const deal = boardDeal(boardFromRows(['12', '21']))
    expect(medalFor(outcomeOf(deal, 'diamond').score, findTargets(deal))).toBeNull()
  })
})

it('a player with a bot’s name is no bot', () => {
  const { bot: _bot, ...namesake } = botGame(newDeal('blitz', 1, { seconds: 15 }), 'bronze')
  expect([botOf({ ...namesake, bot: 'bronze' }), botOf(namesake)]).toEqual(['bronze', undefined])
})
