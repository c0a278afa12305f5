import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Rng } from '../../base/rng.ts'
import { type Board, countTiles, tileAt } from '../../board/board.ts'
import { boardFromRows, boardToRows } from '../../board/rows.ts'
import { newDeal } from '../../game/deal.ts'
import { advance } from '../../game/replay.ts'
import { Session } from '../../game/session.ts'
import { anyDeal } from '../../testing/deals.ts'
import {
  cell,
  eagerMove,
  errorOf,
  kindsOf,
  move,
  playEagerly,
  stateOn,
  valueOf,
  wavesOf,
} from '../../testing/play.ts'
import type { GameEvent } from '../events.ts'
import { blitz } from '../modes/blitz.ts'
import { gemmatch } from '../modes/gemmatch.ts'
import { CLEAR_MS, DEAL_MS, SWAP_MS } from '../timing.ts'
import { reshuffle } from './reshuffle.ts'
import type { MatchMode } from './ruleset.ts'
import { runsOf } from './runs.ts'
import type { MatchState } from './state.ts'
import { hasMatchingSwap } from './swaps.ts'

/** `c2 c1` clears a1 to c1, and `g2 g1` clears e1 to g1. */
const TWO_MOVES = ['4545454', '6363636', '4545454', '6313632', '1145224']
const NO_MOVE = ['12341', '34123', '12341', '34123', '12341']

const swap = (mode: MatchMode, state: MatchState, name: string, at: number) =>
  valueOf(mode.play(state, move(name), at)).state
const timesOf = (events: readonly GameEvent[], kind: string) =>
  events.filter((event) => event.kind === kind).map(({ at }) => at)
const idsOf = (board: Board) => new Set(board.tiles.map((tile) => tile?.id))

describe.each(['gemmatch', 'blitz'] as const)('%s', (id) => {
  test('deals a full board with no run and a matching move, before the clock starts', () => {
    fc.assert(
      fc.property(anyDeal(id), (deal) => {
        const { state, opening } = new Session(deal)
        expect(countTiles(state.board)).toBe(deal.options.cols * deal.options.rows)
        expect(runsOf(state.board)).toEqual([])
        expect(hasMatchingSwap(state.board, false)).toBe(true)
        expect(opening).toMatchObject([{ kind: 'deal', at: -DEAL_MS, duration: DEAL_MS }])
      }),
      { seed: 1, numRuns: 60 },
    )
  })

  test('every chain ends on 16×16 with 4 colours, also one that a player kept going', () => {
    for (let seed = 0; seed < 6; seed++) {
      const deal = newDeal(id, seed, { cols: 16, rows: 16, colours: 4, seconds: 600 })
      const { session } = playEagerly(deal, 300, seed * 600 + 1)
      expect(wavesOf(session.advance(session.time + 60_000)).length).toBeLessThan(60)
      expect(session.state.settled).toBe(true)
    }
  })

  test('makes no specials with the option off', () => {
    const { events } = playEagerly(
      newDeal(id, 1, { colours: 4, seconds: 15, specials: false }),
      400,
    )
    expect(wavesOf(events).some(({ cleared }) => cleared.length > 5)).toBe(true)
    expect(wavesOf(events).flatMap(({ made }) => made)).toEqual([])
    expect(kindsOf(events)).not.toContain('finale')
  })
})

describe('scoring', () => {
  test('in Gem Match waves of 4, 3 and 5 tiles score 4 + 6 + 15 = 25, at combo ×3', () => {
    const session = new Session(newDeal('gemmatch', 16))
    valueOf(session.play(move('b1 c2')))
    const waves = wavesOf(session.settle())
    expect(waves.map(({ cleared }) => cleared.length)).toEqual([4, 3, 5])
    expect(waves.map(({ points }) => points)).toEqual([4, 6, 15])
    expect(session.state).toMatchObject({ score: 25, combo: 3, largest: 3 })

    valueOf(session.play(eagerMove(session, new Rng(1)) ?? move('a1 a1')))
    expect(wavesOf(session.settle())[0]?.combo).toBe(1)
  })

  test('in Blitz a wave scores 10 × n × combo, and the combo stops at 20', () => {
    const waves = wavesOf(playEagerly(newDeal('blitz', 1, { colours: 4 }), 200, 25_000).events)
    for (const wave of waves) expect(wave.points).toBe(10 * wave.cleared.length * wave.combo)
    const combos = waves.map(({ combo }) => combo)
    expect(Math.max(...combos)).toBe(20)
    expect(combos.join()).toContain('19,20,20')
  })
})

