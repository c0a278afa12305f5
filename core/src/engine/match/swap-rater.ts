import type { Special } from '../../board/board.ts'
import { type Cell, indexOf } from '../../board/cell.ts'
import { type Deal, modeOf } from '../../game/deal.ts'
import { type MatchMode, asMatchMode } from '../../rules/match/ruleset.ts'
import { findRuns } from '../../rules/match/runs.ts'
import { type MatchRules, type MatchState, timeUpAt } from '../../rules/match/state.ts'
import { swapTiles } from '../../rules/match/swaps.ts'
import type { State } from '../../rules/mode.ts'
import type { Swap } from '../../rules/move.ts'
import { type Outlook, type SwapPosition, foresee } from './outlook.ts'
import type { SetUp } from './set-ups.ts'
import { SET_UP_SHARE } from './weights.ts'

export interface RatedSwap {
  readonly swap: Swap
  /** If the swap is a set-up, the swap that completes it. */
  readonly sequel?: Swap
  /** What the tiles in sight will score for it; for a set-up, for both swaps. */
  readonly points: number
  /** Points for one move, counting the average refill and the specials made, kept and spent. */
  readonly worth: number
  readonly made: readonly Special[]
}

/** No set-up is begun with less time than this left. */
const SET_UP_MS = 2000

export function isMatchState(state: State): state is MatchState {
  return 'restAt' in state
}

/** The second swap comes once the board is still, so it starts a chain of its own. */
export function afterSetUp(state: MatchState, swap: Swap, sequel: Swap): SwapPosition {
  const { options, colours } = state
  const board = swapTiles(swapTiles(state.board, swap), sequel)
  const [from, to] = [indexOf(board, sequel.from), indexOf(board, sequel.to)]
  const pairs = board.tiles[from]?.special && board.tiles[to]?.special ? [{ from, to }] : []
  return { options, colours, board, chain: 0, swapped: [from, to], pairs }
}

/** Rates swaps against leaving the board alone, so a chain under way is credited to none of them. */
export class SwapRater {
  readonly rules: MatchRules
  readonly #mode: MatchMode
  readonly #state: MatchState
  readonly #at: number
  readonly #idle: Outlook

  constructor(mode: MatchMode, state: MatchState, at: number) {
    this.rules = mode.rules
    this.#mode = mode
    this.#state = state
    this.#at = at
    this.#idle = foresee(mode.rules, state)
  }

  rests(cell: Cell): boolean {
    return (this.#state.restAt[indexOf(this.#state.board, cell)] ?? 0) <= this.#at
  }

  single(swap: Swap): RatedSwap | null {
    const played = this.#mode.play(this.#state, swap, this.#at)
    return played.ok ? { swap, ...this.#gain(played.value.state, 1) } : null
  }

  setUp({ swap, sequel }: SetUp): RatedSwap {
    return { swap, sequel, ...this.#gain(afterSetUp(this.#state, swap, sequel), SET_UP_SHARE) }
  }

  /** Whether the board will still look like this when a second swap is made. */
  get allowsSetUps(): boolean {
    const { board, swapped, pairs } = this.#state
    const timeLeft = (timeUpAt(this.#state) ?? Infinity) - this.#at
    if (timeLeft < SET_UP_MS || this.#state.movesLeft === 1) return false
    return pairs.length === 0 && findRuns(board, swapped).length === 0
  }

  #gain(position: SwapPosition, share: number): Omit<RatedSwap, 'swap'> {
    const { rules } = this
    const { sure, worth, made } = foresee(rules, position)
    return {
      points: (sure - this.#idle.sure) * rules.pointsPerTile,
      worth: (worth - this.#idle.worth) * share * rules.pointsPerTile,
      made: made.slice(this.#idle.made.length),
    }
  }
}

export function raterFor(deal: Deal, state: State, at: number): SwapRater | null {
  return isMatchState(state) && !state.over
    ? new SwapRater(asMatchMode(modeOf(deal)), state, at)
    : null
}
