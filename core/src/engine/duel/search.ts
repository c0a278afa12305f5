// Looks ahead for both sides, each of which is taken to do its best.
import { sideToMove } from '../../rules/sides.ts'
import type { Swap } from '../../rules/move.ts'
import { decodeSwap, encodeSwap } from '../look-ahead/codes.ts'
import { DuelAhead } from './duel-ahead.ts'
import type { DuelView } from './view.ts'

/** How a search looks. Its work is fixed by this alone. */
export interface Foresight {
  /** How many swaps it looks at, of both sides. */
  readonly depth: number
  /** After the first swap, only so many of those that score most are followed further. */
  readonly width: number
  /** What a point is worth for each turn that lies before it, since unseen gems may get in its way. */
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

/** Moves `first` to the front of the list, if it is in it. */
function startingWith(first: number | undefined, swaps: number[]): number[] {
  return first !== undefined && swaps.includes(first)
    ? [first, ...swaps.filter((swap) => swap !== first)]
    : swaps
}

export class DuelSearch {
  /** Swaps played out so far. */
  work = 0
  readonly #game = new DuelAhead()
  readonly #width: number
  /** For each depth, what a point made there is worth to the side that is to move now. */
  readonly #weights: readonly number[]
  /** For each depth, the swap that was last found best there. It often is again, so it is tried first. */
  readonly #lately: number[] = []
  #limit = Infinity

  constructor(view: DuelView, { depth, width, trust, spite }: Foresight) {
    const { swapsLeft } = view
    const seesTheEnd = depth >= swapsLeft
    this.#game.load(view)
    this.#width = width
    this.#weights = Array.from({ length: Math.min(depth, swapsLeft) }, (_, ply) => {
      const turns = (swapsLeft >> 1) - ((swapsLeft - ply) >> 1)
      const isOwn = sideToMove(swapsLeft - ply) === sideToMove(swapsLeft)
      if (seesTheEnd) return isOwn ? 1 : -1
      return trust ** turns * (isOwn ? 1 : -spite)
    })
  }

  /** Every swap, the best first. Of equals, the one that scores most comes first. */
  weighAll(): Weighed[] {
    return this.#byPoints(0)
      .map((swap) => this.#weigh(swap, -Infinity))
      .sort((a, b) => b.worth - a.worth)
  }

  /** The first of `weighAll`, for far less work. */
  best(): Weighed | undefined {
    return this.#bestOf(this.#byPoints(0))
  }

  /** The best of as many of these as it can weigh, in their order, in so much work. */
  bestWithin(work: number, moves: readonly Swap[]): Weighed | undefined {
    this.#limit = this.work + work
    return this.#bestOf(moves.map(encodeSwap))
  }

  #bestOf(swaps: readonly number[]): Weighed | undefined {
    let best: Weighed | undefined
    for (const swap of swaps) {
      const weighed = this.#weigh(swap, best?.worth ?? -Infinity)
      if (this.work >= this.#limit) break
      if (!best || weighed.worth > best.worth) best = weighed
    }
    return best
  }

  #weigh(swap: number, floor: number): Weighed {
    const points = this.#play(0, swap)
    const worth = points + this.#rest(1, floor - points, Infinity)
    return { move: decodeSwap(swap), points, worth }
  }

  /** From the position that is saved under this depth. */
  #play(ply: number, swap: number): number {
    this.work++
    this.#game.restore(ply)
    return this.#game.play(swap)
  }

  #byPoints(ply: number): number[] {
    this.#game.restore(ply)
    const swaps = this.#game.swaps(ply).toArray()
    this.work += swaps.length
    return this.#game.byPoints(ply, swaps)
  }

  /** The worth of what follows. Outside `floor` and `ceiling` it is only a bound. */
  #rest(ply: number, floor: number, ceiling: number): number {
    const weight = this.#weights[ply]
    if (weight === undefined || this.work >= this.#limit) return 0
    this.#game.save(ply)
    const isLast = ply === this.#weights.length - 1
    const swaps = isLast
      ? this.#game.swaps(ply).toArray()
      : this.#byPoints(ply).slice(0, this.#width)
    if (swaps.length === 0) return 0
    const sign = Math.sign(weight)
    let [low, high] = [floor, ceiling]
    let best = -sign * Infinity
    for (const swap of startingWith(this.#lately[ply], swaps)) {
      const gain = weight * this.#play(ply, swap)
      const worth = gain + this.#rest(ply + 1, low - gain, high - gain)
      if (sign * worth <= sign * best) continue
      best = worth
      this.#lately[ply] = swap
      if (sign > 0) low = Math.max(low, best)
      else high = Math.min(high, best)
      if (low >= high) break
    }
    return best
  }
}
