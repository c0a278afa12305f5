import { describe, expect, test } from 'vitest'
import { cell } from '../testing/play.ts'
import { findTile, getColumn, getRow, tileAt, withColumn, withRow, withTile } from './board.ts'
import { boardFromRows, boardToRows, tileMark } from './rows.ts'

const ROWS = ['1.3', '456']
const board = boardFromRows(ROWS)
const seven = { id: 99, colour: 7, special: null } as const

describe('a board', () => {
  test('has a1 at the bottom left, and blanks beyond its edges', () => {
    const marks = ['a1', 'c2', 'b2', 'a3', 'd1'].map((name) => tileMark(tileAt(board, cell(name))))
    expect(marks).toEqual(['4', '3', '.', '.', '.'])
  })

  test('reads a row from the left and a column from the bottom', () => {
    expect(getRow(board, 1).map(tileMark)).toEqual(['1', '.', '3'])
    expect(getColumn(board, 2).map(tileMark)).toEqual(['6', '3'])
  })

  test('replaces a cell, a row or a column in a copy', () => {
    expect(boardToRows(withTile(board, cell('b2'), seven))).toEqual(['173', '456'])
    expect(boardToRows(withRow(board, 0, [seven, null, seven]))).toEqual(['1.3', '7.7'])
    expect(boardToRows(withColumn(board, 2, [null, seven]))).toEqual(['1.7', '45.'])
    expect(boardToRows(board)).toEqual(ROWS)
  })

  test.each([
    ['a row above it', () => getRow(board, 2), 'outside a 3×2 board'],
    ['a column left of it', () => getColumn(board, -1), 'outside a 3×2 board'],
    ['half a cell', () => withTile(board, { col: 0.5, row: 0 }, seven), 'outside a 3×2 board'],
    ['a short row', () => withRow(board, 0, [seven]), 'has 3 cells, not 1'],
    ['a long column', () => withColumn(board, 0, [null, null, null]), 'has 2 cells, not 3'],
  ])('refuses %s', (_, act, message) => {
    expect(act).toThrow(message)
  })

  test('finds a tile by its id', () => {
    expect(findTile(withTile(board, cell('b2'), seven), 99)).toEqual(cell('b2'))
    expect(findTile(board, 99)).toBeNull()
  })
})

describe('rows of text', () => {
  test('hold specials, with or without spaces', () => {
    const specials = boardFromRows(['1+ 2! *'])
    expect(specials.tiles).toMatchObject([
      { colour: 1, special: 'line' },
      { colour: 2, special: 'bomb' },
      { colour: null, special: 'wild' },
    ])
    expect(boardToRows(specials)).toEqual(['1+2!*'])
  })

  test('must be tiles, in rows of one length', () => {
    expect(() => boardFromRows(['18'])).toThrow('"8" is not a tile')
    expect(() => boardFromRows(['12', '1'])).toThrow('rows differ in length')
  })
})
