import type { Special } from '../../board/board.ts'
import { type Deal, modeOf } from '../../game/deal.ts'
import { type MatchMode, asMatchMode, refusalOf } from '../../rules/match/ruleset.ts'
import { type MatchRules, type MatchState, timeUpAt } from '../../rules/match/state.ts'
import type { State } from '../../rules/mode.ts'
import type { Swap } from '../../rules/move.ts'
import { colOf, decodeSwap, fromOf, rowOf, specialsOf, toOf } from '../look-ahead/codes.ts'
import { LookAhead, type LookAheadRules } from '../look-ahead/look-ahead.ts'
import type { Position } from '../look-ahead/position.ts'
import { isMatching } from '../look-ahead/swaps.ts'
import { type Outlook, Outlooks } from './outlook.ts'
import { roughWorth } from './rough-worth.ts'
import { type SetUp, findSetUps } from './set-ups.ts'
import { type Candidate, Shortlist } from './shortlist.ts'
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

/** One for each set of rules: making one takes longer than a bot's look at a board. */
const lookAheads: LookAhead[] = []

function sharedLookAhead(rules: LookAheadRules): LookAhead {
  return (lookAheads[2 * Number(rules.diagonals) + Number(rules.specials)] ??= new LookAhead(rules))
}

/**
 * Rates swaps against leaving the board alone, so a chain under way is credited to none of them.
 * It holds until the next rater is made.
 */
export class SwapRater {
  readonly rules: MatchRules
  readonly position: Position
  readonly #state: MatchState
  readonly #at: number
  readonly #outlooks: Outlooks

  constructor(mode: MatchMode, state: MatchState, at: number) {
    this.rules = mode.rules
    this.#state = state
    this.#at = at
    this.#outlooks = new Outlooks(state, mode.rules.freeSwaps, sharedLookAhead)
    this.position = this.#outlooks.ahead.position
  }

  /** The swaps of two tiles at rest that line gems up or join two specials. */
  matches(): Candidate[] {
    const swaps = this.#outlooks.ahead.liningSwaps()
    const matches: Candidate[] = []
    for (let i = 0; i < swaps.length; i++) {
      const swap = swaps.at(i)
      if (this.#rests(swap))
        matches.push({ swap, rough: roughWorth(this.position, fromOf(swap), toOf(swap)) })
    }
    return matches
  }

  /** The most promising that begin with any other swap of two tiles at rest. */
  setUps(count: number): readonly SetUp[] {
    const swaps = this.#outlooks.ahead.allSwaps()
    const found = new Shortlist<SetUp>(count)
    for (let i = 0; i < swaps.length; i++) {
      const swap = swaps.at(i)
      if (this.#rests(swap) && roughWorth(this.position, fromOf(swap), toOf(swap)) === 0)
        findSetUps(this.position, swap, found)
    }
    return found.items
  }

  #rests(swap: number): boolean {
    return Math.max(this.#restAt(fromOf(swap)), this.#restAt(toOf(swap))) <= this.#at
  }

  #restAt(place: number): number {
    return this.#state.restAt[colOf(place) * this.position.rows + rowOf(place)] ?? 0
  }

  accepts(swap: Swap): boolean {
    return refusalOf(this.rules, this.#state, swap, this.#at) === null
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
