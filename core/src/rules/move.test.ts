import { expect, test } from 'vitest'
import { cellName, parseCell } from '../board/cell.ts'
import { moveName, parseMove } from './move.ts'

test.each([
  ['a1', 0, 0],
  ['z9', 25, 8],
  ['aa1', 26, 0],
  ['ad30', 29, 29],
])('%s names column %i, row %i', (name, col, row) => {
  expect(cellName({ col, row })).toBe(name)
  expect(parseCell(name)).toEqual({ col, row })
})

test.each([
  [' C4 ', 'c4'],
  ['c, 4', 'c4'],
  ['c4 d5', 'c4 d5'],
  ['C4-D5', 'c4 d5'],
  ['c4d5', 'c4 d5'],
  ['c 4 -> d 5', 'c4 d5'],
  ['aa10,ab10', 'aa10 ab10'],
])('"%s" is read as the move %s', (text, name) => {
  const move = parseMove(text)
  expect(move && moveName(move)).toBe(name)
})

test.each(['', 'c', '4', '4c', 'c4 d', 'c4 d5 e6', 'c4 5', 'é4'])('"%s" is no move', (text) => {
  expect(parseMove(text)).toBeNull()
})
