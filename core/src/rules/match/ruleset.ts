import { fail, ok } from '../../base/result.ts'
import { Rng } from '../../base/rng.ts'
import { type Board, tileAt } from '../../board/board.ts'
import { indexOf } from '../../board/cell.ts'
import { type Shift, fall } from '../../board/gravity.ts'
import { isCell } from '../../board/terrain.ts'
import { afterMove, isDecided, startEnding } from '../goals.ts'
import type { About, Mode, Setup, Step } from '../mode.ts'
import type { Refusal, Swap } from '../move.ts'
import { type Limits, type Range, inRange } from '../options.ts'
import { DEAL_MS, SWAP_MS } from '../timing.ts'
import { playOn } from './at-rest.ts'
import { tickMatch } from './cascade.ts'
import { dealLevel, isSoundLayout, plannedBoard } from './layout.ts'
import { refill } from './refill.ts'
import { dealMatchBoard } from './reshuffle.ts'
import { findRuns } from './runs.ts'
import { type Hooks, type MatchRules, type MatchState, scheduled, waitsForRest } from './state.ts'
import {
  allSwaps,
  canSwap,
  hasMatchingSwap,
  hasSwap,
  inReach,
  isMatching,
  swapTiles,
} from './swaps.ts'
import { LEVEL, PUZZLE } from './variants.ts'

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

const USUAL_HOOKS: Hooks = {
  begin: (state) => state,
  multiplier: () => 1,
  refill,
  afterWave: (state) => state,
  atRest: playOn,
}

/** No hook changes its cascade. */
export function hasUsualHooks(rules: MatchRules): boolean {
  const own = new Map(Object.entries(rules))
  return Object.entries(USUAL_HOOKS).every(([name, hook]) => own.get(name) === hook)
}

/** A position is full, with no run and with a swap to make. A level can be dealt as one. */
function accepts(
  rules: MatchRules,
  { options, seed, board, level, refill: refills, goals = [] }: Setup,
): boolean {
  const { cols, rows, colours } = options
  if (board && refills === false) {
    const fits = cols <= LIMITS.cols.max && rows <= LIMITS.rows.max && options.seconds === null
    const still = fall(board).shifts.length === 0 && findRuns(board).length === 0
    return fits && still && hasSwap(board, rules.freeSwaps)
  }
  if (
    !inRange(cols, LIMITS.cols) ||
    !inRange(rows, LIMITS.rows) ||
    !inRange(colours, LIMITS.colours)
  )
    return false
  if (board) {
    if (board.tiles.includes(null) || findRuns(board).length > 0) return false
    return rules.freeSwaps || hasMatchingSwap(board, false)
  }
  const planned = level && !rules.freeSwaps && plannedBoard(level, options)
  return (
    !!planned &&
    isSoundLayout(planned, goals) &&
    dealLevel(planned, colours, new Rng(seed)) !== null
  )
}

function firstBoard({ options, board, level }: Setup, rng: Rng): Board {
  if (!level) return board ?? dealMatchBoard(options, options.colours, rng)
  const planned = plannedBoard(level, options)
  const dealt = planned && dealLevel(planned, options.colours, rng)
  if (!dealt) throw new RangeError('this level cannot be dealt')
  return dealt
}

function start(rules: MatchRules, setup: Setup): Step<MatchState> {
  const { options, seed, score = 0, goals } = setup
  const rng = new Rng(seed)
  const board = firstBoard(setup, rng)
  const state: MatchState = {
    options,
    board,
    score,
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
    ...(setup.refill === false && { refill: false }),
    ...startEnding(options.moves, goals),
  }
  return {
    state: rules.begin(state, setup),
    events: [{ kind: 'deal', at: -DEAL_MS, duration: DEAL_MS, board }],
  }
}

export function refusalOf(
  rules: MatchRules,
  state: MatchState,
  swap: Swap,
  at: number,
): Refusal | null {
  const { board } = state
  if (isDecided(state)) return 'over'
  if (state.phase !== 'play') return 'time-up'
  if (!isCell(board, swap.from) || !isCell(board, swap.to)) return 'off-board'
  if (!inReach(swap.from, swap.to, rules.freeSwaps)) return 'out-of-reach'
  if (waitsForRest(state) && !state.settled) return 'moving'
  if (!tileAt(board, swap.from) || !tileAt(board, swap.to)) return 'blank'
  if (!canSwap(board, swap)) return 'fixed'
  const busy = (index: number) =>
    (state.restAt[index] ?? 0) > at ||
    state.pairs.some((pair) => pair.from === index || pair.to === index)
  if (busy(indexOf(board, swap.from)) || busy(indexOf(board, swap.to))) return 'moving'
  return rules.freeSwaps || isMatching(board, swap) ? null : 'no-match'
}

function applySwap(state: MatchState, swap: Swap, at: number): Step<MatchState> {
  const from = indexOf(state.board, swap.from)
  const to = indexOf(state.board, swap.to)
  const shifts: Shift[] = []
  for (const path of [swap, { from: swap.to, to: swap.from }]) {
    const tile = tileAt(state.board, path.from)
    if (tile) shifts.push({ tile, from: path.from, to: path.to })
  }
  const done = at + SWAP_MS
  return {
    state: {
      ...state,
      ...afterMove(state),
      ...(state.board.terrain && { mossDue: true }),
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

/** What a mode's file says of its rules: the hooks that it leaves out are the usual ones. */
export interface Variant extends Omit<MatchRules, keyof Hooks>, Partial<Hooks> {
  /** Those that change when no new gems fall, if not the usual ones. */
  readonly puzzle?: Partial<Hooks>
}

export function matchMode(
  about: About,
  { puzzle: unsupplied = PUZZLE, ...variant }: Variant,
): MatchMode {
  const rules: MatchRules = { ...USUAL_HOOKS, ...variant }
  const [level, puzzle] = [
    { ...rules, ...LEVEL },
    { ...rules, ...unsupplied },
  ]
  const rulesOf = (state: MatchState): MatchRules =>
    state.refill === false ? puzzle : state.board.terrain ? level : rules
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
    accepts: (setup) => accepts(rules, setup),
    start: (setup) => schedule(start(rules, setup)),
    moves: (state, at) =>
      [...allSwaps(state.board, rules.freeSwaps)].filter(
        (swap) => !refusalOf(rules, state, swap, at),
      ),
    play(state, move, at) {
      if (move.kind !== 'swap') return fail('wrong-kind')
      const refusal = refusalOf(rules, state, move, at)
      return refusal ? fail(refusal) : ok(schedule(applySwap(state, move, at)))
    },
    tick: (state) => schedule(tickMatch(rulesOf(state), state)),
  }
}

/** A mode that has no options but its own, and no clock. */
export function fixedMode(about: About, variant: Variant): MatchMode {
  const { cols, rows, colours, moves } = about.defaults
  const only = (value: number): Range => ({ min: value, max: value })
  return {
    ...matchMode(about, variant),
    limits: {
      cols: only(cols),
      rows: only(rows),
      colours: only(colours),
      seconds: null,
      moves: moves === undefined ? null : only(moves),
    },
    offered: [],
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
