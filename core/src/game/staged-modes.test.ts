import { describe, expect, test } from 'vitest'
import { Rng } from '../base/rng.ts'
import { boardToRows } from '../board/rows.ts'
import { gameCode, readGameCode } from '../formats/game-code.ts'
import { readReplay, writeReplay } from '../formats/replay-file.ts'
import { countMatchingSwaps } from '../rules/match/swaps.ts'
import { hasFewSwaps } from '../rules/modes/classic.ts'
import { errorOf, kindsOf, valueOf, wavesOf } from '../testing/play.ts'
import { bestMove } from './best-move.ts'
import { checkDeal, firstDeal, newDeal } from './deal.ts'
import { hasBeenDecided } from './decided.ts'
import { checkReplay, movesMade } from './replay.ts'
import { STRETCH_MOVES, Session } from './session.ts'
import { Timeline } from './timeline.ts'

/** Each random move of a game, with the states before and after it. */
function* turns(session, most = Infinity) {
  const rng = new Rng(session.deal.seed)
  for (let count = 0; count < most && !session.state.over; count++) {
    const before = session.state
    session.advance(session.time + 500)
    valueOf(session.play(rng.pick(session.moves())))
    const decided = hasBeenDecided(session)
    yield { before, decided, events: session.settle(), after: session.state }
  }
}

describe.each(['classic', 'zen'] as const)('%s', (mode) => {
  test('a swap waits for a still board', () => {
    const session = new Session(newDeal(mode, 3))
    const moves = session.moves()
    session.play(moves[0])
    session.advance(200)
    expect(session.moves()).toEqual([])
    expect(errorOf(session.play(moves.at(-1)))).toBe('moving')
  })

  test('a stage begins once its bar is full and the board is still, and is told', () => {
    const told = []
    for (const { before, events, after } of turns(new Session(newDeal(mode, 4)), 150)) {
      expect(after.score).toBeGreaterThanOrEqual(after.stage.from)
      expect(after.score).toBeLessThan(after.stage.to)
      const stages = events.filter(({ kind }) => kind === 'stage').map(({ stage }) => stage)
      expect(stages).toEqual(after.stage.number > before.stage.number ? [after.stage.number] : [])
      told.push(...stages)
    }
    expect(told.slice(0, 2)).toEqual([2, 3])
  })

  test('has a code, and takes no clock, move limit, other board or puzzle', () => {
    const deal = newDeal(mode, 77, { specials: false })
    expect(valueOf(readGameCode(gameCode(deal)))).toEqual(deal)
    const board = boardToRows(new Session(deal).state.board)
    const refused = [
      newDeal(mode, 1, { seconds: 60 }),
      newDeal(mode, 1, { moves: 30 }),
      newDeal(mode, 1, { cols: 9 }),
      { ...deal, board, refill: false },
      { ...newDeal(mode, 1, { moves: 30 }), board },
    ]
    for (const each of refused) expect(checkDeal(each)).not.toBeNull()
  })
})

describe('Classic', () => {
  const games = [1, 2, 3, 4, 5, 6].map((seed) => [...turns(new Session(newDeal('classic', seed)))])

  test('a stage multiplies the points', () => {
    for (const { before, events } of games.flat()) {
      for (const { points, cleared, combo } of wavesOf(events))
        expect(points).toBe(10 * cleared.length * combo * before.stage.number)
    }
  })

  test('the seventh colour comes with the fourth stage', () => {
    const living = games.flat().filter(({ after }) => !after.over)
    for (const { after } of living) expect(after.colours).toBe(after.stage.number < 4 ? 6 : 7)
    expect(living.some(({ after }) => boardToRows(after.board).join().includes('7'))).toBe(true)
  })

  test('it ends when there is no move, on the board as it stands, and that is known at the swap', () => {
    for (const game of games) {
      for (const { after, decided } of game) {
        expect(after.swapsOpen).toBe(countMatchingSwaps(after.board))
        expect([after.over, decided]).toEqual([after.swapsOpen === 0, after.swapsOpen === 0])
        expect(hasFewSwaps(after)).toBe([1, 2, 3].includes(after.swapsOpen))
      }
      expect(kindsOf(game.at(-1).events).slice(-2)).toEqual(['stuck', 'over'])
      expect(kindsOf(game.flatMap(({ events }) => events))).not.toContain('reshuffle')
    }
  })

  test('a late stage leaves fewer moves than an early one, with the same gems', () => {
    const meanSwaps = (number) => {
      const { mode, state } = new Session(newDeal('classic', 9))
      const counts = Array.from({ length: 40 }, (_, rng) => {
        const from = { ...state, rng, stage: { number, from: 0, to: 1e9 } }
        let next = valueOf(mode.play(from, mode.moves(from, 0)[0], 0)).state
        while (next.due !== null) next = mode.tick(next).state
        return next.swapsOpen
      })
      return counts.reduce((sum, count) => sum + count) / counts.length
    }
    expect(meanSwaps(14)).toBeLessThan(meanSwaps(3) - 0.5)
  })

  test('cannot carry points in', () => {
    const deal = newDeal('classic', 1)
    const board = boardToRows(new Session(deal).state.board)
    expect(checkDeal({ ...deal, carried: { moves: 1, score: 5000, board, seed: 1 } })).toEqual({
      cause: 'bad-field',
      field: 'carried',
    })
  })
})

describe('Zen', () => {
  test('there is always a move, a stage changes no points, and it goes on from stretch to stretch', () => {
    const session = new Session(newDeal('zen', 5))
    const wrong = []
    for (const { events, after } of turns(session, STRETCH_MOVES + 40)) {
      const unmultiplied = wavesOf(events).every(
        ({ points, cleared, combo }) => points === 10 * cleared.length * combo,
      )
      if (!unmultiplied || after.colours !== 6 || kindsOf(events).includes('reshuffle'))
        wrong.push(session.moveCount)
    }
    const { state } = session
    const replay = session.replay()
    expect(wrong).toEqual([])
    expect([state.over, replay.moves.length]).toEqual([false, 40])
    expect(replay.end).toBeLessThan(session.time / 100)
    expect(valueOf(checkReplay(replay)).score).toBe(state.score)
    expect(Timeline.of(replay).scoreAt(0)).toBe(replay.deal.carried.score)
    expect(bestMove(Timeline.of(replay)).points).toBeLessThanOrEqual(
      state.score - replay.deal.carried.score,
    )
    expect(movesMade(replay)).toBe(STRETCH_MOVES + 40)
    expect(gameCode(replay.deal)).toBe(gameCode(newDeal('zen', 5)))
    expect(firstDeal(replay.deal)).toEqual(newDeal('zen', 5))

    const game = { name: '', assists: [], daily: null, replay }
    const resumed = Session.resume(valueOf(readReplay(writeReplay(game, state.score))).game.replay)
    const seen = ({ board, score, stage, rng }) => [boardToRows(board), score, stage, rng]
    expect(seen(resumed.state)).toEqual(seen(state))
  }, 120_000)
})
