import { duel } from '../../rules/modes/duel.ts'
import { ANY_COLOUR, colOf, fromOf, reversed, toOf } from '../look-ahead/codes.ts'
import type { List } from '../look-ahead/list.ts'
import { LookAhead, type Supply } from '../look-ahead/look-ahead.ts'
import type { DuelView } from './view.ts'

const COUNT_BITS = 3
const COUNT_MASK = (1 << COUNT_BITS) - 1
/** A swap and its points are sorted as one number. */
const SWAP_BITS = 2 ** 20

/**
 * The look-ahead, fed by the gems in sight. Where the rules would bring gems that are not yet in
 * sight, it leaves blanks: so the first swap's points are exact, and a puzzle is exact throughout.
 */
export class DuelAhead {
  readonly ahead = new LookAhead({ diagonals: false, specials: true })
  #sight: DuelView['sight'] = []
  /** How many gems each column has taken, in a few bits each. */
  #taken = 0
  readonly #savedTaken: number[] = []

  /** For those who play the waves one by one. */
  readonly supply: Supply = (place) => {
    const col = colOf(place)
    const colour = this.#sight[col]?.[(this.#taken >> (COUNT_BITS * col)) & COUNT_MASK] ?? 0
    if (colour > 0) this.#taken += 1 << (COUNT_BITS * col)
    return colour
  }

  /** It is saved under depth 0. */
  load({ board, sight }: Pick<DuelView, 'board' | 'sight'>): this {
    this.ahead.load(board)
    this.#sight = sight
    this.#savedTaken[0] = this.#taken = 0
    return this
  }

  save(depth: number): void {
    this.ahead.save(depth)
    this.#savedTaken[depth] = this.#taken
  }

  restore(depth: number): void {
    this.ahead.restore(depth)
    this.#taken = this.#savedTaken[depth] ?? 0
  }

  /** Every swap, from both ends where that may matter. The list holds until the next call with this depth. */
  swaps(depth = 0): List {
    const { position } = this.ahead
    const swaps = this.ahead.matchingSwaps(depth)
    for (let i = swaps.length - 1; i >= 0; i--) {
      const swap = swaps.at(i)
      const shared = position.tile(fromOf(swap)) & position.tile(toOf(swap)) & ANY_COLOUR
      if (shared || position.isPair(swap)) swaps.push(reversed(swap))
    }
    return swaps
  }

  /** Gives its points. */
  play(swap: number): number {
    return this.ahead.play(swap, this.supply).points * duel.rules.pointsPerTile
  }

  /** These swaps of the position saved under `depth`, the richest first, so that a search can skip most. */
  byPoints(depth: number, swaps: readonly number[]): number[] {
    return swaps
      .map((swap) => {
        this.restore(depth)
        return this.play(swap) * SWAP_BITS + swap
      })
      .sort((a, b) => b - a)
      .map((entry) => entry % SWAP_BITS)
  }

  /** The board and the gems to come, as they now stand. */
  get seen(): Pick<DuelView, 'board' | 'sight'> {
    const taken = (col: number): number => (this.#taken >> (COUNT_BITS * col)) & COUNT_MASK
    return {
      board: this.ahead.position.toBoard(),
      sight: this.#sight.map((gems, col) => gems.slice(taken(col))),
    }
  }
}
