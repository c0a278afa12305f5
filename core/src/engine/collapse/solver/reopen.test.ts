import fc from 'fast-check'
import { expect, test } from 'vitest'
import { makeBoard } from '../../../board/board.ts'
import { boardFromRows } from '../../../board/rows.ts'
import { pickGroup } from '../../../rules/collapse/pick.ts'
import { randomPosition } from '../../../testing/positions.ts'
import { Grid } from './grid.ts'
import { reopen, stepsOf } from './reopen.ts'
import { solveWithWork } from './search.ts'

/** The tiles that each move takes, by the ordinary rules. */
function takings({ board, closeColumns }, cells) {
  return cells.map((cell) => {
    const before = board.tiles.filter(Boolean).map(({ id }) => id)
    board = pickGroup(board, cell, closeColumns).value.board
    return before.filter((id) => !board.tiles.some((tile) => tile?.id === id)).toSorted()
  })
}

function reopened(position, cells, stretch) {
  const grid = new Grid(position, 0)
  const game = cells.map(({ col, row }) => grid.foot(col + 1) + row)
  const { moves, taken } = reopen(grid, stepsOf(grid, game), stretch)
  return { cells: moves.map((move) => grid.cellOf(move)), taken }
}

test('a move that is kept takes the tiles that it took in the game', () => {
  const side = fc.integer({ min: 2, max: 10 })
  const kind = fc.record({ cols: side, rows: side, colours: fc.integer({ min: 2, max: 4 }) })
  const stretch = fc.record({ first: side, last: side, from: fc.nat(8) })
  const gaps = fc.array(fc.nat(9), { maxLength: 2 })
  const cases = fc.record({ kind, seed: fc.nat(), closeColumns: fc.boolean(), gaps, stretch })
  const property = fc.property(cases, ({ kind, seed, closeColumns, gaps, stretch }) => {
    const { tiles } = randomPosition(kind, seed).board
    const board = makeBoard(kind, ({ col }, at) => (gaps.includes(col) ? null : tiles[at]))
    const position = { board, closeColumns }
    const { moves } = solveWithWork(position, 0)
    const { cells, taken } = reopened(position, moves, stretch)
    const kept = takings(position, cells)
    expect(takings(position, moves)).toEqual(expect.arrayContaining(kept))
    expect(cells.slice(0, stretch.from)).toEqual(moves.slice(0, stretch.from))
    expect(taken).toBe(kept.flat().length)
  })
  fc.assert(property, { seed: 1, numRuns: 300 })
})

test('later moves elsewhere are kept, wherever their columns then stand', () => {
  const position = { board: boardFromRows(['12344', '12355']), closeColumns: true }
  const first = { col: 0, row: 0 }
  const game = [first, first, first, first, first]
  const { cells } = reopened(position, game, { first: 2, last: 2, from: 0 })
  expect(cells.map(({ col }) => col)).toEqual([0, 1, 1, 1])
})

test('a move is left out if its group would now reach into the stretch', () => {
  const position = { board: boardFromRows(['2234', '1234', '1634', '1564']), closeColumns: false }
  const game = [0, 1, 3].map((col) => ({ col, row: 2 }))
  const { cells } = reopened(position, game, { first: 1, last: 1, from: 0 })
  expect(cells).toEqual([game[2]])
})
