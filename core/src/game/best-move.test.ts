import fc from 'fast-check'
import { expect, test } from 'vitest'
import { MODE_IDS } from '../rules/modes/registry.ts'
import { anyDeal } from '../testing/deals.ts'
import { collapseOn, move, playEagerly, valueOf } from '../testing/play.ts'
import { bestMove } from './best-move.ts'
import { Session } from './session.ts'
import { Timeline } from './timeline.ts'

test('picks made in one millisecond are told apart, and a game with no points has no best move', () => {
  const session = collapseOn(['1223334', '1223331'])
  valueOf(session.play(move('a1')))
  expect(bestMove(Timeline.of(session.replay()))).toBeNull()
  for (const name of ['c1', 'a1']) valueOf(session.play(move(name)))
  expect(bestMove(Timeline.of(session.replay()))).toMatchObject({ index: 1, points: 16 })
})

test.each(MODE_IDS)('in %s it is the move followed by most points, the finale left out', (id) => {
  const property = fc.property(anyDeal(id, 8), (any) => {
    const deal = { ...any, options: { ...any.options, seconds: any.options.seconds && 15 } }
    const replay = playEagerly(deal, 500, 60_000).session.replay()
    const session = new Session(deal)
    const gains = replay.moves.map(({ at, move: each }, index) => {
      session.advance(at)
      const played = valueOf(session.play(each))
      const events = [...played, ...session.advance(replay.moves[index + 1]?.at ?? replay.end)]
      const finale = events.findIndex(({ kind }) => kind === 'finale')
      return events
        .slice(0, finale < 0 ? undefined : finale)
        .reduce((sum, event) => sum + ('points' in event ? event.points : 0), 0)
    })
    const points = Math.max(0, ...gains)
    const best = bestMove(Timeline.of(replay))
    expect([best?.points ?? 0, best?.index]).toEqual([
      points,
      points ? gains.indexOf(points) : undefined,
    ])
  })
  fc.assert(property, { numRuns: 12, seed: 1 })
})
