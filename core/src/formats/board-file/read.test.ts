import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { boardToRows } from '../../board/rows.ts'
import { boardDeal, checkDeal } from '../../game/deal.ts'
import { describeBoardProblem } from './describe.ts'
import { MAX_BOARD_BYTES, readBoardFile } from './read.ts'

function read(text: string) {
  const board = readBoardFile(text)
  return board.ok ? boardToRows(board.value) : board.error
}

const CLEAN = ['.2..3', '12.13', '31422', '11432']
const cells = (row: string) => row.split('')
const lettered = (row: string) => row.replaceAll(/\d/g, (digit) => 'abcdefg'[+digit - 1]!)

const SYMBOLS: Record<string, (row: string) => string[]> = {
  digits: cells,
  'digits and -1': (row) => cells(row).map((cell) => (cell === '.' ? '-1' : cell)),
  'digits from 0': (row) => cells(row).map((cell) => (cell === '.' ? '-1' : String(+cell - 1))),
  'full-width digits': (row) => cells(row).map((cell) => '１２３４'[+cell - 1] ?? '．'),
  'small letters': (row) => cells(lettered(row)),
  capitals: (row) => cells(lettered(row).toUpperCase()),
  'mixed case': (row) => cells(lettered(row)).map((cell, i) => (i % 2 ? cell.toUpperCase() : cell)),
}
const ROWS: Record<string, (row: string[]) => string> = {
  nothing: (row) => row.join(''),
  spaces: (row) => row.join(' '),
  'aligned spaces': (row) => row.map((cell) => cell.padStart(3)).join(''),
  'no-break spaces': (row) => row.join('\u00a0'),
  tabs: (row) => row.join('\t'),
  commas: (row) => row.join(','),
  'commas and spaces': (row) => row.join(', '),
  semicolons: (row) => row.join(';'),
  'trailing separators': (row) => `${row.join(';')};`,
  'quoted cells': (row) => row.map((cell) => `"${cell}"`).join(','),
  'quoted rows': (row) => `"${row.join('')}"`,
  'empty cells': (row) => row.map((cell) => (/[.．]|-1/.test(cell) ? '' : cell)).join(','),
  'empty cells and tabs': (row) =>
    row.map((cell) => (/[.．]|-1/.test(cell) ? '' : cell)).join('\t'),
  'a margin of empty columns': (row) => `,${row.join(',')},,`,
  'a Markdown table': (row) => `| ${row.join(' | ')} |`,
}
const HEADINGS = {
  nothing: [],
  'a comment': ['# 1 2 3'],
  'a title': ['My best board, no. 7'],
  'a word as wide as the board': ['Board'],
  'a title in another script': ['宝石の盤面'],
  'an underlined title': ['Level 3', '======='],
  'a title in a spreadsheet': ['Monday puzzle,,,,', ',,,,'],
  'a separator hint': ['sep=;'],
  'a size line': ['5 4 4'],
  'rows before columns': ['4 5'],
  'a size with a cross': ['5x4'],
  'a size in a spreadsheet': ['5,4,4,,'],
  'a title and a size': ['Standard test set', '5 4 4'],
  'a size and a title': ['5 4 4', 'Standard test set'],
}
const FILES: Record<string, (lines: string[]) => string> = {
  LF: (lines) => `${lines.join('\n')}\n`,
  'no last line end': (lines) => lines.join('\n'),
  'BOM and CRLF': (lines) => `\ufeff${lines.join('\r\n')}\r\n`,
  CR: (lines) => lines.join('\r'),
  'blank lines': (lines) => `\n${lines.join('\n \n')}\n\n`,
  'empty spreadsheet rows': (lines) => `,,,,\n${lines.join('\n')}\n,,,,\n`,
  'comments after rows': (lines) => lines.map((line) => `${line} # note`).join('\n'),
}

