import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { boardFromRows } from '../../board/rows.ts'
import { modeOf, newDeal, startDeal } from '../../game/deal.ts'
import { advance } from '../../game/replay.ts'
import { Session } from '../../game/session.ts'
import { allSwaps, isMatching } from '../../rules/match/swaps.ts'
import { moveName } from '../../rules/move.ts'
import { bestSwap, rankSwaps } from './ranking.ts'

const MATCH_MODES = ['gemmatch', 'blitz'] as const

function position(mode, rows: string[], options = {}) {
  const board = boardFromRows(rows)
  const deal = newDeal(mode, 1, { cols: board.cols, rows: board.rows, colours: 7, ...options })
  return { deal, state: { ...startDeal(deal).state, board } }
}

/** Some way into a game, and often in the middle of a chain. */
const games = fc
  .record({ mode: fc.constantFrom(...MATCH_MODES), seed: fc.nat(), moves: fc.nat(12) })
  .map(({ mode, seed, moves }) => {
    const session = new Session(newDeal(mode, seed, { cols: 6, rows: 6 }))
    for (let move = 0; move < moves; move++) {
      const best = bestSwap(session.deal, session.state, session.time)
      if (best) session.play(best.swap)
      session.advance(session.time + 700)
    }
    return session
  })
const RUNS = { seed: 4, numRuns: 30 }

describe('ranking swaps', () => {
  it('does not depend on the tiles still to come', () => {
    fc.assert(
      fc.property(games, fc.nat(), ({ deal, state, time }, rng) => {
        expect(rankSwaps(deal, { ...state, rng }, time)).toEqual(rankSwaps(deal, state, time))
      }),
      RUNS,
    )
  })

  it('offers only swaps that the rules accept, and every one that matches', () => {
    fc.assert(
      fc.property(games, (session) => {
        const { deal, state, time, mode } = session
        const ranked = rankSwaps(deal, state, time).map(({ swap }) => swap)
        expect(ranked.filter((swap) => !mode.play(state, swap, time).ok)).toEqual([])
        const matching = session.moves().filter((swap) => isMatching(state.board, swap))
        expect(ranked).toEqual(expect.arrayContaining(matching))
      }),
      RUNS,
    )
  })

  it('promises the points of a cascade that is in plain sight', () => {
    const { deal, state } = position('blitz', ['45674', '67456', '74567', '34256', '11212'])
    const rated = rankSwaps(deal, state, 0).find(({ swap }) => moveName(swap) === 'c1 d1')
    // The ones go, then the two above them lands beside the other twos: 10 × (3 + 3 × 2).
    expect(rated?.points).toBe(90)
  })

  it('makes a wild rather than take more tiles now', () => {
    const { deal, state } = position('blitz', ['23345', '32267', '45674', '67156', '11411'])
    expect(bestSwap(deal, state, 0)).toMatchObject({ made: ['wild'], points: 50 })
  })

  it('swaps two specials with each other', () => {
    const { deal, state } = position('blitz', ['45674', '67456', '74 2+ 3! 7', '56145', '11567'])
    expect(['c3 d3', 'd3 c3']).toContain(moveName(bestSwap(deal, state, 0)!.swap))
  })

  it('keeps a wild when a plain match will do', () => {
    const { deal, state } = position('blitz', ['22*45', '67456', '74567', '56145', '11567'])
    expect(moveName(bestSwap(deal, state, 0)!.swap)).toBe('c1 c2')
  })
})

describe('set-ups', () => {
  const ROWS = ['23452', '45236', '36175', '57623', '11411']

  it('finds two swaps that make a wild in Gem Match, and they do', () => {
    const { deal, state } = position('gemmatch', ROWS)
    const best = bestSwap(deal, state, 0)!
    expect(isMatching(state.board, best.swap)).toBe(false)
    const mode = modeOf(deal)
    const first = advance(mode, mode.play(state, best.swap, 0).value.state, 1000).state
    const { events } = advance(mode, mode.play(first, best.sequel, 1000).value.state, 1200)
    expect(events[0].made.map(({ tile }) => tile.special)).toEqual(['wild'])
  })

  it('begins none in the last seconds', () => {
    const { deal, state } = position('gemmatch', ROWS)
    expect(rankSwaps(deal, state, 119_000).filter(({ sequel }) => sequel)).toEqual([])
  })
})

describe('with nothing to play', () => {
  it('has no answer on a Blitz board with no move', () => {
    const { deal, state } = position('blitz', ['12345', '34567', '56712', '71234', '23456'])
    expect([...allSwaps(state.board, false)].some((swap) => isMatching(state.board, swap))).toBe(
      false,
    )
    expect(bestSwap(deal, state, 0)).toBeNull()
  })

  it.each([...MATCH_MODES, 'collapse'])('has no answer once %s is over', (mode) => {
    const session = new Session(newDeal(mode, 3))
    session.end()
    expect(bestSwap(session.deal, session.state, 0)).toBeNull()
  })
})
