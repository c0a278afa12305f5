import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { COLOURS, SPECIALS } from '../board/board.ts'
import { parseCell } from '../board/cell.ts'
import { OBSTACLES } from '../board/terrain.ts'
import { draftBoard, mistakesIn, sizeOfRows, tidyLevel } from '../formats/level-file/index.ts'
import { LEVEL_COUNT, journeyLevel } from '../journey/index.ts'
import { sameAim } from '../rules/goals.ts'
import { marksOfRows, readPlan, writePlan } from '../rules/level.ts'
import { beforeRun, edited, noEdits, redone, undone } from './editing-history.ts'
import {
  LEVEL_LIMITS,
  blankLevel,
  cellsOnTheWay,
  editable,
  goalChoices,
  likelyStars,
  painted,
  renamed,
  resized,
  sureStars,
  typedAmount,
  withAmount,
  withGoal,
  withStarMarks,
} from './editing.ts'

const SEEDED = { seed: 22, numRuns: 25 }
const PLAIN = { leftRight: false, upDown: false }
const KINDS =
  'eraser hole any gem line bomb wild rock hardRock relic moss cage frost thickFrost'.split(' ')

const small = () => resized(blankLevel('Test'), { cols: 5, rows: 5 })
const cellsOf = (names) => names.split(' ').map(parseCell)
const paint = (draft, kind, names, { colour = 1, mirror = PLAIN, ...rest } = {}) =>
  painted(draft, { brush: { kind, colour }, mirror, ...rest }, cellsOf(names))
const aims = ({ goals }) => goals.map((goal) => `${goal.count} ${goal.obstacle ?? goal.kind}`)

/** Whatever `readPlan` takes, in its shortest form. */
const MARKS = [
  '-',
  ...['', '*', 'r', 'rr', 'v', 'm', ...COLOURS.flatMap((n) => [`${n}`, `${n}+`, `${n}!`])]
    .flatMap((piece) => [piece, `${piece}c`])
    .flatMap((piece) => [piece || '.', `${piece}f`, `${piece}ff`])
    .filter(readPlan),
]

const anyCount = fc.oneof(
  fc.integer({ min: 1, max: 99 }),
  fc.maxSafeNat().map((n) => n || 1),
)
const anyGoal = fc.oneof(
  fc.record({ kind: fc.constantFrom('score', 'pair'), count: anyCount }),
  fc.record({ kind: fc.constant('collect'), colour: fc.constantFrom(...COLOURS), count: anyCount }),
  fc.record({
    kind: fc.constantFrom('make', 'fire'),
    special: fc.constantFrom(...SPECIALS),
    count: anyCount,
  }),
  fc.constantFrom(...OBSTACLES).map((obstacle) => ({ kind: 'remove', obstacle, count: 0 })),
)
const anySide = fc.integer({ min: 5, max: 16 })
const exactly = (length, each) => fc.array(each, { minLength: length, maxLength: length })
const anyDraft = fc.record({
  level: fc.record(
    {
      name: fc.constantFrom('Vault', '<b>=1+1 "a" #x, שלום 👨‍👩‍👧'),
      rows: fc.tuple(anySide, anySide).chain(([cols, rows]) =>
        exactly(
          rows,
          exactly(cols, fc.constantFrom(...MARKS)).map((marks) => marks.join(' ')),
        ),
      ),
      stars: fc.tuple(anyCount, anyCount),
    },
    { requiredKeys: ['name', 'rows'] },
  ),
  moves: fc.integer({ min: 1, max: 200 }),
  colours: fc.integer({ min: 4, max: 7 }),
  goals: fc.uniqueArray(anyGoal, { maxLength: 3, comparator: sameAim }),
})

/** The brushes that make a mark, in the order that they are used. */
function brushesFor(mark) {
  const { ground, tile } = readPlan(mark)
  const piece = tile?.hard ? 'hardRock' : (tile?.obstacle ?? tile?.special ?? (tile && 'gem'))
  return [
    ground.hole && 'hole',
    piece,
    ground.cage && 'cage',
    ['frost', 'thickFrost'][ground.frost - 1],
  ]
    .filter(Boolean)
    .map((kind) => ({ kind, colour: tile?.colour ?? 1 }))
}

