import type { Special } from '../../board/board.ts'
import { type Deal, modeOf } from '../../game/deal.ts'
import { type MatchMode, asMatchMode } from '../../rules/match/ruleset.ts'
import { type MatchRules, type MatchState, timeUpAt } from '../../rules/match/state.ts'
import type { State } from '../../rules/mode.ts'
import type { Swap } from '../../rules/move.ts'
import { colOf, decodeSwap, fromOf, rowOf, specialsOf, toOf } from '../look-ahead/codes.ts'
import type { Position } from '../look-ahead/position.ts'
import { isMatching } from '../look-ahead/swaps.ts'
import { type Outlook, Outlooks } from './outlook.ts'
import type { Candidate, SetUp } from './set-ups.ts'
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

/** Rates swaps against leaving the board alone, so a chain under way is credited to none of them. */
export class SwapRater {
  readonly rules: MatchRules
  readonly position: Position
  readonly #mode: MatchMode
  readonly #state: MatchState
  readonly #at: number
  readonly #outlooks: Outlooks

  constructor(mode: MatchMode, state: MatchState, at: number) {
    this.rules = mode.rules
    this.#mode = mode
    this.#state = state
    this.#at = at
    this.#outlooks = new Outlooks(state, mode.rules.freeSwaps)
    this.position = this.#outlooks.ahead.position
  }

  /** Every swap of two tiles that are at rest. */
  restingSwaps(): number[] {
    const { board, restAt } = this.#state
    const rests = (place: number): boolean =>
      (restAt[colOf(place) * board.rows + rowOf(place)] ?? 0) <= this.#at
    const swaps = this.#outlooks.ahead.allSwaps().toArray()
    return swaps.filter((swap) => rests(fromOf(swap)) && rests(toOf(swap)))
  }

  accepts(swap: Swap): boolean {
    return this.#mode.play(this.#state, swap, this.#at).ok
  }

  /** Of swaps at rest, those that the rules accept. */
  allowed(candidates: readonly Candidate[]): Candidate[] {
    const { position } = this
    const paired = position.pairs.toArray().flatMap((pair) => [fromOf(pair), toOf(pair)])
    const sound = candidates.filter(({ swap }) => {
      if (paired.includes(fromOf(swap)) || paired.includes(toOf(swap))) return false
      return this.rules.freeSwaps || isMatching(position, fromOf(swap), toOf(swap))
    })
    // Whatever else refuses one of these refuses them all, so the rules are asked once.
    return sound[0] && this.accepts(decodeSwap(sound[0].swap)) ? sound : []
  }

  single(swap: number): RatedSwap {
    return this.#rated(swap, this.#outlooks.after(swap), 1)
  }

  setUp({ swap, sequel }: SetUp): RatedSwap {
    const outlook = this.#outlooks.afterSetUp(swap, sequel)
    return Object.assign(this.#rated(swap, outlook, SET_UP_SHARE), { sequel: decodeSwap(sequel) })
  }

  /** Whether the board will still look like this when a second swap is made. */
  get allowsSetUps(): boolean {
    const timeLeft = (timeUpAt(this.#state) ?? Infinity) - this.#at
    return timeLeft >= SET_UP_MS && this.#state.movesLeft !== 1 && this.#outlooks.idle.waves === 0
  }

  #rated(swap: number, { sure, worth, trail }: Outlook, share: number): RatedSwap {
    const { idle } = this.#outlooks
    const { pointsPerTile } = this.rules
    return {
      swap: decodeSwap(swap),
      points: (sure - idle.sure) * pointsPerTile,
      worth: (worth - idle.worth) * share * pointsPerTile,
      made: specialsOf(trail.made.slice(idle.trail.made.length)),
    }
  }
}

export function raterFor(deal: Deal, state: State, at: number): SwapRater | null {
  return isMatchState(state) && !state.over
    ? new SwapRater(asMatchMode(modeOf(deal)), state, at)
    : null
}
