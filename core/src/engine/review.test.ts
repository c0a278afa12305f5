import { describe, expect, it } from 'vitest'
import { boardFromRows } from '../board/rows.ts'
import { boardDeal, newDeal } from '../game/deal.ts'
import { Session } from '../game/session.ts'
import { isMatching } from '../rules/match/swaps.ts'
import { moveName, parseMove } from '../rules/move.ts'
import { autoplay, playEachSecond } from './autoplay.ts'
import { rankSwaps } from './match/ranking.ts'
import { review } from './review.ts'

function played(deal, moves) {
  const session = new Session(deal)
  for (const move of moves) {
    session.advance(session.time + 1000)
    expect(session.play(typeof move === 'string' ? parseMove(move) : move).ok).toBe(true)
  }
  session.settle()
  return session.replay()
}

const worstSwap = ({ deal, state, time }) => rankSwaps(deal, state, time).at(-1)?.swap

describe('reviewing a match game', () => {
  const deal = newDeal('blitz', 11, { seconds: 15 })

  it.each(['gemmatch', 'blitz'])("finds nothing to fault in the engine's own %s", (mode) => {
    expect(review(autoplay(newDeal(mode, 11, { seconds: 15 })))).toMatchObject({
      accuracy: 100,
      misses: [],
    })
  })

  it('names the three costliest misses, worst first, the same each time', () => {
    const replay = playEachSecond(deal, worstSwap)
    const { verdicts, misses, accuracy } = review(replay)
    const losses = verdicts.map(({ loss }) => loss)
    expect(misses.map((index) => losses[index])).toEqual(
      losses.toSorted((a, b) => b - a).slice(0, 3),
    )
    expect(verdicts.map(({ best, played }) => best.worth - played.worth)).toEqual(losses)
    expect(accuracy).toBeLessThan(70)
    expect(review(replay)).toEqual(review(replay))
  })

  it('gives no credit for a lucky refill', () => {
    const luck = []
    for (let seed = 0; seed < 20; seed++) {
      const session = new Session(newDeal('blitz', seed, { colours: 4 }))
      const worst = rankSwaps(session.deal, session.state, 0).at(-1)
      const { score, verdicts } = review(played(session.deal, [worst.swap]))
      expect(verdicts[0].played.worth).toBe(Math.max(0, Math.round(worst.worth)))
      luck.push(score - worst.points)
    }
    expect(Math.max(...luck)).toBeGreaterThan(100)
  })

  it('measures pace against the clock', () => {
    const session = new Session(deal)
    session.advance(3000)
    session.play(session.moves()[0])
    session.settle()
    const busy = session.time - 3000
    session.advance(60_000)
    expect(review(session.replay()).pace).toEqual({
      movesPerMinute: 4,
      waiting: 15_000 - busy,
      clock: 15_000,
    })
  })

  it('has no accuracy for a game with no moves, and no pace for an untimed one', () => {
    const replay = { deal: newDeal('blitz', 1, { seconds: null }), moves: [], end: 500 }
    expect(review(replay)).toEqual({ engine: 1, score: 0, verdicts: [], misses: [] })
  })

  describe('with a set-up', () => {
    const { deal, state } = new Session(newDeal('gemmatch', 11))
    const { swap, sequel } = rankSwaps(deal, state, 0).findLast((rated) => rated.sequel)

    it('does not punish its first half if the player completes it', () => {
      expect(isMatching(state.board, swap)).toBe(false)
      const [first, second] = review(played(deal, [swap, sequel])).verdicts
      expect(first).toMatchObject({ grade: 'set-up', loss: 0, accuracy: second.accuracy })
    })

    it('counts it as a loss if the player does not', () => {
      expect(review(played(deal, [swap])).verdicts[0].loss).toBeGreaterThan(0)
    })
  })
})

describe('reviewing Collapse', () => {
  // Taking the twos first joins the four ones.
  const deal = boardDeal(boardFromRows(['11221']))
  const joined = boardDeal(boardFromRows(['112211']))

  it('finds the move that lost the empty board, and proves the better one', () => {
    const { verdicts, ...rest } = review(played(deal, ['a1', 'a1']))
    expect(rest).toMatchObject({
      score: 0,
      par: 1001,
      misses: [0],
      clearing: { kind: 'lost', move: 0 },
    })
    expect(verdicts[0]).toMatchObject({ loss: 1001, grade: 'miss', exact: true })
    expect(['c1', 'd1']).toContain(moveName(verdicts[0].best.move))
    expect(verdicts[1]).toMatchObject({ loss: 0, grade: 'best' })
    const { move, sequel } = verdicts[0].best
    expect(review(played(deal, [move, ...sequel])).score).toBe(1001)
  })

  it('gives a perfect game full marks', () => {
    expect(review(played(joined, ['d1', 'a1']))).toMatchObject({
      score: 1004,
      accuracy: 100,
      misses: [],
      clearing: { kind: 'cleared' },
    })
  })

  it('tells a game left early from a board that could never be cleared', () => {
    expect(review(played(deal, ['c1'])).clearing).toEqual({ kind: 'still-open' })
    expect(review(played(boardDeal(boardFromRows(['112'])), ['a1'])).clearing).toEqual({
      kind: 'never',
    })
  })

  it('accounts for every point between the best game found and the score', () => {
    const progress = []
    const replay = playEachSecond(
      newDeal('collapse', 2, { cols: 6, rows: 5, colours: 3 }),
      (session) => session.moves()[0],
    )
    const { verdicts, score, par } = review(replay, (done) => progress.push(done))
    const lost = verdicts.reduce((sum, { loss }) => sum + loss, 0)
    expect(lost).toBeGreaterThan(0)
    expect(score + lost).toBe(verdicts[0].best.worth)
    expect(score + lost).toBeGreaterThanOrEqual(par)
    expect(progress.length).toBeGreaterThanOrEqual(replay.moves.length)
    expect(progress).toEqual(progress.toSorted((a, b) => a - b))
  })
})
