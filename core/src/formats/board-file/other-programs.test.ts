import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { boardDeal, checkDeal } from '../../game/deal.ts'
import { boardFixture, boardsIn, outlines } from '../../testing/board-files.ts'
import { bgfBoards } from './bgf.ts'
import { describeBoardNote, describeBoardProblem } from './describe.ts'
import type { BoardSet } from './found.ts'
import { readBoards } from './read.ts'

const says = (text: string) => expect.stringContaining(text)
const ID = boardFixture('tatham-id.txt').toString().trim()
const ID_ROWS = '1123/2123/2331'
const CODINGAME = boardFixture('codingame-case.json').toString()

function save(change: Record<string, string> = {}) {
  const [params = '', desc = ''] = ID.split(':')
  const fields = {
    SAVEFILE: "Simon Tatham's Portable Puzzle Collection",
    VERSION: '1',
    GAME: 'Same Game',
    PARAMS: params,
    CPARAMS: params,
    SEED: '123456789012345',
    DESC: desc,
    NSTATES: '1',
    STATEPOS: '1',
    ...change,
  }
  return Object.entries(fields)
    .map(([name, value]) => `${name.padEnd(8)}:${value.length}:${value}\n`)
    .join('')
}

const bgf = (...bytes: number[]) => Uint8Array.from([0x42, 0x47, 0x46, 0x32, ...bytes])

describe("Simon Tatham's Same Game", () => {
  test.each([
    [ID, [ID_ROWS]],
    [`Game ID: ${ID.replace('3,2,1', '3,\n2,1')}`, [ID_ROWS]],
    [`https://example.org/samegame.html#${encodeURIComponent(ID)}`, [ID_ROWS]],
    ['2:1,1,2,2', ['11/22']],
    ['2x2c3s1r:0,1,2,2', ['.1/22 other-scoring']],
    [`${ID}\n2x2c3s2:1,1,2,2\n`, [ID_ROWS, '11/22']],
    [`# from ${ID}\n11\n22`, ['11/22']],
    ['2x2c3s2:1,1,2', [says('needs 4 cells, and it has 3')]],
    ['2x2c3s2:1,1,0,2', [says('row 1 from the top: the tile at a2 is floating')]],
    ['4x2c9s2:1,2,3,4,5,6,7,8', [says('more than 7 colours')]],
    ['60x1c3s2:1,1', [says('wider than the limit')]],
    ['5x5c3s2#123456', [says('random seed')]],
    ['4x3:1,2,3,4,5,6,7,8,9,10,11,0', [says('not a board')]],
  ])('the ID %j', (text, boards) => expect(boardsIn(text)).toEqual(boards))

  test.each([
    [{}, ID_ROWS],
    [{ PARAMS: '15x10c4s2' }, ID_ROWS],
    [{ NSTATES: '2', STATEPOS: '2', MOVE: 'M0,1,5' }, `${ID_ROWS} moves-left-out`],
    [{ DESC: '1,1,2' }, says('cut short')],
    [{ GAME: 'Fifteen' }, says('not a board')],
  ])('a save with %j', (change, board) => expect(boardsIn(save(change))).toEqual([board]))
})

describe('BGF', () => {
  test.each([
    [boardFixture('small.bgf'), ['112/212']],
    [bgf(2, 2, 3, 0, 7, 1, 7), ['.7/17 least-group']],
    [bgf(13, 1, 2, ...Array.from({ length: 13 }, () => 1)), ['1'.repeat(13)]],
    [bgf(2, 1, 2, 1, 1, 13, 10), ['11']],
    [bgf(2, 1, 2, 1, 1, ...bgf(1, 2, 2, 3, 3)), ['11', '3/3']],
    [bgf(2, 2, 2, 1, 1), [says('needs 4 cells, and it has 2')]],
    [bgf(2), [says('cut short')]],
    [bgf(0, 0, 2), [says('no tiles')]],
    [bgf(1, 200, 2), [says('taller than the limit')]],
    [bgf(2, 1, 2, 1, 99), [says('"99" is not a cell')]],
    [Buffer.from('BGF2 boards\n11'), []],
  ])('file %#', (bytes, boards) => expect(outlines(bgfBoards(bytes))).toEqual(boards))
})

describe('JSON', () => {
  test.each([
    [CODINGAME, ['112/233']],
    [`\`\`\`json\n// mine\n${CODINGAME.replace('"true"', '"true",')}\`\`\``, ['112/233']],
    [CODINGAME + CODINGAME, ['112/233', '112/233']],
    ['[{"testIn":"0 -1 \\n1 1 "},{"testIn":["0 0","1 1"]}]', ['1./22', '11/22']],
    [CODINGAME.slice(0, 45), [says('not a whole JSON')]],
    ['{"level":"Easy","board":[[1,1],[2,2]],"moves":[[0,0],[1,1]]}', ['11/22']],
    ['{"rows":2,"cols":2,"grid":["11","22"]}', ['11/22']],
    ['{"width":2,"height":2,"cells":[1,1,2,2]}', ['11/22']],
    ['{"width":2,"cells":"1122"}', ['11/22']],
    ['{"width":2,"height":3,"cells":[1,1,2,2]}', [says('needs 6 cells')]],
    ['{"game":{"board":[["R",null],["R","B"]]}}', ['2./21']],
    ['{"board":[[1,1],[2],[2,2]]}', [says('row 2 from the top: ragged')]],
    [
      '{"boards":[{"name":"a","grid":"11\\n22"},{"name":"b","grid":"21\\n22"}]}',
      ['11/22', '21/22'],
    ],
    ['{"one":["112","122"],"two":["211","221"]}', [says('not a board')]],
    ['{"grid_width":3,"grid_height":2,"grid":["b","b","r","r","b","r"]}', ['112/212']],
    ['{"boardWidth":2,"board":["1","-1","2","2"]}', ['1./22']],
    ['{"grid":["b","b","r","r"]}', [says('not a board')]],
    ['{"width":2,"grid":["red","box","r","g"]}', [says('not a board')]],
    ['{"board":[[NaN,1.0],[2.0,1.0]]}', ['.1/21']],
    ['{"board":[[0,1],[1,1]]}', ['12/22 colour-or-blank']],
    ['{"board":[[1,2],[3,3]],"moves":2}', ['12/33']],
    ['[[[1,1],[2,2]],[[2,1],[2,2]]]', ['11/22', '21/22']],
    ['["11","22"]\n["21","22"]', ['11/22', '21/22']],
  ])('%j', (text, boards) => expect(boardsIn(text)).toEqual(boards))
})

