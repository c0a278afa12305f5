import { describe, expect, test } from 'vitest'
import { newDeal } from '../../game/deal.ts'
import { advance } from '../../game/replay.ts'
import { Session } from '../../game/session.ts'
import { Timeline } from '../../game/timeline.ts'
import { countMatchingSwaps } from '../../rules/match/swaps.ts'
import { classic } from '../../rules/modes/classic.ts'
import { valueOf } from '../../testing/play.ts'
import { autoplay } from '../autoplay.ts'
import { playClassic } from '../bots/classic.ts'
import { FIRST_SCORES } from '../bots/default-targets.ts'
import { MEDALS, byMedal, doRise } from '../bots/medals.ts'
import { botGame, sampleScores } from '../bots/targets.ts'
import { hasTargets, readyTargets, sharedTargetsKey } from '../bots/terms.ts'
import { engineOf } from '../engines.ts'
import { review } from '../review.ts'

const SLOW = 120_000

/** By the rules, with no new gems. */
function inSight(state, move, at) {
  const begun = valueOf(classic.play({ ...state, refill: false }, move, at)).state
  const after = advance(classic, begun, at + 60_000).state
  return { leaves: countMatchingSwaps(after.board), points: after.score - state.score }
}

describe('the bots of Classic', () => {
  test(
    'still play as when the targets were set, and the targets rise',
    () => {
      const deal = newDeal('classic', 7)
      expect(doRise(readyTargets(deal))).toBe(true)
      expect(byMedal((bot) => sampleScores(deal, bot, { work: 0, most: 1 })[0])).toEqual(
        FIRST_SCORES[sharedTargetsKey(deal)],
      )
    },
    SLOW,
  )

  test(
    'play until no move is left, and diamond is the engine',
    () => {
      const deal = newDeal('classic', 5, { specials: false })
      const games = byMedal((bot) => botGame(deal, bot).replay)
      for (const bot of MEDALS)
        expect(Session.resume(games[bot]).state).toMatchObject({ over: true, swapsOpen: 0 })
      expect(autoplay(deal)).toEqual(games.diamond)
      expect(
        review(games.diamond)
          .verdicts.slice(0, -1)
          .filter(({ loss }) => loss > 0),
      ).toEqual([])
      expect([hasTargets(deal), readyTargets(deal)]).toEqual([true, null])
    },
    SLOW,
  )
})

describe('the review of a careless game', () => {
  const games = [1, 2, 3, 4, 5, 6].map((seed) => {
    const { replay } = playClassic(newDeal('classic', seed), 'lowest')
    const timeline = Timeline.of(replay)
    const found = review(replay)
    const turns = found.verdicts.map((verdict, index) => ({
      deal: replay.deal,
      state: timeline.stateBefore(index),
      at: replay.moves[index].at,
      verdict,
    }))
    return { replay, found, turns }
  })
  const lost = games.flatMap(({ turns }) => turns).filter(({ verdict }) => verdict.loss > 0)

  test(
    'puts first a move that ended the game when a safe one was there',
    () => {
      const needless = games.filter(({ turns }) => {
        const { state, at, verdict } = turns.at(-1)
        const isSafe = (move) => inSight(state, move, at).leaves > 0
        return !isSafe(verdict.played.move) && classic.moves(state, at).some(isSafe)
      })
      expect(needless.length).toBeGreaterThan(0)
      for (const { replay, found } of needless) {
        const last = replay.moves.length - 1
        expect(found.misses[0]).toBe(last)
        expect(found.verdicts[last]).toMatchObject({
          grade: 'miss',
          why: { reasons: [{ kind: 'leaves-moves', instead: 0 }, { kind: 'ends-game' }] },
        })
        expect(review({ ...replay, hinted: [last] }).misses).not.toContain(last)
      }
    },
    SLOW,
  )

  test('names the habit of keeping moves in hand', () => {
    for (const { found } of games) expect(found.habits[0].kind).toBe('keep-moves')
  })

  test('hints at the better move, whatever gems are to come', () => {
    for (const { deal, state, at, verdict } of lost.slice(0, 20)) {
      const hint = engineOf(deal).hint(deal, { ...state, rng: ~state.rng >>> 0 }, at)
      expect(hint).toEqual({ move: verdict.best.move })
    }
  })
})

test(
  'Zen has hints, and a game of the engine’s or a bot’s stops and can be reviewed',
  () => {
    const deal = newDeal('zen', 1)
    const session = new Session(deal)
    expect(session.play(engineOf(deal).hint(deal, session.state, 0).move).ok).toBe(true)
    for (const replay of [autoplay(deal), botGame(deal, 'bronze').replay]) {
      expect(replay.moves.length).toBeGreaterThan(20)
      expect(replay.moves.length).toBeLessThan(120)
      expect(review(replay).verdicts).toHaveLength(replay.moves.length)
    }
  },
  SLOW,
)
