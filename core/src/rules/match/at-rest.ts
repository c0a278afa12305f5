// What can happen once a chain has ended. Each variant's `atRest` is put together from these.
import { Rng } from '../../base/rng.ts'
import type { Board } from '../../board/board.ts'
import type { GameEvent } from '../events.ts'
import { isDecided } from '../goals.ts'
import type { Step } from '../mode.ts'
import { FINALE_MS, SHUFFLE_MS } from '../timing.ts'
import { nextWave } from './cascade.ts'
import { reshuffle } from './reshuffle.ts'
import { type MatchRules, type MatchState, addColour, isColourDue } from './state.ts'
import { hasMatchingSwap } from './swaps.ts'

/** After the last chain: the specials go off one by one, then the game is over. */
export function finale(rules: MatchRules, state: MatchState, at: number): Step<MatchState> {
  const lone = state.board.tiles.findIndex((tile) => tile?.special)
  if (lone >= 0 && state.phase !== 'finale') {
    return {
      state: { ...state, phase: 'finale', waveAt: at + FINALE_MS },
      events: [{ kind: 'finale', at, duration: FINALE_MS }],
    }
  }
  const wave = lone >= 0 && nextWave(rules, state, at, lone)
  if (wave) return wave
  return { state: { ...state, over: true }, events: [{ kind: 'over', at, duration: 0 }] }
}

export function endNow(state: MatchState, at: number, ...why: GameEvent[]): Step<MatchState> {
  return {
    state: { ...state, phase: 'ending', over: true },
    events: [...why, { kind: 'over', at, duration: 0 }],
  }
}

export function shuffled(state: MatchState, board: Board, rng: Rng, at: number): Step<MatchState> {
  const done = at + SHUFFLE_MS
  return {
    state: { ...state, board, rng: rng.state, waveAt: done, restAt: state.restAt.map(() => done) },
    events: [{ kind: 'reshuffle', at, duration: SHUFFLE_MS, board }],
  }
}

/** The game ends for want of a move. */
export function endStuck(state: MatchState, at: number): Step<MatchState> {
  return endNow(state, at, { kind: 'stuck', at, duration: 0 })
}

/** Goes on until the clock or the moves run out, and shuffles a board that has no move. */
export function playOn(rules: MatchRules, state: MatchState, at: number): Step<MatchState> {
  if (state.phase !== 'play') return finale(rules, state, at)
  if (isDecided(state)) return finale(rules, { ...state, phase: 'ending' }, at)
  if (isColourDue(rules, state)) return addColour({ ...state, waveAt: at }, at)
  if (rules.freeSwaps || hasMatchingSwap(state.board, false)) return { state, events: [] }
  const rng = new Rng(state.rng)
  return shuffled(state, reshuffle(state.board, state.colours, rng), rng, at)
}
