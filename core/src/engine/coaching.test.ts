import { describe, expect, it } from 'vitest'
import { boardFromRows } from '../board/rows.ts'
import { boardDeal, newDeal } from '../game/deal.ts'
import { Session } from '../game/session.ts'
import { Timeline } from '../game/timeline.ts'
import { oneWayIn } from '../rules/match/one-way.ts'
import { moveName, parseMove } from '../rules/move.ts'
import { played, positionDeal } from '../testing/games.ts'
import { playEagerly, wavesOf } from '../testing/play.ts'
import { isUpsetByRefill } from './aftermath.ts'
import { atRest } from './match/attempt.ts'
import { bestSwap, rankSwaps } from './match/ranking.ts'
import { judgeAttempt, momentOf, review } from './review.ts'
import { reasonsToTell } from './telling.ts'

/** Each position has the plain three that `PLAIN` makes, in its top row. */
const PLAIN = 'c6 d6'
function position(rows, options, mode = 'blitz') {
  const cols = rows[0].replaceAll(/[+!]/g, '').length
  const above = ['33.3', ...Array(5 - rows.length).fill('')].map((row) => row.padEnd(cols, '.'))
  return positionDeal(mode, [...above, ...rows], options)
}
const verdictOf = (deal, ...moves) => review(played(deal, moves)).verdicts[0]
const collapse = (...rows) => boardDeal(boardFromRows(rows))

const FOUR = ['..1...', '11.1..']

describe('why a swap is better', () => {
  it.each([
    ['makes a special', FOUR, { kind: 'makes', specials: ['line'] }, 'plain'],
    ['is a pair', ['1+2!'.padEnd(18, '.')], { kind: 'pair' }, 'plain'],
    [
      'sets off a special',
      ['1+1.1'.padEnd(17, '.')],
      { kind: 'fires', specials: ['line'] },
      'plain',
    ],
    ['takes more gems', ['221...', '112...'], { kind: 'more-gems', count: 6, instead: 3 }, 'plain'],
  ])('it %s', (_, rows, reason, sight) => {
    expect(verdictOf(position(rows), PLAIN).why).toMatchObject({ reasons: [reason], sight })
  })

  it('it pays only through a cascade', () => {
    const { why, best } = verdictOf(position(['122...', '.112..']), PLAIN)
    expect(moveName(best.move)).toBe('a1 a2')
    expect(why).toEqual({ reasons: [{ kind: 'cascade', count: 2, instead: 1 }], sight: 'cascade' })
  })

  it('it keeps a special, where the swap played scored and spent one', () => {
    const deal = positionDeal('blitz', ['3!3.3..', '......', '......', '......', ...FOUR])
    const verdict = verdictOf(deal, PLAIN)
    expect(verdict.played).toMatchObject({ points: 80, worth: 80, spent: ['bomb'] })
    expect(verdict.accuracy).toBeGreaterThan(0.5)
    expect(verdict.why.reasons).toContainEqual({ kind: 'keeps', specials: ['bomb'] })
  })
})

describe('a swap made during a chain', () => {
  it('is said to pay later, where it scores but adds no gem to the next wave', () => {
    const found = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((seed) => {
      const { session } = playEagerly(newDeal('blitz', seed, { seconds: 30, colours: 5 }), 300)
      return review(session.replay()).verdicts.filter(({ why }) => why)
    })
    const told = (kind) => found.filter(({ why }) => why.reasons[0]?.kind === kind)
    expect(told('no-match')).toEqual([])
    expect(told('pays-later').length).toBeGreaterThan(0)
    for (const verdict of told('pays-later')) expect(verdict.played.points).toBeGreaterThan(0)
  })
})

describe('the end that a swap is made from', () => {
  const landsOf = (rows, ...names) =>
    oneWayIn(new Session(position(rows)).state, names.map(parseMove))?.lands

  it('matters only for what goes where the moved gem lands', () => {
    expect(landsOf(FOUR, 'c1 c2')).toBeUndefined()
    expect(landsOf(['1+2!....'], 'a1 b1')).toBe('blast')
    expect(landsOf(['1+*....'], 'a1 b1')).toBeUndefined()
    expect(landsOf(['11*1..'], 'c1 d1')).toBe('special')
    expect(landsOf(['1+.2!...'], 'b1 c1')).toBeUndefined()
    expect(landsOf(['1+.2!...'], 'c1 b1', 'a1 b1')).toBe('blast')
  })

  it('is told where the swap played came from the other, and Try it names the slip', () => {
    const replay = played(position(['1+2!'.padEnd(18, '.')]), ['b1 a1'])
    const [verdict] = review(replay).verdicts
    const moment = momentOf(Timeline.of(replay), 0)
    expect(moveName(verdict.best.move)).toBe('a1 b1')
    expect(reasonsToTell(verdict, moment.state)).toMatchObject([
      { kind: 'more-gems', count: 44, instead: 40 },
      { kind: 'one-way', lands: 'blast', swap: verdict.best.move },
      { kind: 'other-end' },
    ])
    const tried = (name, judged = verdict) =>
      judgeAttempt({ ...moment, verdict: judged, move: parseMove(name) }).kind
    expect([tried('a1 b1'), tried('b1 a1')]).toEqual(['found', 'same'])
    expect(tried('b1 a1', review(played(replay.deal, [PLAIN])).verdicts[0])).toBe('reversed')
  })
})

