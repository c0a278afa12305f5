import { describe, expect, test } from 'vitest'
import { indexOf } from '../../board/cell.ts'
import { fall } from '../../board/gravity.ts'
import { countObstacles } from '../../board/terrain.ts'
import { checkDeal } from '../../game/deal.ts'
import { checkReplay } from '../../game/replay.ts'
import { Session } from '../../game/session.ts'
import { levelOn, pictureOf } from '../../testing/levels.ts'
import { cell, errorOf, kindsOf, move, valueOf, wavesOf } from '../../testing/play.ts'
import { readPlan } from '../level.ts'
import { plannedBoard } from './layout.ts'
import { resolveWave } from './wave.ts'

/** Rows are parted by `/`, and `.` stays a blank. */
function boardOf(picture: string) {
  const rows = picture.split('/').map((row) => row.trim())
  return plannedBoard({ rows }, { cols: rows[0].split(' ').length, rows: rows.length })!
}

/** One wave and its fall, with no refill. `lone` is a special to set off, and `pair` two swapped. */
function after(picture: string, { lone = '', pair = '' } = {}) {
  const board = boardOf(picture)
  const [from, to] = pair ? pair.split(' ').map((name) => indexOf(board, cell(name))) : []
  const wave = resolveWave(board, {
    swapped: [],
    pairs: pair ? [{ from, to }] : [],
    lone: lone ? indexOf(board, cell(lone)) : undefined,
    makesSpecials: true,
    nextId: 100,
  })
  return pictureOf(fall(wave?.board ?? board).board).join(' / ')
}

test.each([
  ['gems fall past a hole', '2 3 4 / - 5 - / 1 1 1', '. . . / - 3 - / 2 5 4'],
  ['a run does not cross a hole', '1 1 - 1', '1 1 - 1'],
  ['a clear takes one layer of frost, and only there', '2f 3 4 / 1f 1ff 1', '.f . . / 2 3f 4'],
  ['a special that is made takes frost too', '1 1f 1f 1', '. 1+ . .'],
  ['a run hits rock beside it, not at its corner', 'r rr 2 r / 1 1 1 r', '. . . . / . r 2 r'],
  ['rock is hit once by a wave, and falls', '1 rr / 1 3 / 1 2', '. r / . 3 / . 2'],
  ['rock between two runs is hit once', '1 rr 2 / 1 3 2 / 1 4 2', '. r . / . 3 . / . 4 .'],
  ['rocks make no run', 'r r r', 'r r r'],
  ['broken rock takes the frost under it', 'rf rrf 2 / 1 1 1', '. .f . / . r 2'],
  [
    'a relic falls, and a run beside it does nothing',
    'v 2 3 / 1 1 1 / 4 5 6',
    '. . . / v 2 3 / 4 5 6',
  ],
  ['a relic is collected in its column’s lowest cell', '2 v / v 3 / - 4', '. v / 2 3 / - 4'],
  ['a relic rests on a cage that is the lowest cell', 'v / 2c', 'v / 2c'],
  ['a run opens a cage and leaves its gem', '2 3 4 / 1 1c 1', '. 3 . / 2 1 4'],
  ['the frost under a cage stays when it opens', '1 1cf 1', '. 1f .'],
  ['gems fall past a cage', '2 . . / 3c . . / 1 1 1', '. . . / 3c . . / 2 . .'],
  ['a special is not made in a cage', '1 1c 1 1', '1+ 1 . .'],
  ['a run of caged gems only opens them', '1c 1c 1c', '1 1 1'],
  [
    'a run clears moss beside it; other moss stays, and gems fall past',
    '2 . . / m . . / 3 m . / 1 1 1',
    '. . . / m . . / 2 . . / 3 . .',
  ],
])('%s', (_, before, expected) => {
  expect(after(before)).toBe(expected)
})

describe('each special against each obstacle', () => {
  // What is left of the cell at b2, which every blast here reaches. Nothing lies above or below it.
  const TARGETS = { '-': '-', '3f': '.', '3ff': '.f', r: '.', rr: 'r', v: 'v', '3c': '3', m: '.' }
  const BLASTS = {
    line: ['1+ X 5', { lone: 'a2' }],
    bomb: ['1! X 5', { lone: 'a2' }],
    'line and line': ['1+ X 2+', { pair: 'c2 a2' }],
    'line and bomb': ['1+ X 2!', { pair: 'c2 a2' }],
    'bomb and bomb': ['1! X 2!', { pair: 'c2 a2' }],
    'wild and line': ['1+ X *', { pair: 'c2 a2' }],
    'wild and bomb': ['1! X *', { pair: 'c2 a2' }],
    'wild and wild': ['* X *', { pair: 'c2 a2' }],
  }
  const middle = (picture: string) => picture.split(' ')[1]

  test.each(Object.entries(BLASTS))('%s', (_, [row, cause]) => {
    // A cage under the target keeps it from falling, and a relic from being collected.
    const left = Object.keys(TARGETS).map((target) => {
      const board = boardOf(`${row.replace('X', target)} / - 6c -`)
      const at = (name: string) => indexOf(board, cell(name))
      const pairs = cause.pair ? [{ from: at('c2'), to: at('a2') }] : []
      const wave = resolveWave(board, {
        swapped: [],
        pairs,
        lone: cause.lone && at('a2'),
        makesSpecials: true,
        nextId: 9,
      })
      return middle(pictureOf(wave!.board)[0])
    })
    expect(left).toEqual(Object.values(TARGETS))
  })

  test('a wild takes only gems: it opens a cage of its colour, and leaves the rest', () => {
    expect(after('* 3f 3c r m v / - 4 3ff 5 6 2', { lone: 'a2' })).toBe(
      '. . . r m v / - 4 3f 5 6 2',
    )
  })

  test('a beam goes on across a hole and past rock', () => {
    expect(after('1+ - rr 2', { lone: 'a1' })).toBe('. - r .')
  })
})