/** From a blank level, by what the editor offers and nothing else. */
function rebuilt({ level, moves, colours, goals }) {
  const size = sizeOfRows(level.rows)
  const cells = marksOfRows(level.rows).flatMap((marks, top) =>
    marks.map((mark, col) => ({ mark, col, row: size.rows - 1 - top })),
  )
  let draft = resized(renamed(blankLevel('Blank'), level.name), size)
  for (const mark of new Set(cells.map((cell) => cell.mark))) {
    const alike = cells.filter((cell) => cell.mark === mark)
    for (const brush of brushesFor(mark)) draft = painted(draft, { brush, mirror: PLAIN }, alike)
  }
  while (draft.goals.length > 0) draft = withGoal(draft, 0, null)
  for (const [place, goal] of goals.entries()) {
    const choice = goalChoices(draft).find((each) => sameAim(each, goal))
    draft = withGoal(draft, place, { ...choice, count: goal.count })
  }
  draft = withAmount(withAmount(draft, 'moves', moves), 'colours', colours)
  return withStarMarks(draft, level.stars ?? null)
}

describe('the editor can make', () => {
  test('each of the sixty', () => {
    for (let number = 1; number <= LEVEL_COUNT; number++) {
      const level = editable(journeyLevel(number))
      expect(level.level).not.toHaveProperty('number')
      expect(rebuilt(level)).toEqual(level)
    }
  })

  test('any level that a file can hold', () => {
    expect(MARKS).toHaveLength(1 + 3 * (6 + 3 * 7 + 8))
    fc.assert(
      fc.property(anyDraft, (draft) => {
        const made = rebuilt(draft)
        expect(made.level.rows).toEqual(draft.level.rows)
        expect(tidyLevel(made)).toEqual(tidyLevel(draft))
      }),
      { ...SEEDED, numRuns: 12 },
    )
  })

  test('a blank level with no mistake, with any one goal that needs no obstacle', () => {
    const blank = blankLevel('Blank')
    const goals = goalChoices(blank).filter(({ kind }) => kind !== 'remove')
    for (const draft of [blank, ...goals.map((goal) => withGoal(blank, 0, goal))])
      for (const by of ['spare', 'score'])
        expect(mistakesIn(withStarMarks(draft, likelyStars(draft, by)))).toEqual([])
  })
})

describe('a brush', () => {
  test.each([
    ['gem frost cage', '2cf'],
    ['thickFrost rock', 'rff'],
    ['hardRock thickFrost frost', 'rrf'],
    ['cage frost bomb', '2!f'],
    ['line cage', '2c'],
    ['moss cage', 'c'],
    ['gem cage frost any', 'cf'],
    ['gem cage frost eraser', '.'],
    ['relic frost hole', '-'],
    ['hole frost', 'f'],
  ])('keeps the layers that go with it: %s leaves %s', (kinds, mark) => {
    const draft = kinds.split(' ').reduce((d, kind) => paint(d, kind, 'a5', { colour: 2 }), small())
    expect(draft.level.rows[0]).toBe(`${mark} . . . .`)
  })

  test('leaves a mark that a file can hold, over any other', () => {
    for (const kind of KINDS)
      for (let first = 0; first < MARKS.length; first += 5) {
        const row = Array.from({ length: 5 }, (_, at) => MARKS[first + at] ?? '.').join(' ')
        const draft = { ...small(), level: { name: 'Test', rows: Array(5).fill(row) } }
        for (const mark of paint(draft, kind, 'a5 b5 c5 d5 e5').level.rows[0].split(' '))
          expect(writePlan(readPlan(mark))).toBe(mark)
      }
  })

  test.each([
    [{ leftRight: true, upDown: false }, ['. r . r .', '. . . . .']],
    [{ leftRight: false, upDown: true }, ['. r . . .', '. r . . .']],
    [{ leftRight: true, upDown: true }, ['. r . r .', '. r . r .']],
  ])('is mirrored by %o', (mirror, ends) => {
    const { rows } = paint(small(), 'rock', 'b5 f1', { mirror }).level
    expect([rows[0], rows[4]]).toEqual(ends)
  })

  test('can be swept over a shape and spare its holes', () => {
    const shaped = paint(small(), 'hole', 'b5')
    expect(paint(shaped, 'frost', 'a5 b5 c5', { sparesHoles: true }).level.rows[0]).toBe(
      'f - f . .',
    )
  })

  test('leaves no gap, however fast it is drawn', () => {
    const place = fc.record({ col: fc.integer({ min: -5, max: 20 }), row: fc.nat(20) })
    fc.assert(
      fc.property(place, place, (from, to) => {
        const path = [from, ...cellsOnTheWay(from, to)]
        expect(path.at(-1)).toEqual(to)
        for (const [at, { col, row }] of path.slice(1).entries())
          expect(Math.max(Math.abs(col - path[at].col), Math.abs(row - path[at].row))).toBe(1)
      }),
      SEEDED,
    )
  })
})

