import { describe, expect, test } from 'vitest'
import { collapseOn, errorOf, kindsOf, move, valueOf } from '../testing/play.ts'
import { newDeal } from './deal.ts'
import { checkReplay } from './replay.ts'
import { Session } from './session.ts'

const ROWS = ['1112223344']

describe('a session', () => {
  test.each([
    ['blitz', { cols: 4 }, 'cols must be a whole number from 5 to 16'],
    ['gemmatch', { rows: 8.5 }, 'rows must be a whole number from 5 to 16'],
    ['blitz', { seconds: 601 }, 'seconds must be a whole number from 15 to 600'],
    ['blitz', { colours: 3 }, 'colours must be a whole number from 4 to 7'],
    ['blitz', { clearable: true }, '"options.clearable"'],
    ['collapse', { rows: 31 }, 'rows must be a whole number from 4 to 30'],
    ['collapse', { colours: 8 }, 'colours must be a whole number from 2 to 7'],
    ['collapse', { seconds: 60 }, '"options.seconds"'],
  ] as const)('of %s refuses %j', (mode, options, message) => {
    expect(() => new Session(newDeal(mode, 1, options))).toThrow(message)
  })

  test('keeps whole milliseconds, and never runs back', () => {
    const session = new Session(newDeal('blitz', 1))
    for (const time of [-800, 100.9, 50, Number.NaN]) session.advance(time)
    expect(session.time).toBe(100)
  })

  test('lets the clock win a tie with a move', () => {
    const session = new Session(newDeal('gemmatch', 1))
    session.advance(120_000)
    expect(errorOf(session.play(move('a1 a2')))).toBe('over')
  })

  test('ended mid-cascade keeps the score so far, and its replay gives the same', () => {
    const session = new Session(newDeal('gemmatch', 16))
    session.play(move('b1 c2'))
    session.advance(200)
    expect(kindsOf(session.end())).toEqual(['over'])
    expect([session.advance(9000), session.end(), session.moves()]).toEqual([[], [], []])
    expect(session.state.score).toBe(4)
    expect(valueOf(checkReplay(session.replay()))).toMatchObject({ score: 4, complete: false })
  })

  test('starts clean while another on the same deal is mid-cascade', () => {
    const deal = newDeal('gemmatch', 16)
    const first = new Session(deal)
    const fresh = structuredClone(first.state)
    first.play(move('b1 c2'))
    first.advance(700)
    expect(first.state).toMatchObject({ combo: 2, settled: false })
    expect(new Session(deal).state).toEqual(fresh)
  })

  test('will not resume from an illegal move', () => {
    const replay = { ...collapseOn(ROWS).replay(), moves: [{ at: 0, move: move('z1') }] }
    expect(() => Session.resume(replay)).toThrow('move 1 is refused: off-board')
  })
})

describe('undo', () => {
  test('goes back to the deal, and redo forward again, through the same states', () => {
    const session = collapseOn(ROWS)
    const states = [session.state]
    for (let picks = 0; picks < 3; picks++) {
      session.play(move('a1'))
      states.push(session.state)
    }
    for (const state of states.toReversed().slice(1)) {
      expect(session.undo()).toMatchObject([{ kind: 'restore', board: state.board }])
      expect(session.state).toEqual(state)
    }
    expect([session.canUndo, session.undo()]).toEqual([false, []])
    for (const state of states.slice(1)) {
      expect(kindsOf(session.redo())).toContain('wave')
      expect(session.state).toEqual(state)
    }
    expect([session.canRedo, session.redo()]).toEqual([false, []])
  })

  test('leaves the move out of the replay, and a new move ends redo', () => {
    const session = collapseOn(ROWS)
    session.play(move('a1'))
    session.undo()
    session.play(move('z1'))
    expect(session.canRedo).toBe(true)
    session.advance(500)
    session.play(move('g1'))
    expect(session.canRedo).toBe(false)
    expect(session.replay().moves).toEqual([{ at: 500, move: move('g1') }])
  })

  test('reaches back past the point where a game was resumed', () => {
    const session = collapseOn(ROWS)
    session.play(move('a1'))
    const resumed = Session.resume(session.replay())
    resumed.undo()
    expect(resumed.state).toEqual(collapseOn(ROWS).state)
  })

  test('is not offered once the game is over, nor in a match mode', () => {
    const over = collapseOn(['11'])
    over.play(move('a1'))
    const match = new Session(newDeal('gemmatch', 1))
    match.play(move('a1 a2'))
    expect([over.moveCount, match.moveCount]).toEqual([1, 1])
    expect([over.undo(), match.undo()]).toEqual([[], []])
  })
})