describe('a level in play', () => {
  const ROWS = ['2 3 4 m 3', '3 4 2 3 4', '4 r 3c 4 -', '2 3 1 v 3', '1 1 2 1 4']
  const start = (change = {}, rows = ROWS) => new Session(levelOn(rows, change))
  const playOut = (session: Session, name: string) => [
    ...valueOf(session.play(move(name))),
    ...session.settle(),
  ]

  test.each([
    ['b3 b2', 'fixed'],
    ['c3 c2', 'fixed'],
    ['d5 d4', 'fixed'],
    ['d3 e3', 'off-board'],
    ['d2 e2', 'no-match'],
  ])('%s is refused: %s', (name, refusal) => {
    expect(errorOf(start().play(move(name)))).toBe(refusal)
  })

  test('a relic is swapped if the other gem makes a run, and counts when it arrives', () => {
    const goals = [{ kind: 'remove', obstacle: 'relic', count: 1 }]
    const session = start({ goals }, [
      '2 3 4 2 3',
      '3 4 2 3 4',
      '4 2 3 4 2',
      '1 1 v 2 3',
      '2 3 1 3 4',
    ])
    playOut(session, 'c2 c1')
    expect(valueOf(checkReplay(session.replay())).won).toBe(true)
  })

  test('moss takes one plain gem after a move that cleared none, and the goal grows with it', () => {
    const session = start(
      { goals: [{ kind: 'remove', obstacle: 'moss', count: 1 }], colours: 7, seed: 2 },
      ROWS.with(4, '1 1 2 5 4'),
    )
    expect(kindsOf(playOut(session, 'c2 c1')).filter((kind) => kind === 'grow')).toHaveLength(1)
    expect(countObstacles(session.state.board, 'moss')).toBe(2)
    expect(session.state.goals).toMatchObject([{ count: 2, done: 0 }])
  })

  test('and none after a move that cleared some', () => {
    const session = start({}, ROWS.with(3, 'm 3 1 v 3'))
    expect(kindsOf(playOut(session, 'c2 c1'))).not.toContain('grow')
  })

  test('a win turns each move left into a line, sets all off, and gives stars by the score', () => {
    const session = start({ goals: [{ kind: 'collect', colour: 1, count: 3 }], moves: 31 })
    const events = playOut(session, 'c2 c1')
    expect(kindsOf(events).filter((kind) => kind === 'burst')).toHaveLength(30)
    expect(session.state).toMatchObject({ over: true, movesLeft: 0 })
    expect(session.state.board.tiles.filter((tile) => tile?.special)).toEqual([])
    expect(valueOf(checkReplay(session.replay()))).toMatchObject({ won: true, stars: 2 })
  })

  test('running out loses at once, with no finale and no stars', () => {
    const session = start({ moves: 1 })
    const events = playOut(session, 'c2 c1')
    expect(wavesOf(events)[0].made).toHaveLength(1)
    expect(kindsOf(events)).not.toContain('finale')
    expect(valueOf(checkReplay(session.replay()))).toMatchObject({
      complete: true,
      won: false,
      stars: 0,
    })
  })

  test('a board with no move is shuffled around what is fixed', () => {
    const rows = ['- - - - -', '- - - - -', '- - - - 5c', '- - - - -', '1 1 2 1 r']
    const session = start({ colours: 7, seed: 5 }, rows)
    expect(kindsOf(playOut(session, 'c1 d1'))).toContain('reshuffle')
    expect(pictureOf(session.state.board)[2]).toBe(rows[2])
    expect(session.moves()).not.toEqual([])
  })

  test('and if no shuffle can give one, the level ends and says why', () => {
    const session = start({ colours: 7, seed: 5 }, [
      '- - - - -',
      '- - - - -',
      '- - - - -',
      '- - - - -',
      '1 1 2 1 m',
    ])
    expect(kindsOf(playOut(session, 'c1 d1')).slice(-3)).toEqual(['grow', 'stuck', 'over'])
  })

  test.each([
    ['a run', ROWS.with(4, '1 1 1 2 4')],
    ['a relic that has arrived', ROWS.with(4, 'v 1 2 1 4')],
    ['a short row', ROWS.with(4, '1 1 2 1')],
    ['no room for a move', ROWS.map(() => 'r . r . r').with(2, 'r r r r r')],
  ])('one with %s is refused', (_, rows) => {
    expect(checkDeal(levelOn(rows))).toEqual({ cause: 'bad-field', field: 'level' })
  })

  test.each(['', 'x', '8', 'rrr', 'fff', 'rc', '1+c', '-f', '..'])('%j is no cell', (mark) => {
    expect(readPlan(mark)).toBeNull()
  })
})
