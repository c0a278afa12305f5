import { type Board, COLOURS } from '../../board/board.ts'
import type { Shifted } from '../../board/gravity.ts'
import type { WaveEvent } from '../events.ts'
import type { Setup, State, Step } from '../mode.ts'
import type { SwappedPair } from './blasts.ts'
import type { Supply } from './refill.ts'

/** Where a variant has its say in the cascade. */
export interface Hooks {
  /** Adds what the variant keeps in the state. */
  readonly begin: (state: MatchState, setup: Setup) => MatchState
  /** What a wave's points are multiplied by, besides its combo. */
  readonly multiplier: (state: MatchState) => number
  /** Where new gems come from. */
  readonly refill: (board: Board, supply: Supply, state: MatchState) => Shifted
  /** What else a wave changes, once its gems have fallen. */
  readonly afterWave: (state: MatchState, wave: WaveEvent) => MatchState
  /** What happens when the board comes to rest. */
  readonly atRest: (rules: MatchRules, state: MatchState, at: number) => Step<MatchState>
}

/** All that sets one match game apart from another. */
export interface MatchRules extends Hooks {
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
  readonly phase: 'play' | 'ending' | 'finale'
  /** Waves in the chain under way. */
  readonly chain: number
  /** When the board is next looked at for runs. */
  readonly waveAt: number | null
  /** For each cell, when its tile comes to rest. */
  readonly restAt: readonly number[]
  /** Indices of the cells swapped since the last wave, oldest first. */
  readonly swapped: readonly number[]
  readonly pairs: readonly SwappedPair[]
  readonly refill?: false
  /** In a level: a move has been made, and has cleared no moss so far. */
  readonly mossDue?: boolean
}

const UNTIMED_COLOUR_MS = 30_000

/** What each gem of a wave scores, before the combo. */
export function gemPoints(rules: MatchRules, state: MatchState): number {
  return rules.pointsPerTile * rules.multiplier(state)
}

/** With a move limit, stages or a puzzle there is no hurry, so no swap may borrow another's combo. */
export function waitsForRest(state: State): boolean {
  return state.movesLeft !== undefined || state.stage !== undefined || 'refill' in state
}

export function timeUpAt(state: MatchState): number | null {
  const { seconds } = state.options
  return seconds === null || state.phase !== 'play' ? null : seconds * 1000
}

/** What decides when a colour joins. */
type Colouring = Pick<MatchState, 'options' | 'colours' | 'movesLeft' | 'goals'>

/** After how many quarters of the game the next colour joins, or `null` if none is left to. */
function nextColourQuarter(rules: MatchRules, { options, colours }: Colouring): number | null {
  const joined = colours - options.colours
  return joined >= rules.newColours || colours >= COLOURS.length ? null : joined + 1
}

export function newColourAt(rules: MatchRules, state: Colouring): number | null {
  const { seconds, moves } = state.options
  const quarters = nextColourQuarter(rules, state)
  if (quarters === null || moves !== undefined || state.goals) return null
  return quarters * (seconds === null ? UNTIMED_COLOUR_MS : seconds * 250)
}

/** With a move limit, it is the moves that are counted in quarters. A game with goals gets none. */
export function isColourDue(rules: MatchRules, state: Colouring): boolean {
  const { options, movesLeft = 0, goals } = state
  const quarters = nextColourQuarter(rules, state)
  if (quarters === null || options.moves === undefined || goals) return false
  return 4 * (options.moves - movesLeft) >= quarters * options.moves
}

export function addColour(state: MatchState, at: number): Step<MatchState> {
  const colour = COLOURS[state.colours]
  if (!colour) return { state, events: [] }
  return {
    state: { ...state, colours: colour },
    events: [{ kind: 'newColour', at, duration: 0, colour }],
  }
}

/** Works out the fields that follow from the others. */
export function scheduled(rules: MatchRules, state: MatchState): MatchState {
  const next = Math.min(
    state.waveAt ?? Infinity,
    timeUpAt(state) ?? Infinity,
    newColourAt(rules, state) ?? Infinity,
  )
  const due = state.over || next === Infinity ? null : next
  return { ...state, due, settled: state.waveAt === null }
}

/** The combo of the chain under way, or 0 if the next match would start a new one. */
export function liveCombo(state: State): number {
  return 'chain' in state && state.chain !== 0 ? state.combo : 0
}

/** Until when a swap would still belong to the chain under way, or `null` if none could. */
export function chainEndsAt(state: State): number | null {
  if (!isMatchState(state) || state.chain === 0) return null
  return state.phase === 'play' && !waitsForRest(state) ? state.waveAt : null
}

function isMatchState(state: State): state is MatchState {
  return 'chain' in state
}
