import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { Rng } from '../base/rng.ts'
import { MODES, MODE_IDS } from '../rules/modes/registry.ts'
import { newDeal } from './deal.ts'
import { Session } from './session.ts'
import { Timeline } from './timeline.ts'

/** Plays at random, and notes what the live game showed on the way. */
function record(deal, moves, longestGap = 900) {
  const session = new Session(deal)
  const rng = new Rng(deal.seed)
  const events = []
  const before = []
  const frames = []
  while (session.moveCount < moves && !session.state.over) {
    events.push(...session.advance(session.time + 1 + rng.below(longestGap)))
    const legal = session.moves()
    if (legal.length > 0) {
      before.push(session.state)
      events.push(...session.play(rng.pick(legal)).value)
    }
    frames.push({ time: session.time, state: session.state })
  }
  return { replay: session.replay(), events, before, frames }
}

describe('a timeline', () => {
  it('shows at any time what the live game showed', () => {
    fc.assert(
      fc.property(fc.constantFrom(...MODE_IDS), fc.nat(), fc.nat(9000), (mode, seed, cut) => {
        const side = Math.max(6, MODES[mode].limits.cols.min)
        const { replay, events, before, frames } = record(
          newDeal(mode, seed, { cols: side, rows: side }),
          20,
        )
        const timeline = Timeline.of(replay)
        for (const { time, state } of frames) {
          expect(timeline.stateAt(time)).toEqual(state)
          expect(timeline.scoreAt(time)).toBe(state.score)
        }
        expect(before.map((_, index) => timeline.stateBefore(index))).toEqual(before)
        const told = [...timeline.eventsBetween(-1, cut), ...timeline.eventsBetween(cut, Infinity)]
        expect(told).toEqual(events)
      }),
      { seed: 2, numRuns: 15 },
    )
  })

  it('finds the moves between the checkpoints of a long game', () => {
    const deal = newDeal('gemmatch', 1, { cols: 5, rows: 5, seconds: null })
    const { replay, before } = record(deal, 8100, 400)
    const timeline = Timeline.of(replay)
    for (const index of [0, 1, 2, 3, 4000, 4001, 8099])
      expect(timeline.stateBefore(index)).toEqual(before[index])
  })

  it('tells moves made in the same millisecond apart', () => {
    const session = new Session(newDeal('collapse', 1))
    const states = [0, 1, 2].map(() => {
      const { state } = session
      session.play(session.moves()[0])
      return state
    })
    const timeline = Timeline.of(session.replay())
    expect([0, 1, 2, 3].map((index) => timeline.stateBefore(index))).toEqual([
      ...states,
      session.state,
    ])
  })

  it('counts the board as still until a move, and again from the end of its chain to time up', () => {
    const session = new Session(newDeal('blitz', 1, { seconds: 15 }))
    session.advance(2000)
    session.play(session.moves()[0])
    session.settle()
    const settledAt = session.time
    session.advance(60_000)
    expect(Timeline.of(session.replay()).lulls).toEqual([
      { from: 0, to: 2000 },
      { from: settledAt, to: 15_000 },
    ])
  })
})
