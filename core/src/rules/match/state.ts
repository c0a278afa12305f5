import { COLOURS } from '../../board/board.ts'
import type { State } from '../mode.ts'
import type { Options } from '../options.ts'
import type { SwappedPair } from './blasts.ts'

/** All that sets one match mode apart from the other. */
export interface MatchRules {
  /** Swaps reach diagonally, and stand even if they match nothing. */
  readonly freeSwaps: boolean
  readonly pointsPerTile: number
  /** How many colours join as the game goes on. */
  readonly newColours: number
}

export interface MatchState extends State {
  readonly rng: number
  readonly nextId: number
  /** How many are in play now. */
  readonly colours: number
  readonly phase: 'play' | 'timeUp' | 'finale'
  /** Waves in the chain under way. */
  readonly chain: number
  /** When the board is next looked at for runs. */
  readonly waveAt: number | null
  /** For each cell, when its tile comes to rest. */
  readonly restAt: readonly number[]
  /** Indices of the cells swapped since the last wave, oldest first. */
  readonly swapped: readonly number[]
  readonly pairs: readonly SwappedPair[]
}

const UNTIMED_COLOUR_MS = 30_000

export function timeUpAt(state: MatchState): number | null {
  const { seconds } = state.options
  return seconds === null || state.phase !== 'play' ? null : seconds * 1000
}

export function newColourAt(rules: MatchRules, options: Options, colours: number): number | null {
  const joined = colours - options.colours
  if (joined >= rules.newColours || colours >= COLOURS.length) return null
  const quarter = options.seconds === null ? UNTIMED_COLOUR_MS : options.seconds * 250
  return (joined + 1) * quarter
}

/** Works out the fields that follow from the others. */
export function scheduled(rules: MatchRules, state: MatchState): MatchState {
  const times = [state.waveAt, timeUpAt(state), newColourAt(rules, state.options, state.colours)]
  const coming = times.filter((time) => time !== null)
  const due = state.over || coming.length === 0 ? null : Math.min(...coming)
  return { ...state, due, settled: state.waveAt === null }
}
