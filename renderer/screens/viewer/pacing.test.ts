import { describe, expect, it } from 'vitest'
import { Session, Timeline, checkReplay, newDeal } from 'gemfall-core/internal/game'
import { forWatching } from '../../play/rulesets/collapse/watching.ts'
import { Pacing, SHOWN_MS, withSwapsShown } from './pacing.ts'

function playedAt(deal, times) {
  const session = new Session(deal)
  for (const time of times) {
    session.advance(time)
    session.play(session.moves()[0])
  }
  session.settle()
  return session.replay()
}

describe('watching', () => {
  it('does not wait with an untimed player who went away', () => {
    const times = [500, 3_600_000, 7_200_000]
    const pacing = new Pacing(Timeline.of(playedAt(newDeal('blitz', 1, { seconds: null }), times)))
    const watched = times.map((time) => pacing.toWatch(time))
    expect(watched[0]).toBe(500)
    expect(watched[2]).toBeLessThan(10_000)
    expect(watched.map((time) => pacing.toGame(time))).toEqual(times)
    expect(pacing.toWatch(1_000_000)).toBeLessThan(watched[1])
  })

  it('keeps every second of a timed game', () => {
    const pacing = new Pacing(Timeline.of(playedAt(newDeal('blitz', 1), [500, 40_000])))
    expect(pacing.toWatch(40_000)).toBe(40_000)
  })

  it('gives each Collapse move time to be seen, and no more', () => {
    const replay = playedAt(newDeal('collapse', 1), [0, 0, 1000, 500_000])
    expect(forWatching(replay).moves.map(({ at }) => at)).toEqual([900, 1800, 2800, 4200])
    expect(checkReplay(forWatching(replay))).toEqual(checkReplay(replay))
  })
})

it('a duel is watched with time to show each swap, and ends as it did, even in mid chain', () => {
  const session = new Session(newDeal('duel', 1))
  while (!session.state.over) {
    session.play(session.moves()[0])
    const stopped = session.replay()
    session.settle()
    if (session.moveCount % 13 !== 0) continue
    for (const replay of [stopped, session.replay()]) {
      const watched = Timeline.of(withSwapsShown(replay))
      const last = (timeline) => timeline.stateAt(Infinity)
      const { duel, board, over } = last(Timeline.of(replay))
      expect(last(watched)).toMatchObject({ duel, board, over })
      const pacing = new Pacing(watched)
      for (const { at } of watched.replay.moves) {
        expect(watched.stateAt(at - SHOWN_MS).settled).toBe(true)
        expect(pacing.toWatch(at) - pacing.toWatch(at - SHOWN_MS)).toBe(SHOWN_MS)
      }
    }
  }
})
