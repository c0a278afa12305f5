import fc from 'fast-check'
import { expect, test } from 'vitest'
import { checkDeal, startDeal } from '../../game/deal.ts'
import { anyLevel } from '../../testing/levels.ts'
import { levelDeal, levelOf } from './level-file.ts'
import { describeLevelProblem } from './problem.ts'
import { MAX_LEVEL_BYTES, likenessToLevel, readLevelFile } from './read.ts'

const HEAD = 'name: Cold Feet\nmoves: 20\ncolours: 6\ngoals: 30 ruby, frost\nstars: 4000 6000\n'
const ROWS = ['- . v . -', '. . . . .', '. r c m .', '. . . . .', 'f f f f f']
const CLEAN = `${HEAD}\n${ROWS.join('\n')}\n`
const OPEN = '.....\n'.repeat(5)

function read(text: string) {
  const found = readLevelFile(text)
  if (!found.ok) throw new Error(describeLevelProblem(found.error))
  return found.value
}

const withGoals = (goals: string, rows = OPEN): string => `moves: 20\ngoals: ${goals}\n${rows}`

test('a file gives its level, and a deal that carries all of it', () => {
  const file = read(CLEAN)
  expect(file).toEqual({
    level: { name: 'Cold Feet', rows: ROWS, stars: [4000, 6000] },
    moves: 20,
    colours: 6,
    goals: [
      { kind: 'collect', colour: 1, count: 30 },
      { kind: 'remove', obstacle: 'frost', count: 5 },
    ],
  })
  expect(checkDeal(levelDeal(file, 7))).toBeNull()
  expect(levelOf(levelDeal(file, 7))).toEqual(file)
})

const rowsAs = (write: (row: string) => string): string => HEAD + ROWS.map(write).join('\n')

test.each(
  Object.entries({
    'a byte order mark and CRLF': `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`,
    'CR alone': CLEAN.replaceAll('\n', '\r'),
    capitals: CLEAN.toUpperCase().replace('COLD FEET', 'Cold Feet'),
    'no spaces': rowsAs((row) => row.replaceAll(' ', '')),
    tabs: rowsAs((row) => `\t${row.replaceAll(' ', '\t')}`),
    'a Markdown table': rowsAs((row) => `| ${row.replaceAll(' ', ' | ')} |`),
    'a spreadsheet': `name;Cold Feet;;;\nmoves;20;;;\ncolors;6;;;\ngoals;30 ruby;frost;;\nstars;4000;6000;;\n;;;;\n${ROWS.map((row) => `"${row.replaceAll(' ', '";"')}"`).join('\n')}`,
    'a word processor’s dots and dashes': rowsAs((row) =>
      row.replaceAll(' ', '').replaceAll('...', '…').replaceAll('-', '–'),
    ),
    'a sheet with an empty first column': CLEAN.replace(/^(?=.)/gm, ',').replace(
      /(?<=[ ,]\S) /g,
      ',',
    ),
    'every field in quotes': CLEAN.replace('name: Cold Feet', '"name","Cold Feet","",""'),
    'double spacing': CLEAN.replaceAll('\n', '\n\n'),
    'a title and a rule': `My levels, part 2\n-----------\n${CLEAN}`,
    'a title as its name': CLEAN.replace('name: ', ''),
    'comments and a fence': `# Mine\n\`\`\`\n${CLEAN.replace('20', '20  # tight')}\`\`\`\n`,
    'an empty line among the rows': CLEAN.replace('. r c', '\n. r c'),
    'rules round the picture': `${HEAD}=====\n${ROWS.join('\n')}\n_____`,
    'a row put out of use, and a numbered one': `${CLEAN.replace('m .', 'm . # 3')}# . . . . .`,
    'goals as a list': CLEAN.replace(' 30 ruby, frost', '\n  - 30 ruby\n  - frost'),
    'a number before its field': `6 colours\n${CLEAN.replace('colours: 6', '')}`,
    'a move limit': CLEAN.replace('moves', 'Move limit'),
    'the picture first': `${ROWS.join('\n')}\n${HEAD}`,
    'other wording': CLEAN.replace('moves:', 'Moves =')
      .replace('goals: 30 ruby, frost', 'goal: collect 30 rubies\ngoal: clear all the frost')
      .replace('4000 6000', '4,000, 6,000'),
  }),
)('%s reads as the clean file does', (_, text) => {
  expect(read(text)).toEqual(read(CLEAN))
  expect(likenessToLevel(text)).toBe('surely')
})

test.each([
  ['2 lines', { kind: 'fire', special: 'line', count: 2 }],
  ['make 1 wild', { kind: 'make', special: 'wild', count: 1 }],
  ['3 pairs', { kind: 'pair', count: 3 }],
  ['12,500 points', { kind: 'score', count: 12_500 }],
  ['score 5 000', { kind: 'score', count: 5000 }],
  ['topazes x20', { kind: 'collect', colour: 4, count: 20 }],
])('the goal "%s"', (text, goal) => {
  expect(read(withGoals(text)).goals).toEqual([goal])
})

