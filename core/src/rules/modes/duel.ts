import { MAX_SEED, Rng } from '../../base/rng.ts'
import { type Board, COLOURS, type Tile } from '../../board/board.ts'
import type { Shift, Shifted } from '../../board/gravity.ts'
import { type WaveEvent, fallEvent } from '../events.ts'
import { endNow, shuffled } from '../match/at-rest.ts'
import { refill } from '../match/refill.ts'
import { reshuffle } from '../match/reshuffle.ts'
import { type MatchMode, fixedMode } from '../match/ruleset.ts'
import { DUEL_SWAPS, IN_SIGHT, duelOf, sideToMove } from '../sides.ts'
import type { MatchState } from '../match/state.ts'
import { hasMatchingSwap } from '../match/swaps.ts'
import { type Setup, type Step, settledState } from '../mode.ts'
import type { Move } from '../move.ts'
import { inRange } from '../options.ts'
import { LAND_MS } from '../timing.ts'

export const MOST_FOR_FIRST_SWAP = 200

/** In a puzzle, what is in sight is all the supply. */
const hasSupply = (state: MatchState): boolean => state.refill !== false

/** Shows new gems behind those that are left in sight. */
function toppedUp(state: MatchState): MatchState {
  if (!hasSupply(state)) return state
  const duel = duelOf(state)
  const rng = new Rng(state.rng)
  const palette = COLOURS.slice(0, state.colours)
  let { nextId } = state
  const draw = (): Tile => ({ id: nextId++, colour: rng.pick(palette), special: null })
  const sight = duel.sight.map((gems) =>
    Array.from({ length: IN_SIGHT }, (_, place) => gems[place] ?? draw()),
  )
  return { ...state, duel: { ...duel, sight }, rng: rng.state, nextId }
}

function begin(state: MatchState, { headStart = [0, 0], sight: given = [] }: Setup): MatchState {
  let { nextId } = state
  const sight = Array.from({ length: state.board.cols }, (_, col) =>
    (given[col] ?? []).map((colour) => ({ id: nextId++, colour, special: null })),
  )
  const mover = sideToMove(state.movesLeft ?? 0)
  return toppedUp({ ...state, nextId, duel: { scores: headStart, mover, sight } })
}

/** Only what is in sight falls during a chain, so a column that runs out stays short. */
function dropSight(board: Board, sight: readonly (readonly Tile[])[]): Shifted {
  const { rows } = board
  const tiles = [...board.tiles]
  const shifts: Shift[] = []
  for (const [col, gems] of sight.entries()) {
    const floor = tiles.slice(col * rows, (col + 1) * rows).filter(Boolean).length
    for (const [place, tile] of gems.slice(0, rows - floor).entries()) {
      tiles[col * rows + floor + place] = tile
      shifts.push({ tile, from: { col, row: rows + place }, to: { col, row: floor + place } })
    }
  }
  return { board: { ...board, tiles }, shifts }
}

function afterWave(state: MatchState, { points }: WaveEvent): MatchState {
  const { scores, mover, sight } = duelOf(state)
  const [opener, other] = scores
  return {
    ...state,
    duel: {
      mover,
      scores: mover === 0 ? [opener + points, other] : [opener, other + points],
      sight: sight.map((gems) => gems.filter((gem) => !state.board.tiles.includes(gem))),
    },
  }
}

/** These gems were not in sight, so they make no run. */
function fillShortColumns(state: MatchState, at: number): Step<MatchState> {
  const rng = new Rng(state.rng)
  const { colours, nextId } = state
  const { board, shifts } = refill(state.board, { rng, colours, nextId, calm: true })
  const falling = fallEvent(shifts, at)
  return {
    state: {
      ...state,
      board,
      rng: rng.state,
      nextId: nextId + shifts.length,
      waveAt: at + falling.duration + LAND_MS,
    },
    events: [falling],
  }
}

function passTurn(state: MatchState, at: number): Step<MatchState> {
  const { board, movesLeft = 0 } = state
  if (hasSupply(state) && board.tiles.includes(null)) return fillShortColumns(state, at)
  if (movesLeft === 0) return endNow(state, at)
  if (!hasMatchingSwap(board, false)) {
    if (!hasSupply(state)) return endNow(state, at)
    const rng = new Rng(state.rng)
    return shuffled(state, reshuffle(board, state.colours, rng), rng, at)
  }
  const duel = { ...duelOf(state), mover: sideToMove(movesLeft) }
  return { state: toppedUp({ ...state, duel }), events: [] }
}

const mode = fixedMode(
  {
    version: 1,
    title: 'Duel',
    summary: 'Two sides take turns on one board, and see what will fall.',
    emblem: { colour: 6, rows: ['1 4 6 2 5', '3 6+ 1 6 4', '5 2 4 3 1'] },
    defaults: { cols: 8, rows: 8, colours: 6, seconds: null, moves: DUEL_SWAPS, specials: true },
  },
  {
    freeSwaps: false,
    pointsPerTile: 10,
    newColours: 0,
    begin,
    refill: (board, _, state) => dropSight(board, duelOf(state).sight),
    afterWave,
    atRest: (_, state, at) => passTurn(state, at),
    // A puzzle is played by these same hooks.
    puzzle: {},
  },
)

function pointsOf(before: MatchState, move: Move): number {
  const played = mode.play(before, move, 0)
  return played.ok ? settledState(mode, played.value.state).score - before.score : 0
}

/** Deals again until no swap is a windfall. With any deal, the top bot won 60% of the duels it opened. */
function findQuietSeed(setup: Setup): number {
  const seeds = new Rng(setup.seed)
  for (let { seed } = setup; ; seed = seeds.below(MAX_SEED)) {
    const { state } = mode.start({ ...setup, seed })
    const isQuiet = (move: Move): boolean => pointsOf(state, move) <= MOST_FOR_FIRST_SWAP
    if (mode.moves(state, 0).every(isQuiet)) return seed
  }
}

/** A deal is started many times in a row: to check it, play it, save it and read it back. */
let lastQuiet = { key: '', seed: 0 }

function quietSeed(setup: Setup): number {
  const key = JSON.stringify([setup.seed, setup.options, setup.goals, setup.sight])
  if (key !== lastQuiet.key) lastQuiet = { key, seed: findQuietSeed(setup) }
  return lastQuiet.seed
}

export const duel: MatchMode = {
  ...mode,
  dealtSeed: quietSeed,
  start: (setup) => mode.start(setup.board ? setup : { ...setup, seed: quietSeed(setup) }),
  canUndo: true,
  hasSides: true,
  accepts: (setup) =>
    !setup.level &&
    inRange(setup.options.moves ?? 0, { min: 1, max: DUEL_SWAPS }) &&
    mode.accepts(setup),
}
