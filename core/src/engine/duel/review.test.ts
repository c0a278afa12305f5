import { describe, expect, it } from 'vitest'
import { Rng } from '../../base/rng.ts'
import { reviewReplay } from '../../engine.ts'
import { newDeal } from '../../game/deal.ts'
import { Timeline } from '../../game/timeline.ts'
import { findMisses } from '../../puzzles/find-misses.ts'
import { DUEL_SWAPS, sideToMove } from '../../rules/sides.ts'
import { autoplay, playEachSecond } from '../autoplay.ts'
import { engineOf } from '../engines.ts'
import { judgeAttempt, momentOf, review } from '../review.ts'
import { playDuel } from './ladder.ts'

const deal = newDeal('duel', 7)
const greedy = playDuel(deal, ['greedy', 'greedy'])
const timeline = Timeline.of(greedy)
const sideOf = (index) => sideToMove(DUEL_SWAPS - index)
const againstBot = (side) => ({ side, against: { bot: 3 } })

describe('the hint in a duel', () => {
  it('is never blamed by the review', () => {
    const { sides } = review(autoplay(deal))
    expect(sides.map(({ accuracy, misses }) => [accuracy, misses])).toEqual([
      [100, []],
      [100, []],
    ])
  })

  it('does not depend on the gems that are out of sight', () => {
    const { state, at } = momentOf(timeline, 5)
    const hints = [1, 2, 3].map((seed) =>
      engineOf(deal).hint(deal, { ...state, rng: new Rng(seed).state }, at),
    )
    expect(hints[0]).not.toBeNull()
    expect(hints).toEqual(Array(3).fill(hints[0]))
  })
})

describe('the review of a duel', () => {
  const { sides } = review(greedy)

  it.each([0, 1])('against a bot is of side %i alone, if that is the player', (side) => {
    const found = review({ ...greedy, versus: againstBot(side) })
    expect(found).toEqual(sides[side])
    expect(found.score).toBe(timeline.stateAt(greedy.end).duel.scores[side])
    expect(found.misses.map(sideOf)).toEqual([side, side, side])
    expect(found.habits.every(({ example }) => sideOf(example) === side)).toBe(true)
    expect(found.verdicts.map(({ theirs = false }) => theirs)).toEqual(
      greedy.moves.map((_, index) => sideOf(index) !== side),
    )
  })

  it('between two people is for each, and first for its own player', () => {
    const found = review({ ...greedy, versus: { side: 1, against: { name: 'Ben' } } })
    expect(found).toEqual({ ...sides[1], sides })
  })

  it('gives a program the grade of every swap', () => {
    const { score, moves } = reviewReplay(greedy).value
    expect(score).toBe(sides[0].score)
    expect(moves.map(({ loss }) => loss)).toEqual(
      greedy.moves.map((_, index) => sides[sideOf(index)].verdicts[index].loss),
    )
  })

  it('leaves out a hinted swap', () => {
    const [worst] = sides[0].misses
    const found = review({ ...greedy, hinted: [worst] })
    expect(found.verdicts[worst]).toMatchObject({ grade: 'hinted', loss: 0 })
    expect(found.accuracy).toBeGreaterThan(sides[0].accuracy)
  })

  it('has no accuracy for one who gave up before their first swap, and tells no half-played reply', () => {
    const cut = (swaps) => ({
      ...greedy,
      moves: greedy.moves.slice(0, swaps),
      end: greedy.moves[swaps].at,
    })
    for (const swaps of [0, 1]) {
      const found = review({ ...cut(swaps), versus: { ...againstBot(1), gaveUp: 1 } })
      expect([found.accuracy, found.misses, found.score]).toEqual([undefined, [], 0])
    }
    expect(review(cut(2)).verdicts[0].taken).toBeUndefined()
    expect(review(cut(3)).verdicts[0].taken).toBe(timeline.stateBefore(3).duel.scores[1])
  })

  it('puts first a last swap that threw the duel away, however little it lost, and wants a try to win', () => {
    const last = DUEL_SWAPS - 1
    const { state, at } = momentOf(timeline, last)
    const swaps = []
    const poor = playEachSecond(deal, (session) => {
      if (!session.state.settled || session.state.over) return undefined
      if (session.moveCount < last) return greedy.moves[session.moveCount].move
      swaps.push(...session.moves())
      const pointsOf = (move) =>
        judgeAttempt({ deal, state, at, verdict: sides[1].verdicts[last], move }).choice.points
      return swaps.toSorted((a, b) => pointsOf(a) - pointsOf(b))[0]
    })
    const drawn = Timeline.of(poor).stateAt(poor.end).duel.scores.toReversed()
    const thrown = { ...poor, deal: { ...deal, headStart: drawn } }
    const { misses, verdicts } = review(thrown).sides[1]
    expect(misses[0]).toBe(last)
    expect(verdicts[last]).toMatchObject({ grade: 'miss', exact: true })
    expect(verdicts[last].why.reasons.at(-1)).toEqual({ kind: 'threw-away' })
    const verdict = verdicts[last]
    const moment = momentOf(Timeline.of(thrown), last)
    for (const move of swaps) {
      const tried = judgeAttempt({ ...moment, verdict, move })
      expect('loss' in tried).toBe(tried.choice.points <= verdict.played.points)
    }
  })

  it('makes no puzzles of its misses', () => {
    expect(findMisses(playDuel(deal, [1, 1]))).toEqual([])
  })
})