describe('a board reads as the clean file does', () => {
  test.each(Object.entries(ROWS))('with cells parted by %s, in every other form', (_, writeRow) => {
    for (const symbols of Object.values(SYMBOLS)) {
      for (const heading of Object.values(HEADINGS)) {
        for (const writeFile of Object.values(FILES)) {
          const text = writeFile([...heading, ...CLEAN.map((row) => writeRow(symbols(row)))])
          expect(read(text), text).toEqual(CLEAN)
        }
      }
    }
  })

  const numbers = CLEAN.map((row) => SYMBOLS['digits from 0']!(row).map(Number))
  test.each([
    ['strings', JSON.stringify(CLEAN)],
    ['strings, indented', JSON.stringify(CLEAN, null, 2)],
    ['numbers', JSON.stringify(numbers)],
    ['numbers, indented', JSON.stringify(numbers, null, '\t')],
    ['letters', JSON.stringify(CLEAN.map((row) => cells(lettered(row))))],
    ['null for an empty cell', JSON.stringify(numbers).replaceAll('-1', 'null')],
    ['in a Markdown fence', ['```json', JSON.stringify(CLEAN), '```'].join('\n')],
    ['one array a line', numbers.map((row) => JSON.stringify(row)).join('\n')],
    ['a BOM, a comment and a title', `\ufeff# mine\r\nBoard 1\r\n${JSON.stringify(CLEAN)}`],
  ])('as a JSON array of rows: %s', (_, text) => expect(read(text)).toEqual(CLEAN))

  const printed = CLEAN.map((row, i) => ` ${4 - i} │ ${cells(row).join(' ')}`)
  test.each([
    ['whole', ['     a b c d e', ...printed]],
    ['without its letters', printed],
    ['without its bars', ['a b c d e', ...printed.map((row) => row.replace('│', ''))]],
    ['among other output', ['Score 12', '  a b c d e', ...printed, '  a b c d e', 'Move> c4']],
    ['in colour', printed.map((row) => row.replaceAll(/\d/g, '\u001b[1;38;5;203m$&\u001b[0m'))],
    ['from a spreadsheet', [',A,B,C,D,E', ...CLEAN.map((row, i) => [i + 1, ...cells(row)].join())]],
  ])('printed with row numbers: %s', (_, lines) => expect(read(lines.join('\n'))).toEqual(CLEAN))

  test('with numbers written as decimals', () => {
    expect(read('-1.0,2.0\n1.0,2.0')).toEqual(['.2', '12'])
    expect(read('-1.000e+00 2.000e+00\n1.000e+00 2E+00')).toEqual(['.2', '12'])
  })
})

describe('colours', () => {
  test.each([
    ['digits from 1 to 7 stay', '725', ['725']],
    ['0 is a colour', '001\n001', ['112', '112']],
    ['0, 8 and 9 take colours that are free', '01789', ['21734']],
    ['a to g are 1 to 7', 'gbe', ['725']],
    ['other letters go in alphabetical order', 'RGB\nYYR', ['321', '443']],
  ])('%s', (_, text, rows) => expect(read(text)).toEqual(rows))
})

describe('a top line that might be a heading', () => {
  test.each([
    ['is a row when its colours are new but usual', 'abc\nddd\nddd', ['123', '444', '444']],
    ['is a row when it spells the column letters', 'a b c\nb b a', ['123', '221']],
    ['is a row when it is not the size', '3 1 2\n1 1 2\n1 2 2', ['312', '112', '122']],
    ['is a row with empty cells', '3,3,\n3,1,1', ['33.', '311']],
    ['is a row on the smallest boards', '2 1\n2 1', ['21', '21']],
    ['is a size above packed rows', '3 2 3\n123\n321', ['123', '321']],
    ['is a size when it names no colour', '3 3 2\n1 1 2\n1 2 2\n2 1 1', ['112', '122', '211']],
    ['is a row under a size', '3 4\n3 3 3\n1 2 3\n1 2 3\n1 2 3', ['333', '123', '123', '123']],
    ['is a title when it is a word above digits', 'board\n12121', ['12121']],
  ])('%s', (_, text, rows) => expect(read(text)).toEqual(rows))

  test.each(['3 3 3\n1 2 3\n1 2 3\n1 2 3', 'BOARD\nABCAB\nCCBAA'])(
    'is refused when it reads as well either way: %j',
    (text) => expect(read(text)).toEqual({ cause: 'unclear-line', line: 1 }),
  )
})

