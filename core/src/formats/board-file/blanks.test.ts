import fc from 'fast-check'
import { expect, test } from 'vitest'
import { boardFixture, boardsIn } from '../../testing/board-files.ts'

const fixture = (name: string, blank?: string) => boardsIn(boardFixture(name).toString(), blank)

test.each([
  ['dash-row-dropped.txt', '2..1/2112/1122'],
  ['space-row-dropped.txt', '4..2/1123/2133'],
  ['dash-blanks.txt', '2.../21.1/1122'],
  ['space-blanks.txt', '1..2/11.2/2132'],
])('%s has all its tiles', (name, rows) => expect(fixture(name)).toEqual([rows]))

test('0 is a colour, with a word if it lies only on top, unless it is named as empty', () => {
  expect(fixture('zero-blanks.json')).toEqual(['111/211/233 colour-or-blank'])
  expect(fixture('zero-blanks.json', '0')).toEqual(['.../1../122'])
  expect(boardsIn('10\n01')).toEqual(['21/12'])
  expect(boardsIn('0 -1\n1 1')).toEqual(['1./22'])
})

test.each([
  ['xx12\n1112', '..12/1112'],
  ['00RB\nRBRB', '..21/2121'],
  ['XXRB\nRBRB', '3321/2121 colour-or-blank'],
  ['1##2\n1112', expect.stringContaining('line 1: "#" is not a cell')],
  ['##12\n1112', '1112 skipped-line'],
  ['2-12\n2112', '2.12/2112'],
  ['Q  \nQ  \nW Z\nWZZ', '1../1../2.3/233'],
  ['["1\\t-","1\\t2"]', '1./12'],
  ['2 4\n4422\n2244', '4422/2244'],
  ['1   2; 1 2 2', '1.2/122'],
  ['NaN,1\n1,1', '.1/11'],
  ['4 3\n----\nR--B\nRBBR', '..../2..1/2112'],
  ['4 3\n1  2\n11 2\n2132', '1..2/11.2/2132'],
  ['3 2\n123\n321', '123/321 skipped-line'],
  ['["R B","RBB"]', '2.1/211'],
  ['@@12\n1112', expect.stringContaining('line 1: "@" is not a cell')],
  ['1122\n1--2', expect.stringContaining('line 1: the tile at b2 is floating')],
  ['3 5\n123\n123', expect.stringContaining('the size line disagrees')],
])('%j', (text, outline) => expect(boardsIn(text)).toEqual([outline]))

test.each([
  ['@', '@@12\n1112', '..12/1112'],
  ['#', '1 # # 2\n1 1 1 2', '1..2/1112'],
  ['#', '##12\n1112', '..12/1112'],
  ['X', 'xXRB\nRBRB', '..21/2121'],
  [' ', '12\n1112', '12../1112'],
  ['0', `10x2\n${'10'.repeat(5)}\n${'12'.repeat(5)}`, '1.1.1.1.1./1212121212'],
])('with %j named as empty', (blank, text, rows) => expect(boardsIn(text, blank)).toEqual([rows]))

test('no tile is lost without a word, whatever marks the empty cells', () => {
  const column = fc.string({
    unit: fc.constantFrom('1', '2', '3', '4'),
    minLength: 1,
    maxLength: 5,
  })
  const property = fc.property(
    fc.array(column, { minLength: 4, maxLength: 9 }),
    fc.constantFrom(...Array.from('-_*~· #x0@?+=o')),
    fc.constantFrom('', ' ', ','),
    fc.constantFrom('1234', 'RGBY', 'abcd'),
    fc.constantFrom('', 'My board\n'),
    (columns, mark, separator, colours, title) => {
      const height = Math.max(2, ...columns.map(({ length }) => length))
      const rows = Array.from({ length: height }, (_, row) =>
        columns
          .map((tiles) => colours[Number(tiles[height - 1 - row]) - 1] ?? mark)
          .join(separator),
      )
      const text = title + rows.join('\n')
      const [outline = '', another] = boardsIn(text)
      // Read as a colour, a letter or a 0 adds tiles. Only a loss is at issue.
      const silent = /^[\d./]+$/.test(outline)
      const tiles = outline.replaceAll(/\D/g, '').length
      expect(another, text).toBeUndefined()
      if (silent) expect(tiles, text).toBeGreaterThanOrEqual(columns.join('').length)
      if (/[-_*~·]/.test(mark))
        expect([silent, tiles], text).toEqual([true, columns.join('').length])
    },
  )
  fc.assert(property, { seed: 1, numRuns: 300 })
})
