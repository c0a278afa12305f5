import { describe, expect, it } from 'vitest'
import { tileAt } from '../board/board.ts'
import { levelDeal } from '../formats/level-file/level-file.ts'
import { newDeal } from '../game/deal.ts'
import { Timeline } from '../game/timeline.ts'
import { journeyLevel } from '../journey/journey.ts'
import { cellsOf } from '../rules/move.ts'
import { autoplay, playEachSecond } from './autoplay.ts'
import { playClassic } from './bots/classic.ts'
import { botGame } from './bots/targets.ts'
import { playDuel } from './duel/ladder.ts'
import { engineOf } from './engines.ts'
import { keyMoments } from './key-moments.ts'
import { playLevel } from './level/bots.ts'
import { rankSwaps } from './match/ranking.ts'
import { review } from './review.ts'

const momentsOf = (replay) => keyMoments(review(replay).verdicts, Timeline.of(replay))
const blitz = (moves, seed = 4) => newDeal('blitz', seed, { seconds: null, moves })
const flawless = autoplay(blitz(20))

describe('among misses', () => {
  const { verdicts } = review(flawless)
  /** The flawless game, with these moves said to have missed so much. */
  function choose(misses) {
    const judged = verdicts.map((verdict, index) => {
      if (!misses[index]) return verdict
      const [loss, sight, kind = 'side-by-side', accuracy = 0.5] = misses[index]
      return { ...verdict, loss, accuracy, why: { sight, reasons: [{ kind }] } }
    })
    return keyMoments(judged, Timeline.of(flawless))
  }
  const indices = (misses) => choose(misses).map(({ index }) => index)

  it('one that is easy to spot comes before a larger hidden one, but not before a huge one', () => {
    expect(
      indices({
        1: [300, 'cascade', 'richer-cascade'],
        5: [100, 'plain'],
        9: [400, 'ahead', 'sets-up'],
        13: [3000, 'cascade', 'carries-on'],
      }),
    ).toEqual([13, 5, 1])
  })

  it('another lesson comes before the same one again', () => {
    expect(indices({ 1: [100, 'plain'], 5: [90, 'plain'], 9: [60, 'plain', 'pair'] })).toEqual([
      1, 9, 5,
    ])
  })

  it('the one that decided the game comes first, however small', () => {
    expect(indices({ 1: [5000, 'plain'], 9: [1, 'ahead', 'threw-away', 1] })[0]).toBe(9)
  })

  it('a hair’s breadth is none, and praise fills up', () => {
    const moments = choose({ 1: [100, 'plain'], 5: [2, 'plain', 'pair', 0.99] })
    expect(moments.map((each) => 'lesson' in each)).toEqual([true, false, false])
  })
})

it('a chance that is left standing is shown again only as a last resort, and never three times', () => {
  const counts = [1, 2, 3, 4].map((seed) => {
    const replay = playEachSecond(
      blitz(15, seed),
      ({ deal, state, time }) => rankSwaps(deal, state, time).at(-1)?.swap,
    )
    const { verdicts, misses } = review(replay)
    const timeline = Timeline.of(replay)
    const mostOften = (indices) => {
      const ids = indices.flatMap((index) =>
        cellsOf(verdicts[index].best.move).map(
          (cell) => tileAt(timeline.stateBefore(index).board, cell).id,
        ),
      )
      return Math.max(...ids.map((id) => ids.filter((each) => each === id).length))
    }
    const chosen = keyMoments(verdicts, timeline).map(({ index }) => index)
    expect(chosen).toHaveLength(3)
    expect(mostOften(chosen.slice(0, 2))).toBe(1)
    expect(mostOften(chosen)).toBeLessThan(3)
    return mostOften(misses)
  })
  expect(Math.max(...counts), 'among the costliest misses').toBeGreaterThan(1)
})

it('a flawless game is praised, its best move first', () => {
  const moments = momentsOf(flawless)
  const most = Math.max(...review(flawless).verdicts.map((each) => each.played.points))
  expect(moments.map((each) => 'feat' in each)).toEqual([true, true, true])
  expect(moments[0].verdict.played.points).toBe(most)
})

it('a game of no move has no moment, and a game of one has one', () => {
  const upTo = (count) => ({ ...flawless, moves: flawless.moves.slice(0, count) })
  expect([0, 1].map((count) => momentsOf(upTo(count)).length)).toEqual([0, 1])
})

it('hinted moves earn no praise, and come after the player’s own', () => {
  const all = flawless.moves.map((_, index) => index)
  const feats = (hinted) =>
    momentsOf({ ...flawless, hinted }).map(({ feat }) => feat.kind === 'hint')
  expect(feats(all)).toEqual([true, true, true])
  expect(feats(all.slice(1))).toEqual([false, true, true])
})

it('Classic begins with the move that needlessly ended it', () => {
  const { replay } = playClassic(newDeal('classic', 2), 'lowest')
  expect(momentsOf(replay)[0]).toMatchObject({
    index: replay.moves.length - 1,
    lesson: { kind: 'ends-game' },
  })
})

it('a level is told by its goals', () => {
  const deal = levelDeal(journeyLevel(11), 2)
  expect(momentsOf(playLevel(deal, 'random')).some(({ lesson }) => lesson?.kind === 'goal')).toBe(
    true,
  )
  const won = playEachSecond(deal, engineOf(deal).player(deal))
  const hinted = won.moves.map((_, index) => index).slice(0, -1)
  expect(momentsOf({ ...won, hinted })[0].feat).toEqual({ kind: 'won' })
})

it('Gem Match shows a missed set-up as one, and Collapse shows picks', () => {
  const { replay } = botGame(newDeal('gemmatch', 1, { seconds: 15 }), 'bronze')
  const hinted = review(replay).verdicts.flatMap(({ best }, index) =>
    best.sequel.length > 0 ? [] : index,
  )
  const [{ lesson, verdict }] = momentsOf({ ...replay, hinted })
  expect(lesson).toEqual({ kind: 'set-up', specials: verdict.best.made })
  const picks = momentsOf(botGame(newDeal('collapse', 3, { cols: 6, rows: 6 }), 'bronze').replay)
  expect(picks.map(({ verdict }) => verdict.best.move.kind)).toEqual(['pick', 'pick', 'pick'])
})

it('each of a duel’s two people is shown their own swaps', () => {
  const replay = playDuel(newDeal('duel', 7), [2, 3])
  const timeline = Timeline.of(replay)
  const movers = review(replay).sides.map(({ verdicts }) =>
    keyMoments(verdicts, timeline).map(({ index }) => timeline.stateBefore(index).duel.mover),
  )
  expect(movers).toEqual([
    [0, 0, 0],
    [1, 1, 1],
  ])
})
