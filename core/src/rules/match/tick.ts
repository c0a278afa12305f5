import { Rng } from '../../base/rng.ts'
import { type Board, COLOURS } from '../../board/board.ts'
import { indexOf } from '../../board/cell.ts'
import { fall } from '../../board/gravity.ts'
import { type GameEvent, type WaveEvent, dropMs, fallEvent } from '../events.ts'
import { afterWave, isDecided, isWon } from '../goals.ts'
import type { Step } from '../mode.ts'
import { CLEAR_MS, FINALE_MS, LAND_MS, MAKE_MS, SHUFFLE_MS } from '../timing.ts'
import { shuffleLevel } from './layout.ts'
import { burst, growMoss } from './level-steps.ts'
import { refill } from './refill.ts'
import { reshuffle } from './reshuffle.ts'
import { type MatchRules, type MatchState, isColourDue, newColourAt, timeUpAt } from './state.ts'
import { hasMatchingSwap, hasSwap } from './swaps.ts'
import { MAX_COMBO, type Wave, resolveWave } from './wave.ts'

/** From this wave of a chain on, new tiles make no runs, so that chains end. */
const CALM_WAVE = 8

function nextWave(state: MatchState, lone?: number): Wave | null {
  const { swapped, pairs, nextId } = state
  const makesSpecials = state.options.specials === true && state.phase !== 'finale'
  return resolveWave(state.board, { swapped, pairs, nextId, makesSpecials, lone })
}

function applyWave(rules: MatchRules, state: MatchState, wave: Wave, at: number): Step<MatchState> {
  const { board: holed, ...outcome } = wave
  const chain = state.chain + 1
  const combo = Math.min(chain, MAX_COMBO)
  const points = rules.pointsPerTile * wave.cleared.length * combo
  const touched = [...wave.cleared, ...(wave.struck ?? [])]
  const lastCleared = Math.max(...touched.map(({ delay }) => delay)) + CLEAR_MS
  const duration = Math.max(lastCleared, wave.made.length > 0 ? MAKE_MS : 0)

  const rng = new Rng(state.rng)
  const nextId = state.nextId + wave.made.length
  const calm = chain >= CALM_WAVE || state.phase !== 'play'
  const fallen = fall(holed)
  const supply = { rng, colours: state.colours, nextId, calm }
  const filled = state.refill === false ? { ...fallen, shifts: [] } : refill(fallen.board, supply)
  const falling = fallEvent([...fallen.shifts, ...filled.shifts], at + duration)

  const restAt = [...state.restAt]
  for (const { cell } of wave.made) restAt[indexOf(holed, cell)] = falling.at
  for (const shift of falling.shifts) restAt[indexOf(holed, shift.to)] = falling.at + dropMs(shift)
  const event: WaveEvent = { kind: 'wave', at, duration, combo, points, ...outcome }
  const score = state.score + points
  return {
    state: {
      ...state,
      ...afterWave(state, { wave: event, score, board: filled.board }),
      board: filled.board,
      score,
      combo,
      largest: Math.max(state.largest, combo),
      rng: rng.state,
      nextId: nextId + filled.shifts.length,
      chain,
      waveAt: falling.at + falling.duration + LAND_MS,
      restAt,
      swapped: [],
      pairs: [],
      ...(wave.cleared.some(({ tile }) => tile.obstacle === 'moss') && { mossDue: false }),
    },
    events: [event, falling],
  }
}

/** After the last chain: the specials go off one by one, then the game is over. */
function finale(rules: MatchRules, state: MatchState, at: number): Step<MatchState> {
  const lone = state.board.tiles.findIndex((tile) => tile?.special)
  if (lone >= 0 && state.phase !== 'finale') {
    return {
      state: { ...state, phase: 'finale', waveAt: at + FINALE_MS },
      events: [{ kind: 'finale', at, duration: FINALE_MS }],
    }
  }
  const wave = lone >= 0 && nextWave(state, lone)
  if (wave) return applyWave(rules, state, wave, at)
  return { state: { ...state, over: true }, events: [{ kind: 'over', at, duration: 0 }] }
}

function addColour(state: MatchState, at: number): Step<MatchState> {
  const colour = COLOURS[state.colours]
  if (!colour) return { state, events: [] }
  return {
    state: { ...state, colours: colour },
    events: [{ kind: 'newColour', at, duration: 0, colour }],
  }
}

function endNow(state: MatchState, at: number, ...why: GameEvent[]): Step<MatchState> {
  return {
    state: { ...state, phase: 'ending', over: true },
    events: [...why, { kind: 'over', at, duration: 0 }],
  }
}

function shuffled(state: MatchState, board: Board, rng: Rng, at: number): Step<MatchState> {
  const done = at + SHUFFLE_MS
  return {
    state: { ...state, board, rng: rng.state, waveAt: done, restAt: state.restAt.map(() => done) },
    events: [{ kind: 'reshuffle', at, duration: SHUFFLE_MS, board }],
  }
}

/** Only a win has a finale, so nothing that the player did not do can turn a loss. */
function settleLevel(rules: MatchRules, state: MatchState, at: number): Step<MatchState> {
  if (isWon(state)) {
    const ending: MatchState = { ...state, phase: state.phase === 'play' ? 'ending' : state.phase }
    // One at a time, or the lines would overlap and a tenth move left would be worth nothing.
    const bare = !state.board.tiles.some((tile) => tile?.special)
    return (bare && burst(ending, at)) || finale(rules, ending, at)
  }
  if (state.movesLeft === 0) return endNow(state, at)
  const grown = state.mossDue && growMoss(state, at)
  if (grown) return grown
  const still = { ...state, mossDue: false }
  if (hasMatchingSwap(state.board, false)) return { state: still, events: [] }
  const rng = new Rng(state.rng)
  const board = shuffleLevel(state.board, state.colours, rng)
  return board
    ? shuffled(still, board, rng, at)
    : endNow(still, at, { kind: 'stuck', at, duration: 0 })
}

function settle(rules: MatchRules, before: MatchState, at: number): Step<MatchState> {
  const state = { ...before, chain: 0, waveAt: null, swapped: [] }
  if (state.refill === false) {
    const goesOn = !isDecided(state) && hasSwap(state.board, rules.freeSwaps)
    return goesOn ? { state, events: [] } : endNow(state, at)
  }
  if (state.board.terrain) return settleLevel(rules, state, at)
  if (state.phase !== 'play') return finale(rules, state, at)
  if (isDecided(state)) return finale(rules, { ...state, phase: 'ending' }, at)
  if (isColourDue(rules, state)) return addColour({ ...state, waveAt: at }, at)
  if (rules.freeSwaps || hasMatchingSwap(state.board, false)) return { state, events: [] }
  const rng = new Rng(state.rng)
  return shuffled(state, reshuffle(state.board, state.colours, rng), rng, at)
}

/** Does the one thing that is due. At equal times the clock goes before a wave. */
export function tickMatch(rules: MatchRules, state: MatchState): Step<MatchState> {
  const at = state.due
  if (at === null) return { state, events: [] }
  if (at === newColourAt(rules, state)) return addColour(state, at)
  if (at === timeUpAt(state)) {
    return {
      state: { ...state, phase: 'ending', waveAt: state.waveAt ?? at },
      events: [{ kind: 'timeUp', at, duration: 0 }],
    }
  }
  const wave = nextWave(state)
  return wave ? applyWave(rules, state, wave, at) : settle(rules, state, at)
}
