import fc from 'fast-check'
import { expect, test } from 'vitest'
import { tileAt } from '../../board/board.ts'
import { cellName, indexOf } from '../../board/cell.ts'
import { boardFromRows } from '../../board/rows.ts'
import { findRuns, runsOf } from './runs.ts'
import { allSwaps, hasMatchingSwap, isMatching, swapTiles } from './swaps.ts'

test.each([
  ['two in a row', ['1121'], []],
  ['a diagonal', ['123', '312', '231'], []],
  ['blanks', ['...'], []],
  ['a wild that was not just swapped', ['1*11'], []],
  ['a column and the foot of the next', ['12', '13', '21'], []],
  ['three at the edge', ['2111'], ['b1 c1 d1']],
  ['specials of one colour', ['1 1+ 1!'], ['a1 b1 c1']],
  ['two runs end to end', ['1112222'], ['a1 b1 c1', 'd1 e1 f1 g1']],
  ['an L', ['123', '132', '111'], ['a1 b1 c1', 'a1 a2 a3']],
])('the runs in %s', (_, rows, expected) => {
  expect(runsOf(boardFromRows(rows)).map((run) => run.map(cellName).join(' '))).toEqual(expected)
})

test('a swap may match only with diagonals, or not at all', () => {
  expect(hasMatchingSwap(boardFromRows(['31456', '25114', '34523']), false)).toBe(true)
  const far = boardFromRows(['13456', '25114', '34523'])
  expect([hasMatchingSwap(far, false), hasMatchingSwap(far, true)]).toEqual([false, true])
  expect(hasMatchingSwap(boardFromRows(['123', '456', '712']), true)).toBe(false)
})

test('a swap is called matching exactly when the next wave would clear one of its tiles', () => {
  const row = fc.array(fc.constantFrom('1', '1', '2', '2', '3', '1+', '*', '.'), {
    minLength: 5,
    maxLength: 5,
  })
  fc.assert(
    fc.property(fc.array(row, { minLength: 1, maxLength: 5 }), (rows) => {
      const board = boardFromRows(rows.map((marks) => marks.join('')))
      return [...allSwaps(board, true)].every((swap) => {
        const [a, b] = [tileAt(board, swap.from), tileAt(board, swap.to)]
        const swapped = [indexOf(board, swap.from), indexOf(board, swap.to)]
        const runs = findRuns(swapTiles(board, swap), swapped)
        const inRun = runs.some(({ indices }) => swapped.some((index) => indices.includes(index)))
        return isMatching(board, swap) === Boolean(a && b && (inRun || (a.special && b.special)))
      })
    }),
    { seed: 1, numRuns: 200 },
  )
})
