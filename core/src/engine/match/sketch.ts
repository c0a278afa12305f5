import { type Board, COLOURS } from '../../board/board.ts'
import type { Cell } from '../../board/cell.ts'
import { MIN_RUN } from '../../rules/match/runs.ts'
import { SPECIAL_WORTH } from './weights.ts'

const WILD = 8
/** Above any match, so that a pair is always played out. */
const PAIR = 100

/**
 * A board as bytes inside a blank border, on which thousands of swaps can be tried and taken back.
 * A place is an index into it.
 */
export class Sketch {
  /** The steps along a row and a column, both ways. */
  readonly straight: readonly number[]
  /** The steps to all 8 neighbours. */
  readonly around: readonly number[]
  readonly #stride: number
  readonly #colours: Uint8Array
  readonly #specials: Uint8Array

  constructor({ cols, rows, tiles }: Board) {
    const stride = rows + 2
    this.#stride = stride
    this.straight = [1, -1, stride, -stride]
    this.around = [...this.straight, stride + 1, stride - 1, 1 - stride, -1 - stride]
    this.#colours = new Uint8Array((cols + 2) * stride)
    this.#specials = new Uint8Array(this.#colours.length)
    for (const [index, tile] of tiles.entries()) {
      if (!tile) continue
      const place = this.placeOf({ col: Math.floor(index / rows), row: index % rows })
      this.#colours[place] = tile.colour ?? WILD
      this.#specials[place] = tile.special ? 1 : 0
    }
  }

  placeOf({ col, row }: Cell): number {
    return (col + 1) * this.#stride + row + 1
  }

  cellOf(place: number): Cell {
    return { col: Math.floor(place / this.#stride) - 1, row: (place % this.#stride) - 1 }
  }

  /** 0 for a blank or the border. */
  colour(place: number): number {
    return this.#colours[place] ?? 0
  }

  swap(a: number, b: number): void {
    const colour = this.colour(a)
    const special = this.#specials[a] ?? 0
    this.#colours[a] = this.colour(b)
    this.#specials[a] = this.#specials[b] ?? 0
    this.#colours[b] = colour
    this.#specials[b] = special
  }

  /** A rough worth of the swap's first wave; 0 if it matches nothing. */
  promise(a: number, b: number): number {
    if (this.colour(a) === 0 || this.colour(b) === 0) return 0
    if (this.#specials[a] && this.#specials[b]) return PAIR
    this.swap(a, b)
    const promise = this.#matchAt(a) + this.#matchAt(b)
    this.swap(a, b)
    return promise
  }

  #matchAt(place: number): number {
    const colour = this.colour(place)
    if (colour !== WILD) return this.#matchOf(place, colour)
    return Math.max(...COLOURS.map((each) => this.#matchOf(place, each)))
  }

  #matchOf(place: number, colour: number): number {
    const flat = this.#runOf(place, this.#stride, colour)
    const upright = this.#runOf(place, 1, colour)
    const longest = Math.max(flat, upright)
    const tiles = flat + upright
    if (longest >= 5) return tiles + SPECIAL_WORTH.wild
    if (flat > 0 && upright > 0) return tiles + SPECIAL_WORTH.bomb
    return longest === 4 ? tiles + SPECIAL_WORTH.line : tiles
  }

  #runOf(place: number, step: number, colour: number): number {
    const length = 1 + this.#reach(place, step, colour) + this.#reach(place, -step, colour)
    return length >= MIN_RUN ? length : 0
  }

  #reach(place: number, step: number, colour: number): number {
    let count = 0
    for (let at = place + step; this.colour(at) === colour || this.colour(at) === WILD; at += step)
      count++
    return count
  }
}
