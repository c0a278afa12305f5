import { expect, test } from 'vitest'
import { cellName } from './cell.ts'
import {
  type Shift,
  closeColumns,
  compact,
  compactColumn,
  compactedColumn,
  fall,
} from './gravity.ts'
import { boardFromRows, boardToRows, tileMark } from './rows.ts'

const ROWS = ['14', '..', '25', '.3']
const board = boardFromRows(ROWS)
const journeys = (shifts: readonly Shift[]) =>
  shifts.map(({ tile, from, to }) => `${tile.colour}: ${cellName(from)} ${cellName(to)}`)

test('a compacted view of a column changes nothing', () => {
  expect(compactedColumn(board, 0).map(tileMark)).toEqual(['2', '1', '.', '.'])
  expect(boardToRows(board)).toEqual(ROWS)
})

test('compacting one column leaves the others', () => {
  expect(boardToRows(compactColumn(board, 0))).toEqual(['.4', '..', '15', '23'])
})

test('tiles fall in order, and only those that move are reported', () => {
  expect(boardToRows(compact(board))).toEqual(['..', '.4', '15', '23'])
  expect(journeys(fall(board).shifts)).toEqual(['2: a2 a1', '1: a4 a2', '4: b4 b3'])
})

test('empty columns close to the left', () => {
  const closed = closeColumns(boardFromRows(['....4', '1.2.3']))
  expect(boardToRows(closed.board)).toEqual(['..4..', '123..'])
  expect(journeys(closed.shifts)).toEqual(['2: c1 b1', '3: e1 c1', '4: e2 c2'])
  expect(closeColumns(closed.board).shifts).toEqual([])
})