describe('a bad file is refused with its line and cause', () => {
  test.each([
    ['', 'the file is empty'],
    ['\ufeff\n# nothing\n', 'the file is empty'],
    ['..\n..', 'the file is empty'],
    ['[]', 'the file is empty'],
    ['123\n\n12\n123', 'line 3: ragged rows: this one has 2 cells, not 3'],
    ['12\n123\n123', 'line 1: ragged'],
    ['123\n12', 'line 2: ragged'],
    ['1 2 3\n1 2 3 1\n1 2 3 1', 'line 1: ragged'],
    ['ab\ncde\ncde', 'line 1: ragged'],
    ['1,2,\n1,2,3,\n1,2,3,', 'line 1: ragged'],
    ['[\n[1,2],\n[1],\n[1,2]\n]', 'row 2 from the top: ragged'],
    ['1234\n5678', 'line 2: the board has more than 7 colours'],
    ['abcdabcd\nefghefgh', 'line 2: the board has more than 7 colours'],
    ['12\n11\n1.', 'line 2: the tile at b2 is floating'],
    ['1,2,1,2\n1,,1,2', 'line 1: the tile at b2 is floating'],
    ['12x12\n12121\n12121', 'line 1: "x" is not a cell'],
    ['1212?\n12121\n12121', 'line 1: "?" is not a cell'],
    ['ab?ab\nababa\nababa', 'line 1: "?" is not a cell'],
    ['1,2,oops,1\n1,2,1,2', 'line 1: "oops" is not a cell'],
    ['.,approx 2,.,.\n1,2,1,2', 'line 1: "approx" is not a cell'],
    ['#N/A,2,1,2\n1,2,1,2', 'line 1: "#N/A" is not a cell'],
    [',n/a,,3\n1,2,1,2\n1,2,1,2', 'line 1: "n/a" is not a cell'],
    [',#DIV/0!,,\n1,2,1,2\n1,2,1,2', 'line 1: "#" is not a cell'],
    ['#REF!,2,1,2\n1,2,1,2', 'line 1: "#REF!" is not a cell'],
    [`${'Some more words.\n'.repeat(9)}end`, 'not a board or a replay'],
    ['1,2,1,2\n1,2,1,2\n1a1,2,2', 'line 3: "1a1" is not a cell'],
    ['1 2 12 1\n1 2 1 2', 'line 1: "12" is not a cell'],
    ['1212\n12O2\n1212', 'line 2: "O" is not a cell'],
    ['12\n1\u001b\n12', 'line 2: "\ufffd" is not a cell'],
    [
      '15 15 5\n1212\n1212',
      'line 1: the size line disagrees with the board below it, which is 4×2',
    ],
    ['4 3 2\n1 2 1 2\n1 2 1 2', 'line 1: the size line disagrees'],
    ['3 │ 1 2\n2 │ 1 2', 'line 2: the row numbers'],
    ['3 │ 1 2\n1 │ 1 2', 'line 2: the row numbers'],
    ['1 │ 1 2\n1 │ 1 2', 'line 2: the row numbers'],
    ['[\n"12",\n"12",', 'line 3: this is not a whole JSON array'],
    ['[[1,2],[1,2],[1', 'line 1: this is not a whole JSON array'],
    ['{"moves": ["a1"]}', 'not a board or a replay'],
    ['1'.repeat(51), 'line 1: the board is wider than the limit of 50'],
    ['1\n'.repeat(51), 'line 51: the board is taller than the limit of 50'],
  ])('%j', (text, message) => {
    const board = readBoardFile(text)
    expect(board.ok || describeBoardProblem(board.error)).toContain(message)
  })

  test.each([
    ['too-large', '1'.repeat(MAX_BOARD_BYTES + 1)],
    ['too-wide', '1'.repeat(MAX_BOARD_BYTES)],
    ['too-wide', `[[${'1,'.repeat(400_000)}1]]`],
    ['too-tall', '1\n'.repeat(500_000)],
    ['too-tall', `[${'[1],'.repeat(200_000)}[1]]`],
    ['broken-json', '['.repeat(MAX_BOARD_BYTES)],
    ['not-a-board', `{"a":${'['.repeat(50_000)}${']'.repeat(50_000)}}`],
    ['empty', ' '.repeat(MAX_BOARD_BYTES)],
  ])('a huge one: %s', (cause, text) => expect(read(text)).toMatchObject({ cause }))
})

test('a board of 50×50 is read', () => {
  const rows = Array.from({ length: 50 }, () => '12'.repeat(25))
  expect(read(`Large\n50 50 2\n${rows.join('\n')}`)).toEqual(rows)
})

describe('fuzzing', () => {
  const piece = fc.constantFrom(
    ...cells('0112239aAbZ..  ,,;\t\n\n\n\r"[]{#|│x\0é'),
    '-1',
    'null',
    '😀',
  )
  const noise = fc.oneof(fc.string({ unit: piece, maxLength: 60 }), fc.string({ unit: 'binary' }))

  test('any text gives a board that can be played, or one line that says why not', () => {
    const damaged = fc
      .tuple(fc.constantFrom(...Object.values(ROWS)), fc.nat(60), piece)
      .map(([writeRow, at, text]) => {
        const file = CLEAN.map((row) => writeRow(cells(row))).join('\n')
        return file.slice(0, at) + text + file.slice(at + 1)
      })
    const property = fc.property(fc.oneof(noise, damaged), (text) => {
      const board = readBoardFile(text)
      if (board.ok) expect(checkDeal(boardDeal(board.value))).toBeNull()
      else expect(describeBoardProblem(board.error)).toMatch(/^\P{Cc}{10,140}$/u)
    })
    fc.assert(property, { seed: 1, numRuns: 5000 })
  })

  test('one wrong character never costs a board its top row', () => {
    const full = ['121323', '331212', '213132']
    const slip = fc.constantFrom(...cells('xO?*+/é9'), '')
    const forms = fc.constantFrom(ROWS.nothing!, ROWS.spaces!, ROWS.commas!)
    const property = fc.property(
      fc.constantFrom(SYMBOLS.digits!, SYMBOLS.capitals!),
      forms,
      fc.nat(5),
      slip,
      (symbols, writeRow, col, text) => {
        const rows = full.map((row, i) =>
          writeRow(i === 0 ? symbols(row).with(col, text) : symbols(row)),
        )
        const board = readBoardFile(rows.join('\n'))
        expect(board.ok && board.value.rows).not.toBe(2)
      },
    )
    fc.assert(property, { seed: 1, numRuns: 1000 })
  })
})
