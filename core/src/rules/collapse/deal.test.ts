import fc from 'fast-check'
import { expect, test } from 'vitest'
import { type Board, COLOURS, countTiles } from '../../board/board.ts'
import { allGroups, hasGroup } from '../../board/groups.ts'
import { anyDeal } from '../../testing/deals.ts'
import { valueOf } from '../../testing/play.ts'
import { collapse } from '../modes/collapse.ts'
import type { Options } from '../options.ts'
import { dealCollapse } from './deal.ts'
import { scoreCollapse } from './pick.ts'

function expectSound(options: Options, seed: number): void {
  const { board, way } = dealCollapse(options, seed)
  expect(countTiles(board)).toBe(options.cols * options.rows)
  const colours = new Set(board.tiles.map((tile) => tile?.colour))
  expect(colours).toEqual(new Set(COLOURS.slice(0, options.colours)))
  expect(hasGroup(board)).toBe(true)
  const left = way && valueOf(scoreCollapse(board, way, options.closeColumns)).left
  expect(left).toBe(options.clearable ? 0 : null)
}

test('any deal is full, with every colour and a move; a clearable one has a way to empty it', () => {
  fc.assert(
    fc.property(anyDeal('collapse'), ({ options, seed }) => expectSound(options, seed)),
    { seed: 1, numRuns: 80 },
  )
})

test.each([
  [4, 4],
  [30, 4],
  [4, 30],
  [30, 30],
])('%i×%i is clearable in 2 to 7 colours, whether columns close or not', (cols, rows) => {
  for (const colours of COLOURS.slice(1)) {
    for (const closeColumns of [true, false]) {
      expectSound({ ...collapse.defaults, cols, rows, colours, closeColumns }, colours)
    }
  }
})

/** What would show in a striped, blocky or lopsided board, summed over deals. */
function looks(options: Options, deals: number): number[] {
  const sums = [0, 0, 0, 0]
  for (let seed = 0; seed < deals; seed++) {
    const { board } = dealCollapse(options, seed)
    const groups = allGroups(board).length
    const ones = board.tiles.filter((tile) => tile?.colour === 1).length
    const figures = [likePairs(board, board.rows), likePairs(board, 1), groups, ones]
    for (const [place, figure] of figures.entries()) sums[place] = (sums[place] ?? 0) + figure
  }
  return sums
}

function likePairs({ tiles, rows }: Board, stride: number): number {
  return tiles.filter(
    (tile, index) =>
      tile?.colour === tiles[index + stride]?.colour && (stride > 1 || (index + 1) % rows > 0),
  ).length
}

test.each([
  [8, 8, 3, 80],
  [12, 10, 4, 50],
  [15, 15, 5, 30],
  [20, 20, 2, 20],
  [20, 20, 7, 20],
])('a clearable %i×%i deal in %i colours looks like a random one', (cols, rows, colours, deals) => {
  const options = { ...collapse.defaults, cols, rows, colours }
  const random = looks({ ...options, clearable: false }, deals)
  for (const [place, figure] of looks(options, deals).entries()) {
    expect(Math.abs(figure / (random[place] ?? 0) - 1)).toBeLessThan(0.2)
  }
})
