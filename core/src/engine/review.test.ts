import { describe, expect, it } from 'vitest'
import { boardFromRows } from '../board/rows.ts'
import { readGameCode } from '../formats/game-code.ts'
import { boardDeal, newDeal } from '../game/deal.ts'
import { Session } from '../game/session.ts'
import { isMatching } from '../rules/match/swaps.ts'
import { moveName } from '../rules/move.ts'
import { played } from '../testing/games.ts'
import { autoplay, playEachSecond } from './autoplay.ts'
import { ENGINE_VERSION } from './engine.ts'
import { rankSwaps } from './match/ranking.ts'
import { mergeAnalyses, review } from './review.ts'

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
      expect(verdicts[0].played.worth).toBe(Math.round(worst.worth))
      luck.push(score - worst.points)
    }
    expect(Math.max(...luck)).toBeGreaterThan(100)
  })

  it('marks hinted moves, and leaves them out of the accuracy', () => {
    const replay = playEachSecond(deal, worstSwap)
    const { misses, verdicts } = review(replay)
    const hinted = review({ ...replay, hinted: misses })
    expect(misses.map((index) => hinted.verdicts[index])).toMatchObject(
      misses.map(() => ({ grade: 'hinted', loss: 0 })),
    )
    const own = verdicts.filter((_, index) => !misses.includes(index))
    const mean = own.reduce((sum, { accuracy }) => sum + accuracy, 0) / own.length
    expect(hinted.accuracy).toBe(Math.round(100 * mean))
    expect(review({ ...replay, hinted: [...verdicts.keys()] }).accuracy).toBeUndefined()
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
    expect(review(replay)).toEqual({
      engine: ENGINE_VERSION,
      score: 0,
      verdicts: [],
      misses: [],
      habits: [],
    })
  })

  describe('with a set-up', () => {
    const { deal, state } = new Session(newDeal('gemmatch', 11))
    const { swap, sequel } = rankSwaps(deal, state, 0).findLast((rated) => rated.sequel)

    it('does not punish its first half if the player completes it', () => {
      expect(isMatching(state.board, swap)).toBe(false)
      const [first, second] = review(played(deal, [swap, sequel])).verdicts
      expect(first).toMatchObject({ grade: 'set-up', loss: 0, accuracy: second.accuracy })
    })

    it('blames the move that left the best set-up undone, and not the swap that began it', () => {
      const { verdicts } = review(
        played(readGameCode('0400-000C-4260-01B3').value, ['b3 c2', 'e5 f5']),
      )
      expect(verdicts[0]).toMatchObject({ played: { sequel: [] }, grade: 'set-up', loss: 0 })
      expect(verdicts[1]).toMatchObject({ best: { sequel: [] }, grade: 'miss' })
    })

    it('gives no credit to swaps that undo each other', () => {
      const match = rankSwaps(deal, state, 0).find((rated) => !rated.sequel).swap
      const { verdicts } = review(played(deal, [swap, swap, match]))
      expect(verdicts.map(({ grade }) => grade).slice(0, 2)).toEqual(['miss', 'miss'])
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

  it('counts the points left on the board as lost', () => {
    expect(review(played(deal, ['c1']))).toMatchObject({
      score: 0,
      forfeited: 1001,
      accuracy: 50,
      habits: [{ kind: 'finish', points: 1001 }],
    })
  })

  it('does not blame the player for a hint that the engine later betters', () => {
    expect(review({ ...played(deal, ['a1', 'a1']), hinted: [0] })).toMatchObject({
      verdicts: [{ grade: 'hinted', loss: 0 }, { grade: 'best' }],
      misses: [],
      accuracy: 100,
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

describe('merging analyses', () => {
  const old = { accuracy: 79, par: 5 }
  const corrected = { accuracy: 40, engine: 2 }
  const merged = { accuracy: 40, par: 5, engine: 2, formerAccuracy: 79 }

  it('takes the newer engine’s word, whichever comes first, and remembers a higher accuracy', () => {
    expect(mergeAnalyses(old, corrected)).toEqual(merged)
    expect(mergeAnalyses(corrected, old)).toEqual(merged)
    expect(mergeAnalyses(merged, corrected)).toEqual(merged)
  })

  it('remembers a lower par, and no higher one', () => {
    const stronger = { par: 9, engine: 2 }
    const kept = { ...stronger, formerPar: 5 }
    expect(mergeAnalyses({ par: 5 }, stronger)).toEqual(kept)
    expect(mergeAnalyses(kept, { par: 12, engine: 3 })).toEqual({ ...kept, par: 12, engine: 3 })
    expect(mergeAnalyses({ par: 10 }, stronger)).toEqual(stronger)
  })

  it('remembers no lower accuracy', () => {
    expect(mergeAnalyses({ accuracy: 30 }, corrected)).toEqual(corrected)
  })
})
