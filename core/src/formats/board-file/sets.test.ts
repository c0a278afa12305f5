import fc from 'fast-check'
import { expect, test } from 'vitest'
import { boardFixture, boardsIn } from '../../testing/board-files.ts'
import { readBoardFile } from './read.ts'

test('two boards are two, and are refused where one is wanted', () => {
  const text = boardFixture('two-boards.txt').toString()
  expect(boardsIn(text)).toEqual(['112/212/233', '331/121/122'])
  expect(readBoardFile(text)).toEqual({ ok: false, error: { cause: 'several-boards', count: 2 } })
})

type Layout = (rows: string, number: number, size: string) => string
const LAYOUTS: Record<string, Layout> = {
  'empty lines': (rows) => `${rows}\n\n`,
  rules: (rows) => `${rows}\n=====\n`,
  comments: (rows, number) => `# ${number}\n${rows}\n`,
  titles: (rows, number) => `Board ${number}\n${rows}\n`,
  'titles that stand apart': (rows, number) => `Position ${number}:\n\n${rows}\n\n`,
  'titles in rules': (rows, number) => `--- ${number} ---\n${rows}\n`,
  numbers: (rows, number) => `${number}\n${rows}\n`,
  seeds: (rows, number) => `${number * 7919 + 100}\n${rows}\n\n`,
  sizes: (rows, _, size) => `${size}\n${rows}\n`,
  'titles and sizes': (rows, number, size) => `Test ${number}\n${size}\n${rows}\n\n`,
  'scores below': (rows, number) => `${rows}\nScore: ${number}\n\n`,
  'end marks': (rows) => `${rows}\nEND\n`,
  'page breaks': (rows) => `\f${rows}\n`,
  'an empty line after every row': (rows) => `${rows.replaceAll('\n', '\n\n')}\n\n\n`,
}

test.each(Object.entries(LAYOUTS))('a set parted by %s gives each board', (_, layout) => {
  const row = fc.string({ unit: fc.constantFrom('1', '2', '3'), minLength: 9, maxLength: 9 })
  const boards = fc.sample(fc.array(row, { minLength: 4, maxLength: 4 }), { seed: 1, numRuns: 120 })
  for (const [count, separator] of [
    [120, ' '],
    [2, ''],
    [3, ','],
  ] as const) {
    const set = boards.slice(0, count)
    const text = set
      .map((rows) => rows.map((cells) => cells.split('').join(separator)).join('\n'))
      .map((rows, index) => layout(rows, index + 1, '9 4 3'))
      .join('')
    expect(boardsIn(text)).toEqual(set.map((rows) => rows.join('/')))
  }
})

test.each([
  ['under their count', '2\n112\n122\n\n211\n221'],
  ['of letters, under words', 'Easy\nAAB\nABB\nHard\nBAA\nBBA'],
  ['in a spreadsheet', ',A,B,C\n1,1,1,2\n2,1,2,2\n,,,\n,A,B,C\n1,2,1,1\n2,2,2,1'],
  ['as arrays under titles', 'Board 1\n[[1,1,2],[1,2,2]]\nBoard 2\n[[2,1,1],[2,2,1]]'],
  ['as one array a line', '[1,1,2]\n[1,2,2]\n\n[2,1,1]\n[2,2,1]'],
  ['as NumPy prints them', '[[1 1 2]\n [1 2 2]]\n\n[[2 1 1]\n [2 2 1]]'],
])('boards %s', (_, text) => expect(boardsIn(text)).toEqual(['112/122', '211/221']))

test('a size line that looks like a row shows itself by coming again', () => {
  const board = '3 3 2\n1 1 2\n1 2 2\n2 1 1\n'
  expect(boardsIn(board + board)).toEqual(['112/122/211', '112/122/211'])
})

test('a top row with one tile is not a number that heads its board', () => {
  expect(boardsIn('3,,\n1,2,2\n1,1,2\n\n1,,\n2,1,1\n2,2,1')).toEqual(['3../122/112', '1../211/221'])
  expect(boardsIn('2,,\n1,2,2\n\n1,1,2\n2,2,1')).toEqual(['2../122', '112/221'])
  expect(boardsIn('1\n3,,\n1,2,2\n1,1,2\n2\n1,,\n2,1,1\n2,2,1')).toEqual([
    '3../122/112',
    '1../211/221',
  ])
})

test('a board that is too tall costs a set no board in silence', () => {
  expect(boardsIn(`11\n22\n\n${'12\n'.repeat(200)}\n21\n21`)).toEqual([
    'line 54: the board is taller than the limit of 50 rows',
  ])
})

test('a bad board fails alone, with its line in the file', () => {
  expect(boardsIn('112\n122\n\n21\n221\n221\n\nR--\nRBB')).toEqual([
    '112/122',
    'line 4: ragged rows: this one has 2 cells, not 3',
    '2../211',
  ])
})

test('an empty line inside one board does not part it', () => {
  expect(boardsIn('112\n\n122\n211')).toEqual(['112/122/211'])
  expect(boardsIn('3 3 7\n7;6;2\n\n6;6;4\n\n2;4;5')).toEqual(['762/664/245'])
  expect(boardsIn('3 4\n112\n122\n\n211\n221')).toEqual(['112/122/211/221'])
  expect(boardsIn('11222\n12222\n\n21112\n22112\n11122')).toEqual([
    '11222/12222/21112/22112/11122 joined',
  ])
})