describe('the level follows what is painted', () => {
  test('a goal comes with the first of an obstacle, counts it, and goes with the last', () => {
    const frosted = paint(paint(small(), 'frost', 'a1'), 'thickFrost', 'b1')
    expect(aims(frosted)).toEqual(['30 collect', '3 frost'])
    expect(aims(paint(frosted, 'eraser', 'a1 b1'))).toEqual(['30 collect'])
  })

  test('a goal that was taken away stays away, and there is never a fourth', () => {
    const frosted = paint(small(), 'frost', 'a1')
    expect(aims(paint(withGoal(frosted, 1, null), 'frost', 'b1'))).toEqual(['30 collect'])
    const full = paint(paint(frosted, 'rock', 'b2'), 'moss', 'c3')
    expect(aims(full)).toEqual(['30 collect', '1 frost', '1 rock'])
  })

  test('a colour comes into play when it is painted or asked for', () => {
    expect(paint(small(), 'gem', 'a1', { colour: 7 }).colours).toBe(7)
    expect(paint(small(), 'rock', 'a1', { colour: 7 }).colours).toBe(5)
    expect(withGoal(small(), 1, { kind: 'collect', colour: 6, count: 9 }).colours).toBe(6)
  })
})

test('a board grows and shrinks about its middle, within its limits', () => {
  const draft = paint(small(), 'rock', 'c3')
  const grown = resized(draft, { cols: 7, rows: 9 })
  expect(grown.level.rows[4]).toBe('. . . r . . .')
  expect(resized(resized(grown, { cols: 6, rows: 6 }), { cols: 5, rows: 5 })).toEqual(draft)
  expect(draftBoard(resized(draft, { cols: 99, rows: 0 }))).toMatchObject({ cols: 16, rows: 5 })
})

describe('undo', () => {
  const anyChange = fc.oneof(
    fc.tuple(fc.constantFrom(...KINDS), fc.constantFrom('a1', 'b2 c3', 'e5 a4')).map(
      ([kind, cells]) =>
        (draft) =>
          paint(draft, kind, cells),
    ),
    fc.record({ cols: anySide, rows: anySide }).map((size) => (draft) => resized(draft, size)),
    fc.tuple(fc.nat(2), fc.option(anyGoal)).map(
      ([at, goal]) =>
        (draft) =>
          withGoal(draft, at, goal),
    ),
    fc.nat(300).map((moves) => (draft) => withAmount(draft, 'moves', moves)),
    fc.option(fc.tuple(anyCount, anyCount)).map((stars) => (draft) => withStarMarks(draft, stars)),
    fc.string().map((name) => (draft) => renamed(draft, name)),
  )

  test('goes back through every change, and redo forward again', () => {
    fc.assert(
      fc.property(fc.array(anyChange, { maxLength: 12 }), (changes) => {
        let edits = noEdits(small())
        const seen = [edits.present]
        for (const change of changes) {
          const next = edited(edits, change(edits.present))
          expect(next.present).toEqual(change(edits.present))
          if (next !== edits) seen.push(next.present)
          edits = next
        }
        for (const draft of seen.toReversed()) {
          expect(edits.present).toEqual(draft)
          edits = undone(edits)
        }
        for (const draft of seen) {
          expect(edits.present).toEqual(draft)
          edits = redone(edits)
        }
      }),
      SEEDED,
    )
  })

  test('takes a run back whole, and a press that changed nothing costs no redo', () => {
    const stroke = {}
    let edits = noEdits(small())
    for (const cell of ['a1', 'b1'])
      edits = edited(edits, paint(edits.present, 'rock', cell), stroke)
    const back = undone(edits)
    expect(back.present).toEqual(small())
    expect(redone(edited(back, paint(back.present, 'eraser', 'a1'))).present).toEqual(edits.present)
  })

  test('is not needed after shrinking and growing in one run', () => {
    const start = noEdits(paint(blankLevel('Test'), 'rock', 'a1 h8'))
    const edits = [7, 5, 8].reduce(
      (each, cols) => edited(each, resized(beforeRun(each, 'size'), { cols, rows: 8 }), 'size'),
      start,
    )
    expect(edits).toEqual(start)
  })
})

test.each([
  ['', 'moves', null],
  ['0', 'moves', 1],
  ['-5', 'moves', 1],
  ['99999', 'moves', 200],
  ['1', 'cols', null],
  ['3', 'cols', 5],
  ['12', 'cols', 12],
  ['1', 'colours', 4],
])('"%s" typed as the %s means %s', (text, name, meant) => {
  expect(typedAmount(text, LEVEL_LIMITS[name])).toBe(meant)
})

test('a goal for points may give every win more than one star', () => {
  const sure = (count, stars) =>
    sureStars(withStarMarks(withGoal(small(), 0, { kind: 'score', count }), stars))
  expect([999, 1000, 2000].map((count) => sure(count, [1000, 2000]))).toEqual([1, 2, 3])
  expect(sure(5000, null)).toBe(1)
})