test.each([
  'Star Garden',
  'Colour Burst',
  'Goal Rush',
  'Stage 3',
  'Cold Snap 2',
  'Name of the Rose',
  'Mr. Frost',
])('the title "%s" is the name', (title) =>
  expect(read(`${title}\n\n${withGoals('9 ruby')}`).level.name).toBe(title),
)

const SPACED = '. . . . .\n'.repeat(5)
const NARROW = '. . . - -\n. . . - -\n- - - - -\n- - - - -\n'

test.each<[string, object]>([
  [CLEAN.replace('r c m', 'r x m'), { cause: 'bad-cell', line: 9, text: 'x' }],
  [CLEAN.replace('r c m', 'r c'), { cause: 'ragged', line: 9, cells: 4, expected: 5 }],
  [CLEAN.replace('. r c m .', '.,r,,m,.'), { cause: 'empty-cell', line: 9 }],
  [CLEAN.replace('colours', 'colurs'), { cause: 'unknown-line', line: 3 }],
  [`colurs 6\n${withGoals('9 ruby')}`, { cause: 'unknown-line', line: 1 }],
  [CLEAN.replace('20', '2O'), { cause: 'bad-number', line: 2, field: 'moves' }],
  [CLEAN.replace('colours: 6', 'colours: 3'), { cause: 'bad-number', line: 3, min: 4, max: 7 }],
  [CLEAN.replace('6000', '3000'), { cause: 'bad-stars', line: 5 }],
  [`${CLEAN}moves: 9`, { cause: 'repeated', line: 12, field: 'moves' }],
  [withGoals('9 ruby', `##.##\n#...#\n${OPEN}`), { cause: 'bad-cell', line: 3, text: '#' }],
  [withGoals('9 ruby', `${OPEN}#####`), { cause: 'bad-cell', line: 8, text: '#' }],
  [withGoals('9 ruby', '#.....\n'.repeat(5)), { cause: 'bad-cell', line: 3, text: '#' }],
  [withGoals('9 ruby', '. . . . . #\n'.repeat(5)), { cause: 'bad-cell', line: 3, text: '#' }],
  [withGoals('9 ruby', `${SPACED}_ _ _ _ _\n${SPACED}`), { cause: 'bad-cell', line: 8, text: '_' }],
  [withGoals('9 ruby', '\t.\t.\t.\n.\t.\t.\t\n'.repeat(3)), { cause: 'empty-cell', line: 3 }],
  [`xx.xx\nxx.xx\n${OPEN}${withGoals('9 ruby', '')}`, { cause: 'bad-cell', line: 1, text: 'x' }],
  [`..x..\n\n${OPEN}${withGoals('9 ruby', '')}`, { cause: 'bad-cell', line: 1, text: 'x' }],
  [withGoals('9 ruby', `${SPACED}\n${SPACED}`), { cause: 'second-board', line: 9 }],
  [withGoals('9 ruby', `${SPACED}=======\n${SPACED}`), { cause: 'second-board', line: 9 }],
  [withGoals('9 ruby', `${SPACED}-----\n${SPACED}`), { cause: 'second-board', line: 9 }],
  [withGoals('9 ruby', `1 2 3 4 5\n${SPACED}`), { cause: 'numbered', line: 3 }],
  [withGoals('9 ruby', '4.....\n3.....\n2.....\n1.....'), { cause: 'numbered', line: 3 }],
  [CLEAN.replace('4000 6000', '1,500'), { cause: 'bad-stars', line: 5 }],
  [withGoals('\n- 20 red'), { cause: 'bad-goal', line: 3, text: '20 red' }],
  [withGoals('20 pairs'), { cause: 'goal-too-high', line: 2 }],
  [CLEAN + CLEAN, { cause: 'second-board', line: 18 }],
  [CLEAN.replace('moves: 20', ''), { cause: 'missing', field: 'moves' }],
  [withGoals(''), { cause: 'missing', field: 'goals' }],
  [HEAD, { cause: 'no-board' }],
  ['. v . .\n. . . .\nr . . r\n- f f -', { cause: 'picture-only' }],
  [`name: Plain\n${OPEN}`, { cause: 'picture-only' }],
  ['{\n  "moves": 12,\n  "goals": "9 ruby"\n}', { cause: 'not-a-level' }],
  ['Dear all,\nthank you.', { cause: 'not-a-level' }],
  [withGoals('ruby'), { cause: 'bad-goal', line: 2, text: 'ruby' }],
  [withGoals('-5 ruby'), { cause: 'bad-goal', line: 2 }],
  [withGoals('5 ruby, 6 ruby'), { cause: 'repeated-goal', line: 2 }],
  [withGoals('5 ruby, 5 topaz, 1 line, 1 bomb'), { cause: 'too-many-goals', line: 2 }],
  [withGoals('9 pearl'), { cause: 'colour-not-in-play', line: 2, colour: 7, colours: 5 }],
  [withGoals('9 ruby', `..7..\n${OPEN}`), { cause: 'colour-not-in-play', line: 3 }],
  [withGoals('relics'), { cause: 'none-on-board', line: 2, obstacle: 'relic' }],
  [CLEAN.replace('frost', '3 frost'), { cause: 'wrong-count', line: 4, count: 5 }],
  [withGoals('1 wild', '....\n'.repeat(4)), { cause: 'no-room', line: 2, special: 'wild' }],
  [withGoals('frost', `${NARROW}- - - - f`), { cause: 'out-of-reach', line: 7, place: 5 }],
  [withGoals('relics', `- - - - v\n${NARROW}- - - - .`), { cause: 'out-of-reach', line: 3 }],
  [withGoals('9 ruby', `${OPEN}.222.`), { cause: 'ready-run', line: 8, place: 2 }],
  [withGoals('relics', '...\n...\n.v.'), { cause: 'relic-arrived', line: 5, place: 2 }],
  [withGoals('9 ruby', '..\n..'), { cause: 'no-move', line: 3 }],
  [withGoals('9 ruby', `${'.'.repeat(17)}\n`.repeat(5)), { cause: 'too-wide', line: 3 }],
  [withGoals('9 ruby', '.....\n'.repeat(5000)), { cause: 'too-tall', line: 19 }],
  [CLEAN.padEnd(MAX_LEVEL_BYTES + 1), { cause: 'too-large', kilobytes: 64 }],
])('mistake %# is named', (text, problem) => {
  expect(readLevelFile(text)).toMatchObject({ ok: false, error: problem })
})