describe('a swap', () => {
  test.each([
    ['a4 a5', null, 'no-match'],
    ['c2 c1', null, null],
    ['a4 b5', null, 'out-of-reach'],
    ['a1 c1', 'out-of-reach', 'out-of-reach'],
    ['a1 a1', 'out-of-reach', 'out-of-reach'],
    ['g1 h1', 'off-board', 'off-board'],
    ['a1', 'wrong-kind', 'wrong-kind'],
  ])('%s is refused in Gem Match: %s; in Blitz: %s', (name, inGemMatch, inBlitz) => {
    const refusals = [gemmatch, blitz].map((mode) =>
      errorOf(mode.play(stateOn(mode, TWO_MOVES), move(name), 0)),
    )
    expect(refusals).toEqual([inGemMatch, inBlitz])
  })

  test('that matches nothing stands in Gem Match', () => {
    const { state } = advance(gemmatch, swap(gemmatch, stateOn(gemmatch, NO_MOVE), 'a5 b4', 0), 999)
    expect(boardToRows(state.board).slice(0, 2)).toEqual(['42341', '31123'])
    expect(state).toMatchObject({ score: 0, settled: true })
  })

  test('of two specials is valid in Blitz, and of a wild only if it makes a run', () => {
    const state = stateOn(blitz, ['1+2!341', '34123', '12341', '34123', '*2341'])
    expect(errorOf(blitz.play(state, move('a5 b5'), 0))).toBeNull()
    expect(errorOf(blitz.play(state, move('a1 b1'), 0))).toBe('no-match')
  })

  test('cannot move a tile that is swapping, clearing or falling', () => {
    const swapping = swap(gemmatch, stateOn(gemmatch, TWO_MOVES), 'c2 c1', 0)
    expect(errorOf(gemmatch.play(swapping, move('c2 d2'), SWAP_MS - 1))).toBe('moving')
    const falling = gemmatch.tick(swapping).state
    const landed = (falling.due ?? 0) - 1
    for (const at of [SWAP_MS, SWAP_MS + CLEAR_MS + 1]) {
      expect(errorOf(gemmatch.play(falling, move('c4 d4'), at))).toBe('moving')
    }
    expect(errorOf(gemmatch.play(falling, move('c4 d4'), landed))).toBeNull()
  })

  test('of resting tiles during a cascade carries the chain on', () => {
    const falling = blitz.tick(swap(blitz, stateOn(blitz, TWO_MOVES), 'c2 c1', 0)).state
    const [second] = wavesOf(advance(blitz, swap(blitz, falling, 'g2 g1', 200), 1000).events)
    expect(second?.combo).toBe(2)
    expect(second?.cleared.map((each) => each.cell)).toContainEqual(cell('g1'))
  })

  test('just before a wave holds the wave until the tiles have arrived', () => {
    const first = swap(blitz, stateOn(blitz, TWO_MOVES), 'c2 c1', 0)
    const [wave] = wavesOf(advance(blitz, swap(blitz, first, 'g2 g1', 100), 300).events)
    expect(wave).toMatchObject({ at: 100 + SWAP_MS, combo: 1, points: 60 })
  })
})

describe('falling tiles', () => {
  test('do not use up a wild', () => {
    const start = stateOn(gemmatch, ['45454', '62276', '457*4', '11475', '67176'])
    const { state } = advance(gemmatch, swap(gemmatch, start, 'c1 c2', 0), 999)
    expect(boardToRows(state.board)[2]).toBe('622*4')
    expect(state).toMatchObject({ score: 3, settled: true })
  })

  test('complete no run from the 8th wave of a chain on, nor after time up', () => {
    const runsAfter = (change: Partial<MatchState>) =>
      Array.from({ length: 40 }, (_, seed) => {
        const state = swap(gemmatch, stateOn(gemmatch, ['454', '6*7', '5*6'], {}, seed), 'b1 b2', 0)
        return runsOf(gemmatch.tick({ ...state, ...change }).state.board)
      }).flat().length
    expect(runsAfter({ chain: 6 })).toBeGreaterThan(0)
    expect(runsAfter({ chain: 7 })).toBe(0)
    expect(runsAfter({ phase: 'timeUp' })).toBe(0)
  })
})