describe('the new gems', () => {
  it('are said to get in a swap’s way where less comes of it than was in sight', () => {
    const upsets = Array.from({ length: 400 }, (_, seed) => {
      const { deal, state } = new Session(newDeal('blitz', seed, { colours: 4, seconds: null }))
      const { swap, points, made } = bestSwap(deal, state, 0)
      const timeline = Timeline.of(played(deal, [swap]))
      const waves = wavesOf(timeline.eventsBetween(0, timeline.replay.end))
      const fellShort =
        timeline.scoreAt(Infinity) < points ||
        waves.flatMap((wave) => wave.made).length < made.length
      return { fellShort, said: isUpsetByRefill({ deal, state, at: 0 }, [swap]) }
    })
    expect(upsets.filter(({ fellShort }) => fellShort).length).toBeGreaterThan(0)
    expect(upsets.filter(({ fellShort, said }) => fellShort && !said)).toEqual([])
    expect(upsets.filter(({ said }) => said).length).toBeLessThan(upsets.length / 5)
  })
})

describe('with a move limit', () => {
  const apart = ['1+.2+...']

  it('a set-up on the last move is worthless', () => {
    const last = verdictOf(position(apart, { moves: 1 }, 'gemmatch'), 'a1 b1')
    expect(last).toMatchObject({ played: { worth: 0 }, best: { sequel: [] }, grade: 'miss' })
    expect(
      verdictOf(position(apart, { moves: 2 }, 'gemmatch'), 'a1 b1').played.worth,
    ).toBeGreaterThan(0)
  })

  it('there is no pace, however long the player thinks', () => {
    const { pace, habits } = review(played(position(FOUR, { moves: 1 }), [PLAIN], 60_000))
    expect(pace).toBeUndefined()
    expect(habits.map(({ kind }) => kind)).toEqual(['make-specials'])
  })
})

describe('why a pick is better', () => {
  it.each([
    [['12211'], 'd1', { kind: 'strands', colour: 1 }, 'plain'],
    [['1112211134'], 'a1', { kind: 'saves-colour', colour: 1, count: 6, instead: 3 }, 'plain'],
  ])('%j, after %s', (rows, pick, reason, sight) => {
    const { why } = verdictOf(collapse(...rows), pick)
    expect([why.reasons[0], why.sight]).toEqual([reason, sight])
  })
})

describe('the habit to change', () => {
  /** The engine's own swaps, each made this long after the board is still. */
  function habitsAfter(wait) {
    const session = new Session(newDeal('blitz', 3, { seconds: 30 }))
    for (session.advance(wait); !session.state.over; session.advance(session.time + wait)) {
      const best = bestSwap(session.deal, session.state, session.time)
      if (best) session.play(best.swap)
      session.settle()
    }
    return review(session.replay()).habits.map(({ kind }) => kind)
  }

  it('is pace for a slow player, and swapping during chains for a quick one', () => {
    expect(habitsAfter(4000)).toEqual(['pace'])
    expect(habitsAfter(400)).toEqual(['chains'])
  })
})

describe('trying a move again', () => {
  function tryAt(replay, ...names) {
    const [move, sequel] = names.map((name) => (typeof name === 'string' ? parseMove(name) : name))
    const state = atRest(Timeline.of(replay).stateBefore(0))
    const [verdict] = review(replay).verdicts
    return judgeAttempt({ deal: replay.deal, state, at: replay.moves[0].at, verdict, move, sequel })
      .kind
  }

  it('any swap as good as the best is right', () => {
    const replay = played(position(['..2...', '22.2..', '......', ...FOUR]), [PLAIN])
    expect(['c1 c2', 'c4 c5'].map((name) => tryAt(replay, name))).toEqual(['found', 'best'])
    expect(tryAt(replay, 'c1 d1')).toBe('wrong')
    expect(tryAt(replay, 'd6 c6')).toBe('same')
  })

  it('a set-up is judged by its second swap', () => {
    const { deal, state } = new Session(newDeal('gemmatch', 11))
    const ranked = rankSwaps(deal, state, 0)
    const { swap, sequel } = ranked.findLast((rated) => rated.sequel)
    const replay = played(deal, [ranked.findLast((rated) => !rated.sequel).swap])
    expect(tryAt(replay, swap)).toBe('begun')
    expect(tryAt(replay, swap, sequel)).toBe('wrong')
    expect(tryAt(replay, ranked[0].swap, ranked[0].sequel)).toBe('found')
  })

  it('any pick that leads to as much is right', () => {
    const replay = played(collapse('11223315566'), ['a1'])
    expect(['c1', 'f1', 'h1', 'b1'].map((name) => tryAt(replay, name))).toEqual([
      'best',
      'best',
      'best',
      'same',
    ])
  })
})
