import { expect, test } from 'vitest'
import { cell } from '../testing/play.ts'
import { type Cell, cellName } from './cell.ts'
import { allGroups, groupAt, groupPoints, hasGroup, likeNeighbours, neighbours } from './groups.ts'
import { boardFromRows } from './rows.ts'

const board = boardFromRows(['1..2', '1131', '2133'])
const names = (cells: readonly Cell[]) => cells.map(cellName).toSorted().join(' ')

test.each([
  ['a1', 'a2 b1'],
  ['d3', 'c3 d2'],
  ['b1', 'a1 b2 c1'],
  ['b2', 'a2 b1 b3 c2'],
])('the neighbours of %s are %s', (name, expected) => {
  expect(names(neighbours(board, cell(name)))).toBe(expected)
})

test.each([
  ['b2', 'a2 b1', 'a2 a3 b1 b2'],
  ['d1', 'c1', 'c1 c2 d1'],
  ['d2', '', 'd2'],
  ['b3', '', ''],
  ['e1', '', ''],
])('%s has the like neighbours "%s" and the group "%s"', (name, like, group) => {
  expect(names(likeNeighbours(board, cell(name)))).toBe(like)
  expect(names(groupAt(board, cell(name)))).toBe(group)
})

test('each group of two or more is listed once', () => {
  expect(allGroups(board).map(names)).toEqual(['a2 a3 b1 b2', 'c1 c2 d1'])
})

test('a group of n scores (n − 2)²', () => {
  expect([0, 1, 2, 3, 4, 12].map(groupPoints)).toEqual([0, 0, 0, 1, 4, 100])
})

test.each([
  ['side by side', ['23', '11'], true],
  ['one above the other', ['21', '31'], true],
  ['on a diagonal', ['12', '21'], false],
  ['at the top of a column and the foot of the next', ['13', '21'], false],
  ['that are blanks', ['..', '12'], false],
])('like tiles %s: a move is left: %j %s', (_, rows, expected) => {
  expect(hasGroup(boardFromRows(rows))).toBe(expected)
})
