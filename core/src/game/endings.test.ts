import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Rng } from '../base/rng.ts'
import { boardToRows } from '../board/rows.ts'
import { gameCode, readGameCode } from '../formats/game-code.ts'
import { readReplay, writeReplay } from '../formats/replay-file.ts'
import type { Goal } from '../rules/goals.ts'
import { MODES, MODE_IDS } from '../rules/modes/registry.ts'
import { anyDeal } from '../testing/deals.ts'
import { eagerMove, errorOf, kindsOf, move, valueOf, wavesOf } from '../testing/play.ts'
import { type Deal, checkDeal, newDeal, sameBoardKey, startDeal, tableKey } from './deal.ts'
import { checkReplay } from './replay.ts'
import { Session } from './session.ts'

function playToEnd(deal: Deal) {
  const session = new Session(deal)
  const rng = new Rng(deal.seed)
  const turns = []
  while (!session.state.over) {
    const next = eagerMove(session, rng) ?? session.moves()[0]
    turns.push([...valueOf(session.play(next)), ...session.settle()])
  }
  return { session, turns }
}

function fileOf(session: Session) {
  return writeReplay(
    { name: '', assists: [], daily: null, replay: session.replay() },
    session.state.score,
  )
}

describe('a move limit', () => {
  test.each(MODE_IDS.filter((id) => MODES[id].limits.moves && !MODES[id].hasSides))(
    'ends %s after that many moves, each starting a chain at ×1, and is in its code and file',
    (id) => {
      const property = fc.property(
        anyDeal(id, 9),
        fc.integer({ min: 10, max: 20 }),
        (any, moves) => {
          const deal = newDeal(id, any.seed, { ...any.options, seconds: null, moves })
          const { session, turns } = playToEnd(deal)
          expect(turns).toHaveLength(moves)
          expect(turns.filter((events) => (wavesOf(events)[0]?.combo ?? 1) !== 1)).toEqual([])
          expect(session.state.board.tiles.filter((tile) => tile?.special)).toEqual([])
          expect(valueOf(readGameCode(gameCode(deal)))).toEqual(deal)
          expect(valueOf(readReplay(fileOf(session)))).toMatchObject({
            game: { replay: session.replay() },
            outcome: { complete: true },
          })
        },
      )
      fc.assert(property, { seed: 1, numRuns: 15 })
    },
  )

  test('makes swaps wait for a still board, and time changes nothing', () => {
    const session = new Session(newDeal('gemmatch', 1, { moves: 10 }))
    valueOf(session.play(move('a1 a2')))
    expect(errorOf(session.play(move('g7 g8')))).toBe('moving')
    session.settle()
    expect(session.advance(3_600_000)).toEqual([])
    expect(session.state.movesLeft).toBe(9)
  })

  test('brings a colour to Gem Match after each of its first three quarters', () => {
    const { turns } = playToEnd(newDeal('gemmatch', 1, { moves: 30 }))
    const after = turns.flatMap((events, index) =>
      kindsOf(events).includes('newColour') ? index + 1 : [],
    )
    expect(after).toEqual([8, 15, 23])
  })

  test('has a table and a code of its own', () => {
    const deal = newDeal('blitz', 7, { moves: 30 })
    expect(tableKey(deal)).toBe('blitz-8x8x6-30moves-specials')
    expect(gameCode(deal)).toBe('6400-0007-4260-Y1MY')
  })

  test.each([
    newDeal('blitz', 1, { moves: 9 }),
    newDeal('blitz', 1, { moves: 101 }),
    newDeal('blitz', 1, { moves: 30, seconds: 60 }),
    newDeal('collapse', 1, { moves: 30 }),
  ])('is refused in $mode with $options', (deal) => {
    expect(JSON.stringify(checkDeal(deal))).toContain('moves')
  })
})

describe('a start position with goals', () => {
  const ROWS = ['23423', '34234', '42342', '2314+3', '11214']
  const level = (goals: Goal[], moves = 1): Deal => ({
    ...newDeal('blitz', 1, { cols: 5, rows: 5, colours: 4, moves }),
    board: ROWS,
    goals,
  })
  const after = (deal: Deal, name: string) => {
    const session = new Session(deal)
    valueOf(session.play(move(name)))
    session.settle()
    return session
  }

  test.each<[Goal, boolean]>([
    [{ kind: 'make', special: 'line', count: 1 }, true],
    [{ kind: 'make', special: 'wild', count: 1 }, false],
    [{ kind: 'collect', colour: 1, count: 4 }, true],
    [{ kind: 'collect', colour: 7, count: 1 }, false],
    [{ kind: 'fire', special: 'line', count: 1 }, true],
    [{ kind: 'score', count: 40 }, true],
    [{ kind: 'score', count: 40_000 }, false],
    [{ kind: 'combo', count: 15 }, false],
    [{ kind: 'pair', count: 1 }, false],
  ])('%j is won: %s', (goal, won) => {
    const session = after(level([goal]), 'c2 c1')
    expect(session.state.over).toBe(true)
    expect(valueOf(readReplay(fileOf(session))).outcome.won).toBe(won)
  })

  test('is over as soon as every goal is met, and not before', () => {
    const line: Goal = { kind: 'make', special: 'line', count: 1 }
    expect(boardToRows(startDeal(level([line])).state.board)).toEqual(ROWS)
    expect(after(level([line], 5), 'c2 c1').state).toMatchObject({ over: true, movesLeft: 4 })
    expect(after(level([line, { kind: 'pair', count: 9 }], 5), 'c2 c1').state.over).toBe(false)
  })

  test('in Collapse is lost when the moves run out', () => {
    const deal = (moves: number): Deal => ({
      ...newDeal('collapse', 0, { cols: 2, rows: 2, moves }),
      board: ['12', '12'],
      goals: [{ kind: 'clear', count: 1 }],
    })
    const won = (moves: number) => valueOf(checkReplay(playToEnd(deal(moves)).session.replay())).won
    expect([won(1), won(2)]).toEqual([false, true])
  })

  test.each([
    ['a run', ROWS.with(4, '11124')],
    ['a blank', ROWS.with(0, '.3423')],
    ['a short row', ROWS.with(0, '2342')],
  ])('is refused with %s', (_, board) => {
    expect(checkDeal({ ...level([{ kind: 'pair', count: 1 }]), board })).toEqual({
      cause: 'bad-field',
      field: 'board',
    })
  })

  test('has no code', () => {
    expect(gameCode({ ...newDeal('blitz', 1), goals: [{ kind: 'score', count: 9 }] })).toBeNull()
  })
})

test('rules of another version have another table', () => {
  expect(tableKey({ ...newDeal('blitz', 1), rules: 2 })).toBe('blitz-8x8x6-60-specials-rules2')
})

test('two deals have one key exactly when they start on one board', () => {
  const deals = MODE_IDS.flatMap((id) => {
    const { defaults, limits } = MODES[id]
    const changes = [
      {},
      { colours: 5 },
      { cols: 7 },
      { seconds: null },
      ...(limits.moves ? [{ moves: 10 }] : []),
    ]
    const flips = Object.entries(defaults).flatMap(([name, on]) =>
      on === true ? { [name]: false } : [],
    )
    return [...changes, ...flips].flatMap((change) =>
      [1, 2].map((seed) => newDeal(id, seed, change)),
    )
  })
  const keys = deals.map(sameBoardKey)
  const boards = deals.map((deal) => boardToRows(startDeal(deal).state.board).join())
  expect(keys.map((key) => keys.indexOf(key))).toEqual(boards.map((board) => boards.indexOf(board)))
})