test('frost that only a blast can reach is a fair goal', () => {
  expect(read(withGoals('frost', '....\n....\n----\n--f-')).goals).toHaveLength(1)
})

test('a small shape is set among holes', () => {
  const file = read(withGoals('9 ruby', '....\n....\n....'))
  expect(file.level.rows).toEqual(['- - - - -', ...Array(3).fill('. . . . -'), '- - - - -'])
  expect(startDeal(levelDeal(file, 1)).state.board.tiles.filter(Boolean)).toHaveLength(12)
})

test('a board file’s heading does not make it a level', () => {
  expect(likenessToLevel('goal: clear the board\n123\n123')).toBe('no')
  expect(likenessToLevel('moves: 12\n123\n123')).toBe('perhaps')
  expect(likenessToLevel(`Moves: twenty\nGoals: 20 red\n${OPEN}`)).toBe('perhaps')
})

test('any level that the rules take can be written down', () => {
  fc.assert(
    fc.property(anyLevel, ({ level, options }) => {
      const rows = level!.rows.join('\n')
      const head = `moves: 30\ncolours: ${options.colours}\ngoals: 3 ruby`
      fc.pre(!/^[- ]+$/m.test(rows))
      expect(read(`${head}\n${rows}`).level.rows).toEqual(level!.rows)
    }),
    { seed: 1, numRuns: 40 },
  )
})

test('a damaged file is refused in one line, or can be played', () => {
  const scrap = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 4 }),
    fc.constantFrom('\n', ' ', ',', '-', 'ff', 'v', '1', '*', '#', '0', 'moves: ', '\u001b'),
  )
  const edit = fc.tuple(fc.noBias(fc.nat(CLEAN.length)), fc.nat(3), scrap)
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 4 }), fc.nat(), (edits, seed) => {
      const text = edits.reduce(
        (all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut),
        CLEAN,
      )
      const found = readLevelFile(text)
      const said = found.ok ? 'fine' : describeLevelProblem(found.error)
      expect(said).toMatch(/^\P{Cc}{4,200}$/u)
      expect(found.ok ? checkDeal(levelDeal(found.value, seed)) : null).toBeNull()
    }),
    { seed: 1, numRuns: 600 },
  )
})

test.each([
  ['2 and 5 moves to spare', [2, 5, 'spare']],
  ['Spare 2, 5', [2, 5, 'spare']],
  ['2 moves left;5 moves left', [2, 5, 'spare']],
  ['0 0 spare', [0, 0, 'spare']],
  ['5 2 spare', undefined],
  ['5 spare', undefined],
  ['-1 2 spare', undefined],
  ['12 15 moves', undefined],
])('"stars: %s" is %j', (text, stars) => {
  const found = readLevelFile(CLEAN.replace('4000 6000', text))
  expect(found.ok ? found.value.level.stars : found.error.cause).toEqual(stars ?? 'bad-stars')
})
