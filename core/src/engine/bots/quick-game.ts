// An arcade match game, played on the look-ahead for its score. A test holds it equal to the rules.
import { Rng } from '../../base/rng.ts'
import { makeBoard } from '../../board/board.ts'
import { type Deal, isSeeded, modeOf, requireDeal } from '../../game/deal.ts'
import { CALM_WAVE } from '../../rules/match/cascade.ts'
import { reshuffle } from '../../rules/match/reshuffle.ts'
import { asMatchMode, hasUsualHooks } from '../../rules/match/ruleset.ts'
import {
  type MatchRules,
  type MatchState,
  isColourDue,
  newColourAt,
} from '../../rules/match/state.ts'
import type { Options } from '../../rules/options.ts'
import {
  BLAST_MS,
  FINALE_MS,
  LAND_MS,
  SHUFFLE_MS,
  SWAP_MS,
  fallMs,
  waveMs,
} from '../../rules/timing.ts'
import { PLACES, SPECIAL, colOf, fromOf, placeAt, rowOf, toOf } from '../look-ahead/codes.ts'
import { type LookAhead, type Supply, rulesOf } from '../look-ahead/look-ahead.ts'
import { randomGems } from '../look-ahead/random-gems.ts'
import { sharedLookAhead } from '../look-ahead/shared.ts'
import type { Moment } from '../match/swap-rater.ts'

/** It has an end, and nothing in it that the look-ahead does not know. */
export function canBeQuick(deal: Deal): boolean {
  const { seconds, moves } = deal.options
  const ends = seconds !== null || moves !== undefined
  return ends && isSeeded(deal) && hasUsualHooks(asMatchMode(modeOf(deal)).rules)
}

/** It has the rules' times, and no events. Its look-ahead is shared, so it must not be paused. */
export class QuickGame implements Moment {
  readonly rules: MatchRules
  readonly options: Options
  readonly ahead: LookAhead
  colours: number
  movesLeft: number | undefined
  score = 0
  time = 0
  over = false
  readonly #rng: Rng
  readonly #restAt = new Int32Array(PLACES)
  /** For each column, a bit for each row that the wave empties. */
  readonly #emptied: Int32Array
  #phase: MatchState['phase'] = 'play'
  #waveAt: number | null = null
  #gems: Supply

  constructor(deal: Deal) {
    requireDeal(deal)
    const { options } = deal
    this.rules = asMatchMode(modeOf(deal)).rules
    this.options = options
    this.ahead = sharedLookAhead(rulesOf(this.rules, options))
    this.colours = options.colours
    this.movesLeft = options.moves
    this.#rng = new Rng(deal.seed)
    this.#emptied = new Int32Array(options.cols)
    this.#deal()
    this.#gems = this.#supply(CALM_WAVE)
  }

  get settled(): boolean {
    return this.#waveAt === null
  }

  get msLeft(): number {
    return (this.options.seconds ?? Infinity) * 1000 - this.time
  }

  isAtRest(place: number): boolean {
    return (this.#restAt[place] ?? 0) <= this.time
  }

  takes(): boolean {
    return this.movesLeft === undefined || this.settled
  }

  /** Of a swap that the rules would accept. */
  play(swap: number): void {
    const done = this.time + SWAP_MS
    this.ahead.position.swap(swap)
    this.#restAt[fromOf(swap)] = this.#restAt[toOf(swap)] = done
    this.#waveAt = Math.max(this.#waveAt ?? done, done)
    if (this.movesLeft !== undefined) this.movesLeft--
  }

  /** Runs the clock on. It stops when the game is over. */
  advance(time: number): void {
    const timeUp = (this.options.seconds ?? Infinity) * 1000
    // At equal times the clock goes before a wave.
    this.#tickUntil(Math.min(time, timeUp - 1))
    if (time >= timeUp && this.#phase === 'play') {
      this.#enter('ending')
      this.#waveAt ??= timeUp
    }
    this.#tickUntil(time)
    this.ahead.save(0)
  }

  #tickUntil(time: number): void {
    const { wave } = this.ahead
    for (let at = this.#waveAt; at !== null && at <= time; at = this.#waveAt) {
      this.#runClock(at)
      const found = wave.find(this.ahead.rules.specials && this.#phase !== 'finale')
      this.#waveAt = found ? this.#playWave() : this.#rest()
    }
    if (!this.over) this.#runClock(time)
  }

  #runClock(time: number): void {
    this.time = time
    while ((newColourAt(this.rules, this) ?? Infinity) <= time) this.#addColour()
  }

  #enter(phase: 'ending' | 'finale'): void {
    this.#phase = phase
    this.#gems = this.#supply(0)
  }

  #supply(calmFrom: number): Supply {
    return randomGems(this.ahead.position, this.#rng, this.colours, calmFrom)
  }

  #deal(): void {
    const { ahead } = this
    const empty = makeBoard(this.options, () => null)
    do ahead.load(empty).fill(this.#supply(0))
    while (!ahead.hasMatchingSwap(false))
  }

  #addColour(): void {
    this.colours++
    this.#gems = this.#supply(CALM_WAVE)
  }

  /** Of the wave that was found. Gives the time of the next look for one. */
  #playWave(): number {
    const { ahead } = this
    const { cleared, madeAt, steps } = ahead.wave
    const emptied = this.#emptied.fill(0)
    const fallAt = this.time + waveMs(steps * BLAST_MS, madeAt.length > 0)
    for (let i = 0; i < cleared.length; i++) this.#flip(cleared.at(i))
    for (let i = 0; i < madeAt.length; i++) {
      this.#flip(madeAt.at(i))
      this.#restAt[madeAt.at(i)] = fallAt
    }
    let longest = 0
    for (let col = 0; col < emptied.length; col++)
      if (emptied[col]) longest = Math.max(longest, this.#timeFall(col, fallAt))
    ahead.begin()
    ahead.playWave(this.#gems)
    this.score += this.rules.pointsPerTile * ahead.tally.points
    return fallAt + fallMs(longest) + LAND_MS
  }

  #flip(place: number): void {
    this.#emptied[colOf(place)] = (this.#emptied[colOf(place)] ?? 0) ^ (1 << rowOf(place))
  }

  /** Gives the longest drop, which is that of the new gems. */
  #timeFall(col: number, fallAt: number): number {
    const emptied = this.#emptied[col] ?? 0
    let drop = 0
    for (let row = 0; row - drop < this.options.rows; row++) {
      if (emptied & (1 << row)) drop++
      else if (drop > 0) this.#restAt[placeAt(col, row - drop)] = fallAt + fallMs(drop)
    }
    return drop
  }

  /** As the rules' `playOn`. Gives the time of the next look for a wave, if there is one. */
  #rest(): number | null {
    const { ahead, rules, time } = this
    ahead.position.endChain()
    if (this.#phase !== 'play' || this.movesLeft === 0) return this.#finale()
    while (isColourDue(rules, this)) this.#addColour()
    if (rules.freeSwaps || ahead.hasMatchingSwap()) return null
    ahead.load(reshuffle(ahead.position.toBoard(), this.colours, this.#rng))
    this.#restAt.fill(time + SHUFFLE_MS)
    return time + SHUFFLE_MS
  }

  #finale(): number | null {
    const { position, wave } = this.ahead
    const lone = position.places.toArray().find((place) => position.tile(place) & SPECIAL)
    this.over = lone === undefined
    if (this.over) return null
    if (this.#phase !== 'finale') {
      this.#enter('finale')
      return this.time + FINALE_MS
    }
    wave.find(false, lone)
    return this.#playWave()
  }
}
