import { stripVTControlCharacters } from 'node:util'
import { expect, test } from 'vitest'
import { boardFromRows, boardToRows } from 'gemfall-core/internal/board'
import { readBoardFile } from 'gemfall-core/internal/formats'
import { Session, newDeal } from 'gemfall-core/internal/game'
import { drawBoard, drawLegend, drawState, withNotes } from './board-view.ts'

const plain = (lines: string[]) => lines.map((line) => stripVTControlCharacters(line).trimEnd())

test('specials keep their columns, and the legend names those on the board', () => {
  const board = boardFromRows(['1+ 2 *', '3 4 5'])
  expect(plain(drawBoard(board, 80))).toEqual([
    '      a  b  c',
    '  2 │ 1+ 2  *',
    '  1 │ 3  4  5',
    '      a  b  c',
  ])
  expect(drawLegend(board).join()).toMatch(/\+ line.*\* wild/)
  expect(drawLegend(board).join()).not.toContain('bomb')
})

test('the gems to come stand over their columns, the next ones lowest', () => {
  const { state } = new Session({
    ...newDeal('duel', 1, { cols: 3, rows: 3, moves: 1 }),
    board: ['121', '314', '235'],
    sight: ['456', '', '2'],
    refill: false,
  })
  expect(plain(drawState(state, 80))).toEqual([
    '    ↓ 6',
    '    ↓ 5',
    'next↓ 4     2',
    ...plain(drawBoard(state.board, 80)),
  ])
})

test('notes stand beside the lowest rows, or nowhere if they do not fit', () => {
  const board = drawBoard(boardFromRows(['12', '34', '56']), 80)
  expect(plain(withNotes(board, ['one', 'three'], 21)).slice(1)).toEqual([
    '  3 │ 1  2',
    expect.stringMatching(/^ {2}2 │ 3 {2}4 +one$/),
    expect.stringMatching(/^ {2}1 │ 5 {2}6 +three$/),
    '      a  b',
  ])
  expect(withNotes(board, ['one', 'three'], 19)).toEqual(board)
})

test.each([
  [1, 80],
  [25, 80],
  [30, 80],
  [50, 105],
  [50, 200],
])('a board of %i columns fits a terminal of %i, and reads back as itself', (cols, width) => {
  const rows = Array.from({ length: 12 }, (_, row) =>
    Array.from({ length: cols }, (_, col) => (row < col % 3 ? '.' : 1 + ((row * col) % 7))).join(
      '',
    ),
  )
  const lines = drawBoard(boardFromRows(rows), width)
  expect(Math.max(...plain(lines).map((line) => line.length))).toBeLessThanOrEqual(width)
  const read = readBoardFile(lines.join('\n'))
  expect(read.ok && boardToRows(read.value)).toEqual(rows)
})
