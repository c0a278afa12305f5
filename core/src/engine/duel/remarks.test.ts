import { describe, expect, test } from 'vitest'
import { newDeal } from '../../game/deal.ts'
import { Session } from '../../game/session.ts'
import { Timeline } from '../../game/timeline.ts'
import type { DuelBot } from '../../game/versus.ts'
import { duelOf, otherSide } from '../../rules/sides.ts'
import { playDuel } from './ladder.ts'
import { NOTABLE, remarkOn } from './remarks.ts'

/** Every swap of some duels, with the game as it stood once that swap's chain was over. */
const swapsOf = (bot: DuelBot) =>
  [1, 2, 3, 4, 5, 6].flatMap((seed) => {
    const { deal, moves, end } = playDuel(newDeal('duel', seed), [bot, bot])
    return moves.map((_, index) => {
      const made = moves.slice(0, index + 1)
      const timeline = Timeline.of({ deal, moves: made, end: moves[index + 1]?.at ?? end })
      const before = timeline.stateBefore(index)
      const { mover } = duelOf(before)
      return {
        points: timeline.stateBefore(index + 1).score - before.score,
        opensTurn: index > 0 && duelOf(timeline.stateBefore(index - 1)).mover !== mover,
        own: remarkOn(timeline, mover),
        other: remarkOn(timeline, otherSide(mover)),
      }
    })
  })

const swaps = swapsOf('greedy')

describe('a bot’s remark', () => {
  test('is on a notable swap, and on no other', () => {
    expect(swaps.filter(({ points, own }) => !own && points >= NOTABLE.most)).toEqual([])
    expect(swaps.filter(({ points, own }) => own && points < NOTABLE.least)).toEqual([])
    expect(remarkOn(Timeline.of(new Session(newDeal('duel', 1)).replay()), 0)).toBeNull()
  })

  test('asks less of beginners', () => {
    const shareHeard = (all: typeof swaps) => {
      const fair = all.filter(({ points }) => points >= 120 && points < 200)
      return fair.filter(({ own }) => own).length / fair.length
    }
    expect(shareHeard(swapsOf(1))).toBeGreaterThan(0.75)
    expect(shareHeard(swaps)).toBeLessThan(0.25)
  })

  test('gives the credit and the blame to the right sides', () => {
    expect(new Set(swaps.map(({ own, other }) => `${own} ${other}`))).toEqual(
      new Set(['null null', 'goodMove yourGoodMove', 'yourBlunder blunder']),
    )
  })

  test('never blames the other side for what a turn’s first swap set up', () => {
    const second = swaps.filter(({ opensTurn, own }) => !opensTurn && own)
    expect(new Set(second.map(({ own }) => own))).toEqual(new Set(['goodMove']))
  })
})