describe('a board with no matching move', () => {
  test('is reshuffled in Blitz, visibly, with the same tiles', () => {
    const stuck = stateOn(blitz, NO_MOVE)
    const { state, events } = blitz.tick({ ...stuck, waveAt: 500, due: 500 })
    expect(events).toMatchObject([{ kind: 'reshuffle', at: 500, board: state.board }])
    expect(new Set(state.board.tiles)).toEqual(new Set(stuck.board.tiles))
    expect(blitz.moves(state, 501)).toEqual([])
    expect(blitz.moves(state, state.due ?? 0)).not.toEqual([])
    expect(runsOf(state.board)).toEqual([])
  })

  test('never rests in Blitz', () => {
    const session = new Session(
      newDeal('blitz', 1, { cols: 5, rows: 5, colours: 7, seconds: null }),
    )
    const kinds = Array.from({ length: 60 }, () => {
      valueOf(session.play(session.moves()[0] ?? move('a1 a1')))
      return kindsOf(session.settle())
    })
    expect(kinds.flat()).toContain('reshuffle')
  })

  test('takes new colours if its own allow no move without a run', () => {
    const board = boardFromRows(['11111', '11111', '111+11', '11111', '1111*'])
    const next = reshuffle(board, 4, new Rng(1))
    expect([runsOf(next), hasMatchingSwap(next, false)]).toEqual([[], true])
    expect(idsOf(next)).toEqual(idsOf(board))
    expect(tileAt(next, cell('c3'))?.special).toBe('line')
  })

  test('stays in Gem Match, where any swap is a move', () => {
    const stuck = stateOn(gemmatch, NO_MOVE)
    expect(gemmatch.tick({ ...stuck, waveAt: 500, due: 500 }).events).toEqual([])
    expect(gemmatch.moves(stuck, 0)).toHaveLength(72)
  })
})

describe('the clock', () => {
  test.each([
    ['gemmatch', {}, [30_000, 60_000, 90_000], [120_000]],
    ['gemmatch', { seconds: 15 }, [3750, 7500, 11_250], [15_000]],
    ['gemmatch', { seconds: null }, [30_000, 60_000, 90_000], []],
    ['gemmatch', { colours: 6 }, [30_000], [120_000]],
    ['blitz', {}, [], [60_000]],
    ['blitz', { seconds: null }, [], []],
  ] as const)('of %s with %j brings colours at %j and ends at %j', (id, options, colours, end) => {
    const events = new Session(newDeal(id, 1, options)).advance(1e9)
    expect(timesOf(events, 'newColour')).toEqual(colours)
    expect(timesOf(events, 'timeUp')).toEqual(end)
    expect(timesOf(events, 'over')).toEqual(end)
  })

  test.each([10, 60, 240])('gives Blitz 60 s at %i frames a second', (rate) => {
    const session = new Session(newDeal('blitz', 1))
    let frames = 0
    while (!session.state.over) session.advance((++frames * 1000) / rate)
    expect([frames, session.time]).toEqual([60 * rate, 60_000])
  })

  test('lets a new colour fall only once it has joined', () => {
    const { events } = playEagerly(newDeal('gemmatch', 1, { seconds: 20 }), 400)
    let inPlay = 4
    const highest = new Map<number, number>()
    for (const event of events) {
      if (event.kind === 'newColour') inPlay = event.colour
      if (event.kind !== 'fall') continue
      const colours = event.shifts.map(({ tile }) => tile.colour ?? 0)
      highest.set(inPlay, Math.max(highest.get(inPlay) ?? 0, ...colours))
    }
    expect([...highest]).toEqual([4, 5, 6, 7].map((colour) => [colour, colour]))
  })

  test('refuses moves at time up, while the chain under way still scores', () => {
    const last = swap(blitz, stateOn(blitz, TWO_MOVES), 'c2 c1', 59_999)
    const timeUp = blitz.tick(last)
    expect(kindsOf(timeUp.events)).toEqual(['timeUp'])
    expect(errorOf(blitz.play(timeUp.state, move('g2 g1'), 60_000))).toBe('time-up')
    expect(advance(blitz, timeUp.state, 1e6).state).toMatchObject({ score: 30, over: true })
  })
})

describe('the finale', () => {
  test('sets off every special left, each as a chain of its own, and scores them', () => {
    const rows = ['4545452!', '6363636', '4545454', '6363636', '1!545454']
    const { state, events } = advance(blitz, stateOn(blitz, rows), 1e6)
    expect(kindsOf(events).join(' ')).toBe('timeUp finale wave fall wave fall over')
    expect(wavesOf(events).map(({ combo }) => combo)).toEqual([1, 1])
    expect(state.score).toBe(80)
  })

  test('makes no new specials', () => {
    // The bomb brings two 2s down beside two others.
    const rows = ['22454', '63636', '1!5225']
    const { state, events } = advance(blitz, stateOn(blitz, rows), 1e6)
    expect(wavesOf(events)[1]).toMatchObject({ combo: 2, points: 80, made: [] })
    expect(state.board.tiles.filter((tile) => tile?.special)).toEqual([])
  })
})
