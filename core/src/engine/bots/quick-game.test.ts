import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { Rng } from '../../base/rng.ts'
import { cellAt } from '../../board/cell.ts'
import { type Deal, newDeal } from '../../game/deal.ts'
import { Session } from '../../game/session.ts'
import { PAIRS } from '../../rules/events.ts'
import { anyDeal } from '../../testing/deals.ts'
import { pictureOf } from '../../testing/levels.ts'
import { wavesOf } from '../../testing/play.ts'
import { encodeSwap, placeOf } from '../look-ahead/codes.ts'
import { rankSwaps } from '../match/ranking.ts'
import { playByTheRules, playForScore } from './match.ts'
import { MEDALS } from './medals.ts'
import { QuickGame, canBeQuick } from './quick-game.ts'

const anyEnding = fc.oneof(
  fc.record({ seconds: fc.integer({ min: 15, max: 20 }) }),
  fc.record({ seconds: fc.constant(null), moves: fc.integer({ min: 10, max: 20 }) }),
)
const anyGame = (most: number) =>
  fc
    .tuple(fc.oneof(anyDeal('gemmatch', most), anyDeal('blitz', most)), anyEnding)
    .map(([deal, ending]): Deal => ({ ...deal, options: { ...deal.options, ...ending } }))

describe('a game on the look-ahead', () => {
  it('is the game by the rules at every moment, with swaps in the midst of chains', () => {
    const seen = new Set<string>()
    const property = fc.property(anyGame(9), (deal) => {
      const rng = new Rng(deal.seed)
      const session = new Session(deal)
      // The engine's ranking would write over a game that is under way, so the rules play first.
      const moments = []
      for (let time = 0; !session.state.over;) {
        time += 10 * (1 + rng.below(60))
        const events = session.advance(time)
        for (const { kind } of events) seen.add(kind)
        for (const { pairs } of wavesOf(events)) for (const pair of pairs) seen.add(pair)
        const { state } = session
        const best = rng.below(2)
          ? (rankSwaps(deal, state, time).at(0)?.swap ?? session.moves().at(0))
          : undefined
        const swap = best && session.play(best).ok ? best : undefined
        moments.push({ time, stopped: session.time, state, swap })
      }
      const game = new QuickGame(deal)
      for (const { time, stopped, state, swap } of moments) {
        game.advance(time)
        const { board, restAt, score, settled, colours, over } = state
        const resting = restAt.map((_, index) => game.isAtRest(placeOf(cellAt(board, index))))
        expect(pictureOf(game.ahead.position.toBoard()).join()).toBe(pictureOf(board).join())
        expect(resting.join()).toBe(restAt.map((at) => at <= stopped).join())
        expect(game).toMatchObject({ time: stopped, score, settled, colours, over })
        if (swap) game.play(encodeSwap(swap))
      }
    })
    fc.assert(property, { seed: 1, numRuns: 60 })
    expect([...seen]).toEqual(
      expect.arrayContaining([...PAIRS, 'reshuffle', 'newColour', 'timeUp', 'finale']),
    )
  })

  it('gives each bot the score that the rules do, for the same work', () => {
    const property = fc.property(anyGame(16), fc.constantFrom(...MEDALS), (deal, bot) => {
      const { score, work } = playByTheRules(deal, bot)
      expect(canBeQuick(deal)).toBe(true)
      expect(playForScore(deal, bot)).toEqual({ score, work })
    })
    fc.assert(property, { seed: 2, numRuns: 50 })
  })

  it('is not for a game with no end, with goals or with hooks of its own', () => {
    const goals = [{ kind: 'score', count: 100 }] as const
    const deals = [
      newDeal('blitz', 1, { seconds: null }),
      { ...newDeal('blitz', 1), goals },
      newDeal('duel', 1),
    ]
    expect(deals.map(canBeQuick)).toEqual([false, false, false])
  })
})
