import type { Special } from '../../board/board.ts'
import { type Deal, modeOf } from '../../game/deal.ts'
import { asMatchMode, refusalOf } from '../../rules/match/ruleset.ts'
import { type MatchRules, type MatchState, timeUpAt } from '../../rules/match/state.ts'
import type { State } from '../../rules/mode.ts'
import type { Swap } from '../../rules/move.ts'
import { colOf, decodeSwap, fromOf, rowOf, specialsOf, toOf } from '../look-ahead/codes.ts'
import { type LookAhead, rulesOf } from '../look-ahead/look-ahead.ts'
import type { Position } from '../look-ahead/position.ts'
import { sharedLookAhead } from '../look-ahead/shared.ts'
import { isMatching, linesUp } from '../look-ahead/swaps.ts'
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

/** All that a player can see of a match game at one time. */
export interface Moment {
  readonly rules: MatchRules
  /** It has the position under depth 0. */
  readonly ahead: LookAhead
  readonly colours: number
  readonly movesLeft: number | undefined
  /** `Infinity` with no clock. */
  readonly msLeft: number
  isAtRest(place: number): boolean
  /** Whether the game would now take this swap, which is sound in itself. */
  takes(swap: number): boolean
}

/** Rates swaps against leaving the board alone, so a chain under way is credited to none of them. */
export class SwapRater {
  readonly rules: MatchRules
  readonly position: Position
  readonly #moment: Moment
  readonly #outlooks: Outlooks

  constructor(moment: Moment) {
    this.rules = moment.rules
    this.position = moment.ahead.position
    this.#moment = moment
    this.#outlooks = new Outlooks(moment.ahead, moment.colours)
  }

  /** Every swap of two tiles that are at rest. */
  restingSwaps(): number[] {
    return this.#moment.ahead
      .allSwaps()
      .toArray()
      .filter((swap) => this.#rests(swap))
  }

  /** The swaps of two tiles at rest that line gems up or join two specials. */
  matches(): Candidate[] {
    const swaps = this.#moment.ahead.liningSwaps()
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
    const found = new Shortlist<SetUp>(count)
    for (const swap of this.restingSwaps())
      if (!linesUp(this.position, fromOf(swap), toOf(swap))) findSetUps(this.position, swap, found)
    return found.items
  }

  #rests(swap: number): boolean {
    return this.#moment.isAtRest(fromOf(swap)) && this.#moment.isAtRest(toOf(swap))
  }

  /** Of swaps at rest, those that the rules accept. */
  allowed<T extends Pick<Candidate, 'swap'>>(candidates: readonly T[]): T[] {
    const sound: T[] = []
    for (const candidate of candidates) if (this.#isSound(candidate.swap)) sound.push(candidate)
    // Whatever else refuses one of these refuses them all, so the rules are asked once.
    const first = sound.at(0)
    return !first || this.#moment.takes(first.swap) ? sound : []
  }

  #isSound(swap: number): boolean {
    const { position } = this
    const from = fromOf(swap)
    const to = toOf(swap)
    if (position.isPaired(from) || position.isPaired(to)) return false
    return this.rules.freeSwaps || isMatching(position, from, to)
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
    const { msLeft, movesLeft } = this.#moment
    return msLeft >= SET_UP_MS && movesLeft !== 1 && this.#outlooks.idle.waves === 0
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

/** It holds until the next is asked for. */
export function raterFor(deal: Deal, state: State, at: number): SwapRater | null {
  if (!isMatchState(state) || state.over) return null
  const { rules } = asMatchMode(modeOf(deal))
  const { board, restAt } = state
  return new SwapRater({
    rules,
    ahead: sharedLookAhead(rulesOf(rules, state.options)).load(board, state),
    colours: state.colours,
    movesLeft: state.movesLeft,
    msLeft: (timeUpAt(state) ?? Infinity) - at,
    isAtRest: (place) => (restAt[colOf(place) * board.rows + rowOf(place)] ?? 0) <= at,
    takes: (swap) => refusalOf(rules, state, decodeSwap(swap), at) === null,
  })
}
