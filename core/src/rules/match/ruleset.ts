import { fail, ok } from '../../base/result.ts'
import { Rng } from '../../base/rng.ts'
import { tileAt } from '../../board/board.ts'
import { contains, indexOf } from '../../board/cell.ts'
import type { Mode, Step } from '../mode.ts'
import type { Refusal, Swap } from '../move.ts'
import type { Limits, Options } from '../options.ts'
import { DEAL_MS, SWAP_MS } from '../timing.ts'
import { dealMatchBoard } from './reshuffle.ts'
import { type MatchRules, type MatchState, scheduled } from './state.ts'
import { allSwaps, inReach, isMatching, swapTiles } from './swaps.ts'
import { tickMatch } from './tick.ts'

export interface MatchMode extends Mode<MatchState> {
  readonly rules: MatchRules
}

const LIMITS: Limits = {
  cols: { min: 5, max: 16 },
  rows: { min: 5, max: 16 },
  colours: { min: 4, max: 7 },
  seconds: { min: 15, max: 600 },
}

function start(options: Options, seed: number): Step<MatchState> {
  const rng = new Rng(seed)
  const board = dealMatchBoard(options, options.colours, rng)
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
  }
  return { state, events: [{ kind: 'deal', at: -DEAL_MS, duration: DEAL_MS, board }] }
}

function refusalOf(rules: MatchRules, state: MatchState, swap: Swap, at: number): Refusal | null {
  const { board } = state
  if (state.phase !== 'play') return 'time-up'
  if (!contains(board, swap.from) || !contains(board, swap.to)) return 'off-board'
  if (!inReach(swap.from, swap.to, rules.freeSwaps)) return 'out-of-reach'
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

export function matchMode(
  about: Pick<Mode, 'version' | 'title' | 'defaults'>,
  rules: MatchRules,
): MatchMode {
  const schedule = ({ state, events }: Step<MatchState>) => ({
    state: scheduled(rules, state),
    events,
  })
  return {
    ...about,
    rules,
    input: rules.freeSwaps ? 'free-swap' : 'swap',
    canUndo: false,
    limits: LIMITS,
    start: (options, seed) => schedule(start(options, seed)),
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