test.each([
  '{"tiles":[[1,0,1],[1,1,1]],"moves":9}',
  '{"tiles":[[1,1],[1,1]],"targetScore":900}',
  '{"level":{"maxMoves":9,"grid":["010","111"]}}',
  '{"grid":[[1,2],[null,3]],"move_count":9}',
  '{"grid":[[1,2],[3,3]],"moves":9,"objectives":[{"red":4}]}',
  'moves: 9\ntarget: 900\n101\n111',
])("%j is another game's level", (text) => {
  expect(boardsIn(text)).toEqual([says("looks like another game's level: to make one here")])
})

test.each([
  ['211\n221\n###time:45|min_stones:4', [[4]]],
  ['Least group: 3\n211\n221', [[3]]],
  ['{"minGroupSize":3,"board":["211","221"]}', [[3]]],
  ['211\n221\n###min_stones:2', [[]]],
  ['11\n22\n###min_stones:2\n21\n21\n###min_stones:5', [[], [5]]],
])('the least group of %j is told, unless it is 2', (text, groups) => {
  expect(readBoards(text).map((read) => read())).toMatchObject(
    groups.map((own) => ({
      value: { notes: own.map((tiles) => ({ kind: 'least-group', tiles })) },
    })),
  )
})

test("a table library's numbers for rows and columns are not tiles", () => {
  expect(boardsIn(',0,1,2\n0,b,,g\n1,r,r,b')).toEqual(['1.2/331'])
  expect(boardsIn('\tA\tB\n1\tO\tO\n2\tO\tX')).toEqual(['11/12'])
  expect(boardsIn(',0,1,2\n0,1,1,2\n1,1,2,2')).toEqual(['112/122'])
  expect(boardsIn('0,1,2,3,4,5,6,7\n1,1,1,1,2,2,2,2\n2,2,2,2,1,1,1,1')).toEqual([
    '11112222/22221111',
  ])
})

describe('fuzzing gives boards that can be played, or one line that says why not', () => {
  function expectSound(boards: BoardSet) {
    expect(boards.length).toBeGreaterThan(0)
    for (const found of boards.map((read) => read())) {
      if (found.ok) expect(checkDeal(boardDeal(found.value.board))).toBeNull()
      const said = found.ok
        ? found.value.notes.map(describeBoardNote)
        : [describeBoardProblem(found.error)]
      for (const line of said) expect(line).toMatch(/^\P{Cc}{10,140}$/u)
    }
  }
  const RUNS = { seed: 1, numRuns: 500 }
  const piece = fc.string({
    unit: fc.constantFrom(...Array.from('0129xcs,:#-_ \n"[]{}\\%')),
    maxLength: 3,
  })

  test.each([ID, save(), CODINGAME, 'Board 1\n2 2\nR-\nRB\n\nBoard 2\n1 \n12\n\n3\n11\n22'])(
    '%j, damaged',
    (text) => {
      const edits = fc.array(fc.tuple(fc.nat(text.length), fc.nat(3), piece), { maxLength: 3 })
      const property = fc.property(
        edits,
        fc.constantFrom(undefined, '0', ' ', '#', '-'),
        (changes, blank) => {
          const damaged = changes.reduce(
            (all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut),
            text,
          )
          expectSound(readBoards(damaged, blank))
        },
      )
      fc.assert(property, RUNS)
    },
  )

  test('any JSON', () => {
    const key = fc.constantFrom(
      'board',
      'boards',
      'cells',
      'width',
      'rows',
      'testIn',
      'x',
      '__proto__',
    )
    const value = fc.anything({
      key,
      values: [
        fc.integer({ min: -1, max: 3 }),
        fc.constantFrom(null, true, '', '12', '1 2\n2 2', 1e99),
      ],
      maxDepth: 4,
    })
    fc.assert(
      fc.property(value, (json) => expectSound(readBoards(JSON.stringify(json)))),
      RUNS,
    )
  })

  test('any bytes after the mark of BGF', () => {
    const bytes = fc.array(fc.oneof(fc.nat(3), fc.nat(9)), { maxLength: 12 })
    fc.assert(
      fc.property(bytes, (rest) => expectSound(bgfBoards(bgf(...rest)) ?? [])),
      RUNS,
    )
  })
})
