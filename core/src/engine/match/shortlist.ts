import { fromOf, rowOf } from '../look-ahead/codes.ts'

export interface Candidate {
  readonly swap: number
  /** See `roughWorth`. */
  readonly rough: number
}

/** Lower swaps first among equals: more tiles fall, so more can follow. */
function beats(swap: number, rough: number, other: Candidate | undefined): boolean {
  if (!other) return false
  return rough === other.rough
    ? rowOf(fromOf(swap)) < rowOf(fromOf(other.swap))
    : rough > other.rough
}

/** The most promising of the candidates that it is offered, best first, and else as they came. */
export class Shortlist<T extends Candidate> {
  readonly items: T[] = []
  readonly #most: number

  constructor(most: number) {
    this.#most = most
  }

  wants(swap: number, rough: number): boolean {
    return this.items.length < this.#most || beats(swap, rough, this.items[this.#most - 1])
  }

  offer(item: T): void {
    const { items } = this
    if (!this.wants(item.swap, item.rough)) return
    let place = Math.min(items.length, this.#most - 1)
    for (; place > 0; place--) {
      const above = items[place - 1]
      if (!above || !beats(item.swap, item.rough, above)) break
      items[place] = above
    }
    items[place] = item
  }
}
