// A program's mistake is a RangeError, a file's is a problem, and neither spoils a game.
import { expect, test } from 'vitest'
import { reviewReplay, solveBoard } from './engine.ts'
import { MAX_MOVES } from './game/replay.ts'
import * as core from './index.ts'
import { errorOf, kindsOf, move, valueOf } from './testing/play.ts'

const { Session, boardFromRows, checkReplay, gameCode, newDeal } = core
const board = boardFromRows(['112', '122'])
const game = (replay) => ({ name: '', assists: [], daily: null, replay })
const still = (deal) => ({ deal, moves: [], end: 0 })

test.each(
  Object.entries({
    'a code for 1100 seconds': () => gameCode(newDeal('blitz', 1, { seconds: 1100 })),
    'a code for a seed of 2³²': () => gameCode(newDeal('blitz', 2 ** 32)),
    'a code for half a column': () => gameCode(newDeal('collapse', 1, { cols: 8.5 })),
    'a code for no deal': () => gameCode(undefined),
    'a deal of chess': () => newDeal('chess', 1),
    'a deal of toString': () => newDeal('toString', 1),
    'a session of chess': () => new Session({ ...newDeal('blitz', 1), mode: 'chess' }),
    'a session with no columns': () => new Session(newDeal('blitz', 1, { cols: undefined })),
    'the name of column NaN': () => core.cellName({ col: NaN, row: 0 }),
    'the name of column Infinity': () => core.cellName({ col: Infinity, row: 0 }),
    'the name of column -1': () => core.cellName({ col: -1, row: 0 }),
    'the name of row 0.5': () => core.cellName({ col: 0, row: 0.5 }),
    'the points of NaN tiles': () => core.groupPoints(NaN),
    'column NaN': () => core.getColumn(board, NaN),
    'a file with a score of NaN': () => core.writeReplay(game(still(newDeal('blitz', 1))), NaN),
    'a file of a bad deal': () => core.writeReplay(game(still(newDeal('blitz', -1))), 0),
    'solving with no effort': () => solveBoard(board, { effort: NaN }),
    'solving a floating tile': () => solveBoard(boardFromRows(['11', '.1'])),
    'solving a bomb': () => solveBoard(boardFromRows(['1!1'])),
  }),
)('%s is a RangeError', (_, call) => {
  expect(call).toThrow(RangeError)
  expect(call).not.toThrow(/call stack/)
})

test.each(
  Object.entries({
    'advance()': (session) => session.advance(),
    'advance(Infinity)': (session) => session.advance(Infinity),
    'advance(1e300)': (session) => session.advance(1e300),
    "advance('5')": (session) => session.advance('5'),
    'play()': (session) => session.play(),
    'a swap with a cell that did not parse': (session) =>
      session.play({ ...move('a1 a2'), to: null }),
  }),
)('%s is a RangeError that leaves an untimed game whole', (_, call) => {
  const session = new Session(newDeal('gemmatch', 1, { seconds: null }))
  session.advance(7)
  const { state } = session
  expect(() => call(session)).toThrow(RangeError)
  expect(session.state).toBe(state)
  expect(session.replay().end).toBe(7)
})

test('advance(Infinity) runs a timed game to its end', () => {
  const session = new Session(newDeal('blitz', 1))
  session.advance(Infinity)
  expect(session.replay().end).toBe(60_000)
})

const deal = newDeal('blitz', 1)
test.each([
  [still({ ...deal, mode: 'chess' }), 'bad-field'],
  [still({ ...deal, options: undefined }), 'bad-field'],
  [still(undefined), 'bad-field'],
  [{ deal, end: 0 }, 'bad-field'],
  [{ deal, moves: [null], end: 0 }, 'unreadable-move'],
  [{ deal, moves: [{ at: 0, move: { kind: 'jump' } }], end: 0 }, 'unreadable-move'],
  [
    { deal, moves: [{ at: 0, move: { kind: 'pick', cell: { col: NaN, row: 0 } } }], end: 0 },
    'unreadable-move',
  ],
])('checking or reviewing %j gives %s', (replay, cause) => {
  expect(errorOf(checkReplay(replay))?.cause).toBe(cause)
  expect(errorOf(reviewReplay(replay))?.cause).toBe(cause)
})

test('a session ends at its limit of moves', () => {
  const session = new Session(newDeal('gemmatch', 1, { cols: 5, rows: 5, seconds: null }))
  const quiet = session.moves().find((swap) => {
    const trial = new Session(session.deal)
    trial.play(swap)
    return trial.settle().length === 0
  })
  let last
  for (let made = 0; made < MAX_MOVES; made++) {
    valueOf(session.play(quiet))
    last = session.settle()
  }
  expect(kindsOf(last)).toEqual(['over'])
  expect(session.state.over).toBe(true)
})
