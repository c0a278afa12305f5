import type { Board } from '../../board/board.ts'
import type { MatchRules } from '../../rules/match/state.ts'
import type { Options } from '../../rules/options.ts'
import { CAGE, FROST, HARD, HOLE, colOf, gemOf } from './codes.ts'
import { List } from './list.ts'
import { type Pending, Position, Snapshot } from './position.ts'
import { type Sieve, listSwaps } from './swaps.ts'
import { Tally } from './tally.ts'
import { Wave } from './wave.ts'

export interface LookAheadRules {
  /** Swaps reach diagonally. */
  readonly diagonals: boolean
  /** Long and crossing runs make specials. */
  readonly specials: boolean
}

export function rulesOf({ freeSwaps }: MatchRules, { specials }: Options): LookAheadRules {
  return { diagonals: freeSwaps, specials: specials === true }
}

/** The colour that falls into a blank, or 0 to leave it. It is asked column by column, bottom first. */
export type Supply = (place: number) => number

/**
 * Plays swaps out by the match rules, without their time or events, and makes no garbage. Swaps are
 * numbers: see `codes.ts`. A search saves the position under its depth, and restores it before
 * each swap that it tries there.
 */
export class LookAhead {
  readonly position = new Position()
  /** The one that `findWave` found. */
  readonly wave = new Wave(this.position)
  readonly tally = new Tally()
  readonly rules: LookAheadRules
  readonly #saved: Snapshot[] = []
  readonly #swaps: List[] = []
  readonly #counted = new List()

  constructor(rules: LookAheadRules) {
    this.rules = rules
  }

  /** The board is saved under depth 0. It may have blanks, but none of its tiles may float. */
  load(board: Board, pending?: Pending): this {
    this.position.load(board, pending)
    this.save(0)
    return this
  }

  /** As `load`, of the position that it has come to. */
  reload(): void {
    this.position.renumber()
    this.save(0)
  }

  save(depth: number): void {
    ;(this.#saved[depth] ??= new Snapshot()).copy(this.position)
  }

  saved(depth: number): Snapshot {
    const saved = this.#saved[depth]
    if (!saved) throw new RangeError(`no position is saved under depth ${depth}`)
    return saved
  }

  restore(depth: number): void {
    this.position.copy(this.saved(depth))
  }

  /** Each pair of neighbours once. The list holds until the next call with the same depth. */
  matchingSwaps(depth = 0): List {
    return this.#list(depth, 'matching')
  }

  /** As `matchingSwaps`, with those that line up only wilds. */
  liningSwaps(): List {
    return this.#list(0, 'lining')
  }

  /** As `matchingSwaps`, with those that match nothing. */
  allSwaps(depth = 0): List {
    return this.#list(depth, 'all')
  }

  #list(depth: number, sieve: Sieve): List {
    const swaps = (this.#swaps[depth] ??= new List())
    return listSwaps(this.position, this.rules.diagonals, sieve, swaps)
  }

  countMatchingSwaps(): number {
    return listSwaps(this.position, this.rules.diagonals, 'matching', this.#counted).length
  }

  hasMatchingSwap(diagonals = this.rules.diagonals): boolean {
    return listSwaps(this.position, diagonals, 'matching', this.#counted, 1).length > 0
  }

  /** The swap need not match. With no supply, blanks stay where new gems would come. */
  play(swap: number, supply?: Supply): Tally {
    this.begin(swap)
    while (this.findWave()) this.playWave(supply)
    return this.tally
  }

  /** The start of `play`, for those who look at each wave. With no swap, the board is left alone. */
  begin(swap?: number): void {
    this.tally.clear()
    if (swap !== undefined) this.position.swap(swap)
  }

  /** Finds `wave`, or else ends the chain. */
  findWave(): boolean {
    if (this.wave.find(this.rules.specials)) return true
    this.position.endChain()
    return false
  }

  playWave(supply?: Supply): void {
    const { position, wave } = this
    const { tiles, grounds } = position
    const { cleared, struck, made, madeAt } = wave
    this.tally.add(wave, position)
    let touched = 0
    for (let i = 0; i < struck.length; i++) {
      const place = struck.at(i)
      if (position.ground(place) & CAGE) grounds[place] = position.ground(place) & ~CAGE
      else tiles[place] = position.tile(place) & ~HARD
      touched |= 1 << colOf(place)
    }
    for (let i = 0; i < cleared.length; i++) {
      const place = cleared.at(i)
      if (position.ground(place) & FROST) grounds[place] = position.ground(place) - 1
      tiles[place] = 0
      touched |= 1 << colOf(place)
    }
    for (let i = 0; i < made.length; i++) position.put(madeAt.at(i), made.at(i))
    for (let col = 0; col < position.cols; col++) if (touched & (1 << col)) position.fall(col)
    position.chain++
    position.swapped.clear()
    position.pairs.clear()
    if (supply) this.fill(supply)
  }

  fill(supply: Supply): void {
    const { position } = this
    for (let i = 0; i < position.places.length; i++) {
      const place = position.places.at(i)
      if (position.tile(place) !== 0 || position.ground(place) & HOLE) continue
      const colour = supply(place)
      if (colour > 0) position.put(place, gemOf(colour))
    }
  }
}
