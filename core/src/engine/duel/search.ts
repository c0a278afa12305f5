// Looks ahead for both sides, each of which is taken to do its best.
import { sideToMove } from '../../rules/sides.ts'
import type { Swap } from '../../rules/move.ts'
import { decodeSwap } from '../look-ahead/codes.ts'
import { DuelAhead } from './duel-ahead.ts'
import type { DuelView } from './view.ts'

/** How a search looks. Its work is fixed by this alone. */
export interface Foresight {
  /** How many swaps it looks at, of both sides. */
  readonly depth: number
  /** After the first swap, only so many of those that score most are followed further. */
  readonly width: number
  /** What a point is worth for each swap that lies before it, since unseen gems may get in its way. */
  readonly trust: number
  /** What a point of the other side's costs, against one of its own. */
  readonly spite: number
}

export interface Weighed {
  readonly move: Swap
  readonly points: number
  /** What the lead gains by it, as far as the search sees and trusts. */
  readonly worth: number
}

/** A swap and its points are sorted as one number. */
const SWAP_BITS = 2 ** 20

export class DuelSearch {
  /** Swaps played out so far. */
  work = 0
  readonly #game = new DuelAhead()
  readonly #foresight: Foresight
  readonly #depth: number
  /** For each depth, what a point made there is worth to the side that is to move now. */
  readonly #weights: readonly number[]

  constructor(view: DuelView, foresight: Foresight) {
    const { swapsLeft } = view
    const { depth, trust, spite } = foresight
    this.#game.load(view)
    this.#foresight = foresight
    this.#depth = Math.min(depth, swapsLeft)
    this.#weights = Array.from({ length: this.#depth }, (_, ply) => {
      const isOwn = sideToMove(swapsLeft - ply) === sideToMove(swapsLeft)
      return trust ** ply * (isOwn ? 1 : -spite)
    })
  }

  /** Every swap, the best first. Of equals, the one that scores most comes first. */
  weighAll(): Weighed[] {
    return this.#byPoints(0)
      .map((entry) => this.#weigh(entry, -Infinity))
      .sort((a, b) => b.worth - a.worth)
  }

  /** The first of `weighAll`, for far less work. */
  best(): Weighed | undefined {
    let best: Weighed | undefined
    for (const entry of this.#byPoints(0)) {
      const weighed = this.#weigh(entry, best?.worth ?? -Infinity)
      if (!best || weighed.worth > best.worth) best = weighed
    }
    return best
  }

  #weigh(entry: number, floor: number): Weighed {
    const swap = entry % SWAP_BITS
    this.#game.restore(0)
    const points = this.#game.play(swap)
    const worth = points + this.#rest(1, floor - points, Infinity)
    return { move: decodeSwap(swap), points, worth }
  }

  /** The swaps of the position that is saved under this depth. */
  #byPoints(ply: number): number[] {
    const game = this.#game
    game.restore(ply)
    const swaps = game.swaps(ply)
    const entries: number[] = []
    for (let i = 0; i < swaps.length; i++) {
      if (i > 0) game.restore(ply)
      entries.push(game.play(swaps.at(i)) * SWAP_BITS + swaps.at(i))
    }
    this.work += swaps.length
    return entries.sort((a, b) => b - a)
  }

  /** The worth of what follows. Outside `floor` and `ceiling` it is only a bound. */
  #rest(ply: number, floor: number, ceiling: number): number {
    if (ply >= this.#depth) return 0
    const game = this.#game
    const weight = this.#weights[ply] ?? 0
    game.save(ply)
    if (ply === this.#depth - 1)
      return weight * this.#most(ply, (weight > 0 ? ceiling : floor) / weight)
    const entries = this.#byPoints(ply).slice(0, this.#foresight.width)
    if (entries.length === 0) return 0
    let [low, high] = [floor, ceiling]
    let best = weight > 0 ? -Infinity : Infinity
    for (const entry of entries) {
      game.restore(ply)
      const gain = weight * game.play(entry % SWAP_BITS)
      const worth = gain + this.#rest(ply + 1, low - gain, high - gain)
      best = weight > 0 ? Math.max(best, worth) : Math.min(best, worth)
      if (weight > 0) low = Math.max(low, best)
      else high = Math.min(high, best)
      if (low >= high) break
    }
    return best
  }

  /** The most that one swap scores, or the first score that is `enough`. */
  #most(ply: number, enough: number): number {
    const game = this.#game
    const swaps = game.swaps(ply)
    let most = 0
    for (let i = 0; i < swaps.length && most < enough; i++) {
      if (i > 0) game.restore(ply)
      most = Math.max(most, game.play(swaps.at(i)))
      this.work++
    }
    return most
  }
}
