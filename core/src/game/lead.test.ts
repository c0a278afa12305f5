import { describe, expect, it } from 'vitest'
import { playDuel } from '../engine/duel/ladder.ts'
import { DUEL_SWAPS, leadOf, otherSide, sideAhead } from '../rules/sides.ts'
import { newDeal } from './deal.ts'
import { leadsOf, scoresBySwap, turningPoint, turnsOf } from './lead.ts'
import { Timeline } from './timeline.ts'

const duels = Array.from({ length: 12 }, (_, seed) =>
  playDuel(newDeal('duel', seed + 1), ['greedy', 'greedy']),
)
const finalOf = (replay) => scoresBySwap(Timeline.of(replay)).at(-1)
const withHeadStart = (replay, headStart) =>
  Timeline.of({ ...replay, deal: { ...replay.deal, headStart } })
const cutShort = (replay, swaps) =>
  Timeline.of({ ...replay, moves: replay.moves.slice(0, swaps), end: replay.moves[swaps].at })

describe('the story of a duel', () => {
  it('has a lead before the first swap and after each, and turns that add up to the scores', () => {
    const timeline = withHeadStart(duels[0], [0, 200])
    const [opener, other] = finalOf(duels[0])
    const leads = leadsOf(timeline, 1)
    expect([leads.length, leads[0], leads.at(-1)]).toEqual([
      DUEL_SWAPS + 1,
      200,
      other + 200 - opener,
    ])
    const turns = turnsOf(timeline)
    expect(turns.slice(0, 3)).toMatchObject([
      { side: 0, first: 0, last: 0 },
      { side: 1, first: 1, last: 2 },
      { side: 0, first: 3, last: 4 },
    ])
    const totalOf = (side) => turns.reduce((sum, t) => sum + (t.side === side ? t.points : 0), 0)
    expect([totalOf(0), totalOf(1)]).toEqual([opener, other])
  })

  it('turns on a turn of the winner, and says truly what that did to the lead', () => {
    for (const timeline of duels.map(Timeline.of)) {
      const { side, first, last, points, kind } = turningPoint(timeline)
      const leads = leadsOf(timeline, side)
      const [before, after] = [leads[first], leads[last + 1]]
      expect(leads.at(-1)).toBeGreaterThanOrEqual(0)
      expect(after - before).toBe(points)
      expect([before > 0, after > 0]).toEqual(
        { 'took-lead': [false, true], 'pulled-away': [true, true], 'caught-up': [false, false] }[
          kind
        ],
      )
    }
  })

  it('turns, in a draw, on a side that was behind', () => {
    for (const replay of duels) {
      const timeline = withHeadStart(replay, finalOf(replay).toReversed())
      const { side, first } = turningPoint(timeline)
      expect(leadsOf(timeline, side)[first]).toBeLessThan(0)
    }
  })

  it('has no turning point without a swap, or if the side that was ahead gave up', () => {
    expect(turningPoint(cutShort(duels[0], 0), 0)).toBeNull()
    const timeline = cutShort(duels[0], 10)
    const scores = scoresBySwap(timeline).at(-1)
    const ahead = sideAhead(scores)
    expect(leadOf(ahead, scores)).toBeGreaterThan(0)
    expect(turningPoint(timeline, ahead)).toBeNull()
    expect(turningPoint(timeline, otherSide(ahead)).side).toBe(ahead)
  })
})
