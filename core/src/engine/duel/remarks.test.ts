import { describe, expect, test } from 'vitest'
import { newDeal } from '../../game/deal.ts'
import { Session } from '../../game/session.ts'
import { Timeline } from '../../game/timeline.ts'
import { duelOf, otherSide } from '../../rules/sides.ts'
import { playDuel } from './ladder.ts'
import { NOTABLE_POINTS, remarkOn } from './remarks.ts'

/** Every swap of some duels, with the game as it stood once that swap's chain was over. */
const swaps = [1, 2, 3, 4, 5, 6].flatMap((seed) => {
  const { deal, moves, end } = playDuel(newDeal('duel', seed), ['greedy', 'greedy'])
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

describe('a bot’s remark', () => {
  test('is on a notable swap, and on no other', () => {
    for (const { points, own } of swaps) expect(own !== null).toBe(points >= NOTABLE_POINTS)
    expect(remarkOn(Timeline.of(new Session(newDeal('duel', 1)).replay()), 0)).toBeNull()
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
