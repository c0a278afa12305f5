import { fail, ok } from '../../base/result.ts'
import { Rng } from '../../base/rng.ts'
import { type Board, tileAt } from '../../board/board.ts'
import { contains, indexOf } from '../../board/cell.ts'
import { afterMove, isDecided, startEnding } from '../goals.ts'
import type { About, Mode, Setup, Step } from '../mode.ts'
import type { Refusal, Swap } from '../move.ts'
import { type Limits, type Options, inRange } from '../options.ts'
import { DEAL_MS, SWAP_MS } from '../timing.ts'
import { dealMatchBoard } from './reshuffle.ts'
import { findRuns } from './runs.ts'
import { type MatchRules, type MatchState, scheduled } from './state.ts'
import { allSwaps, hasMatchingSwap, inReach, isMatching, swapTiles } from './swaps.ts'
import { tickMatch } from './tick.ts'

export interface MatchMode extends Mode<MatchState> {
  readonly rules: MatchRules
}

const LIMITS: Limits = {
  cols: { min: 5, max: 16 },
  rows: { min: 5, max: 16 },
  colours: { min: 4, max: 7 },
  seconds: { min: 15, max: 600 },
  moves: { min: 10, max: 100 },
}

/** Full, with no run, and with a swap to make. */
function accepts(rules: MatchRules, board: Board, { cols, rows, colours }: Options): boolean {
  const fits = inRange(cols, LIMITS.cols) && inRange(rows, LIMITS.rows)
  if (!fits || !inRange(colours, LIMITS.colours) || board.tiles.includes(null)) return false
  return findRuns(board).length === 0 && (rules.freeSwaps || hasMatchingSwap(board, false))
}

function start({ options, seed, board: given, goals }: Setup): Step<MatchState> {
  const rng = new Rng(seed)
  const board = given ?? dealMatchBoard(options, options.colours, rng)
  const state: MatchState = {
    options,
    board,
    score: 0,
    combo: 0,
    largest: 0,
    due: null,
    settled: true,
    over: false,
    rng: rng.state,
    nextId: board.tiles.length,
    colours: options.colours,
    phase: 'play',
    chain: 0,
    waveAt: null,
    restAt: board.tiles.map(() => 0),
    swapped: [],
    pairs: [],
    ...startEnding(options.moves, goals),
  }
  return { state, events: [{ kind: 'deal', at: -DEAL_MS, duration: DEAL_MS, board }] }
}

function refusalOf(rules: MatchRules, state: MatchState, swap: Swap, at: number): Refusal | null {
  const { board } = state
  if (isDecided(state)) return 'over'
  if (state.phase !== 'play') return 'time-up'
  if (!contains(board, swap.from) || !contains(board, swap.to)) return 'off-board'
  if (!inReach(swap.from, swap.to, rules.freeSwaps)) return 'out-of-reach'
  // With a move limit there is no hurry, so no swap may borrow another's combo.
  if (state.movesLeft !== undefined && !state.settled) return 'moving'
  const busy = (index: number) =>
    (state.restAt[index] ?? 0) > at ||
    state.pairs.some((pair) => pair.from === index || pair.to === index)
  if (busy(indexOf(board, swap.from)) || busy(indexOf(board, swap.to))) return 'moving'
  return rules.freeSwaps || isMatching(board, swap) ? null : 'no-match'
}

function applySwap(state: MatchState, swap: Swap, at: number): Step<MatchState> {
  const from = indexOf(state.board, swap.from)
  const to = indexOf(state.board, swap.to)
  const shifts = [swap, { from: swap.to, to: swap.from }].flatMap((path) => {
    const tile = tileAt(state.board, path.from)
    return tile ? [{ tile, from: path.from, to: path.to }] : []
  })
  const done = at + SWAP_MS
  return {
    state: {
      ...state,
      ...afterMove(state),
      board: swapTiles(state.board, swap),
      waveAt: Math.max(state.waveAt ?? done, done),
      restAt: state.restAt.with(from, done).with(to, done),
      swapped: [...state.swapped.filter((index) => index !== from && index !== to), from, to],
      pairs: shifts.every(({ tile }) => tile.special)
        ? [...state.pairs, { from, to }]
        : state.pairs,
    },
    events: [{ kind: 'swap', at, duration: SWAP_MS, shifts }],
  }
}

export function matchMode(about: About, rules: MatchRules): MatchMode {
  const schedule = ({ state, events }: Step<MatchState>) => ({
    state: scheduled(rules, state),
    events,
  })
  return {
    ...about,
    rules,
    ruleset: 'match',
    canUndo: false,
    limits: LIMITS,
    offered: ['cols', 'rows'],
    presets: [],
    accepts: (board, options) => accepts(rules, board, options),
    start: (setup) => schedule(start(setup)),
    moves: (state, at) =>
      [...allSwaps(state.board, rules.freeSwaps)].filter(
        (swap) => !refusalOf(rules, state, swap, at),
      ),
    play(state, move, at) {
      if (move.kind !== 'swap') return fail('wrong-kind')
      const refusal = refusalOf(rules, state, move, at)
      return refusal ? fail(refusal) : ok(schedule(applySwap(state, move, at)))
    },
    tick: (state) => schedule(tickMatch(rules, state)),
  }
}

function isMatchMode(mode: Mode): mode is MatchMode {
  return mode.ruleset === 'match'
}

/** For the parts of the match ruleset on other floors, which are only ever given its modes. */
export function asMatchMode(mode: Mode): MatchMode {
  if (!isMatchMode(mode)) throw new RangeError(`${mode.title} is not a match mode`)
  return mode
}
