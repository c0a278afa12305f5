import { expect, test } from 'vitest'
import { boardToRows } from '../../board/rows.ts'
import type { State } from '../../rules/mode.ts'
import type { Move } from '../../rules/move.ts'
import { duelOf } from '../../rules/sides.ts'
import { afterSwap, momentsOf, swapsIn } from '../../testing/duel-moments.ts'
import { decodeSwap } from '../look-ahead/codes.ts'
import { DuelAhead } from './duel-ahead.ts'
import { DuelSearch } from './search.ts'
import { viewOf } from './view.ts'

const PLAIN = { width: Infinity, trust: 1, spite: 1 }
const moments = [11, 12, 13].flatMap(momentsOf)

/** No gem comes but those in sight, which is all that the search knows of. */
const unsupplied = (state: State): State => Object.assign({}, state, { refill: false })

const bothEnds = (state: State): Move[] =>
  swapsIn(state).flatMap((swap) =>
    swap.kind === 'swap' ? [swap, { ...swap, from: swap.to, to: swap.from }] : [],
  )

/** What the side to move can add to its lead, by the rules, trying everything. */
function byTheRules(state: State, depth: number): number {
  const { mover } = duelOf(state)
  const worths = (depth === 0 ? [] : bothEnds(state)).map((swap) => {
    const next = afterSwap(state, swap).state
    const sign = duelOf(next).mover === mover ? 1 : -1
    return next.score - state.score + sign * byTheRules(next, depth - 1)
  })
  return worths.length === 0 ? 0 : Math.max(...worths)
}

test('the look-ahead has every outcome that the rules have, with the same points, board and sight', () => {
  const outcome = (points: number, { board, sight }: DuelAhead['seen']) =>
    JSON.stringify([points, boardToRows(board), sight])
  for (const state of moments.map(unsupplied)) {
    const game = new DuelAhead().load(viewOf(state))
    const real = (swap: Move) => {
      const next = afterSwap(state, swap).state
      return outcome(next.score - state.score, viewOf(next))
    }
    const swaps = game.swaps().toArray()
    const foreseen = swaps.map((swap) => {
      game.restore(0)
      return outcome(game.play(swap), game.seen)
    })
    expect(foreseen).toEqual(swaps.map(decodeSwap).map(real))
    expect(new Set(foreseen)).toEqual(new Set(bothEnds(state).map(real)))
  }
})

test('three swaps deep, the search finds what trying everything by the rules does', () => {
  const few = moments.filter((state) => swapsIn(state).length <= 7).slice(0, 4)
  expect(few).toHaveLength(4)
  for (const state of few.map(unsupplied)) {
    const best = new DuelSearch(viewOf(state), { ...PLAIN, depth: 3 }).best()
    expect(best?.worth).toBe(byTheRules(state, 3))
  }
})

test('cutting the search short changes nothing but its work', () => {
  let [quickWork, fullWork] = [0, 0]
  for (const view of moments.slice(0, 10).map(viewOf)) {
    const [quick, full] = [0, 1].map(() => new DuelSearch(view, { ...PLAIN, depth: 4 }))
    expect(quick!.best()).toEqual(full!.weighAll()[0])
    quickWork += quick!.work
    fullWork += full!.work
  }
  expect(quickWork).toBeLessThan(fullWork)
})

test('a limit on its work holds on a board full of specials', () => {
  const view = viewOf(moments[1]!)
  const tiles = view.board.tiles.map((tile, index) =>
    tile && index % 5 === 0 ? { ...tile, special: 'bomb' as const } : tile,
  )
  const crowded = { ...view, board: { ...view.board, tiles } }
  const swaps = new DuelSearch(crowded, { ...PLAIN, depth: 1 }).weighAll().map(({ move }) => move)
  const search = new DuelSearch(crowded, { ...PLAIN, depth: 8 })
  search.bestWithin(2000, swaps)
  expect(search.work).toBeGreaterThanOrEqual(2000)
  expect(search.work).toBeLessThan(2500)
})
