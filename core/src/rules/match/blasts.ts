import { type Board, COLOURS, type Colour, SPECIALS, type Tile } from '../../board/board.ts'
import { cellAt } from '../../board/cell.ts'
import { type Blast, type BlastShape, PAIRS, type Pair } from '../events.ts'
import { BLAST_MS } from '../timing.ts'
import { Hits } from './hits.ts'
import type { Match } from './matches.ts'

/** However many specials set each other off, a wave waits for no more steps than this. */
export const MAX_STEPS = 4

/** The indices of two specials swapped with each other. They go off around `to`. */
export interface SwappedPair {
  readonly from: number
  readonly to: number
}

export function pairedIndices(pairs: readonly SwappedPair[]): number[] {
  const indices: number[] = []
  for (const { from, to } of pairs) indices.push(from, to)
  return indices
}

function pairOf(a: Tile, b: Tile): Pair | undefined {
  const name = SPECIALS.flatMap((special) => [a, b].filter((tile) => tile.special === special))
    .map((tile) => tile.special)
    .join('+')
  return PAIRS.find((pair) => pair === name)
}

/** Collects what one wave clears, as its specials go off and set off others. */
export class Blasts {
  readonly blasts: Blast[] = []
  readonly pairs: Pair[] = []
  readonly hits: Hits
  readonly #board: Board
  /** Specials that a blast has reached, and that go off in their turn. */
  readonly #waiting: number[] = []

  constructor(board: Board) {
    this.#board = board
    this.hits = new Hits(board.tiles.length)
  }

  /** Clears the matches and pairs, and a lone special if given, then all that they set off. */
  resolve(matches: readonly Match[], pairs: readonly SwappedPair[], lone?: number): void {
    const paired = pairedIndices(pairs)
    for (const index of paired) this.hits.set(index, 0)
    for (const { indices } of matches) for (const index of indices) this.hits.set(index, 0)
    for (const pair of pairs) this.#firePair(pair)
    for (const match of matches) {
      for (const index of match.indices)
        if (!paired.includes(index)) this.#fireInMatch(index, match)
    }
    if (lone !== undefined) this.#hit(lone, 0)
    for (const index of this.#waiting) this.#fireAlone(index)
  }

  #fireInMatch(index: number, match: Match): void {
    const special = this.#board.tiles[index]?.special
    if (!special) return
    if (special === 'bomb') {
      const reach = new Set<number>()
      for (const each of match.indices) for (const near of this.#square(each, 1)) reach.add(near)
      this.#blast('ring', index, [...reach])
      return
    }
    for (const run of match.runs.filter(({ indices }) => indices.includes(index))) {
      if (special === 'wild') this.#clearColour(index, run.colour)
      else this.#beam(run.flat ? 'row' : 'column', index, 0)
    }
  }

  #fireAlone(index: number): void {
    const special = this.#board.tiles[index]?.special
    if (special === 'line') this.#cross(index, 0)
    else if (special === 'bomb') this.#blast('ring', index, this.#square(index, 1))
    else this.#clearColour(index, this.#commonestColour())
  }

  #firePair({ from, to }: SwappedPair): void {
    const a = this.#board.tiles[from]
    const b = this.#board.tiles[to]
    const pair = a && b ? pairOf(a, b) : undefined
    if (!pair) return
    this.pairs.push(pair)
    if (pair === 'line+line') this.#cross(to, 0)
    else if (pair === 'line+bomb') this.#cross(to, 1)
    else if (pair === 'bomb+bomb') this.#blast('ring', to, this.#square(to, 2))
    else if (pair === 'wild+wild')
      this.#blast(
        'ring',
        to,
        this.#where(() => true),
      )
    else {
      const colour = a?.colour ?? b?.colour ?? null
      const targets = this.#where((tile) => tile.colour === colour)
      this.#blast('arcs', a?.special === 'wild' ? from : to, targets, colour)
      for (const index of targets) {
        if (pair === 'line+wild') this.#cross(index, 0)
        else this.#blast('ring', index, this.#square(index, 1))
      }
    }
  }

  #cross(index: number, spread: number): void {
    for (let offset = -spread; offset <= spread; offset++) {
      this.#beam('row', index, offset)
      this.#beam('column', index, offset)
    }
  }

  #beam(shape: 'row' | 'column', index: number, offset: number): void {
    const { cols, rows } = this.#board
    const { col, row } = cellAt(this.#board, index)
    const reach =
      shape === 'row'
        ? this.#within(0, cols - 1, row + offset, row + offset)
        : this.#within(col + offset, col + offset, 0, rows - 1)
    this.#blast(shape, index, reach)
  }

  #clearColour(index: number, colour: Colour): void {
    this.#blast(
      'arcs',
      index,
      this.#where((tile) => tile.colour === colour),
      colour,
    )
  }

  /** Among the tiles still standing, so that two wilds in one wave do not take the same colour. */
  #commonestColour(): Colour {
    const counts = [0, ...COLOURS].fill(0)
    const { tiles } = this.#board
    for (let index = 0; index < tiles.length; index++) {
      const colour = tiles[index]?.colour
      if (colour && !this.hits.has(index)) counts[colour] = (counts[colour] ?? 0) + 1
    }
    return COLOURS.reduce((best, colour) =>
      (counts[colour] ?? 0) > (counts[best] ?? 0) ? colour : best,
    )
  }

  #square(index: number, radius: number): number[] {
    const { col, row } = cellAt(this.#board, index)
    return this.#within(col - radius, col + radius, row - radius, row + radius)
  }

  /** The part of this rectangle that is on the board. */
  #within(left: number, right: number, bottom: number, top: number): number[] {
    const { cols, rows } = this.#board
    const indices: number[] = []
    for (let col = Math.max(0, left); col <= Math.min(cols - 1, right); col++) {
      for (let row = Math.max(0, bottom); row <= Math.min(rows - 1, top); row++)
        indices.push(col * rows + row)
    }
    return indices
  }

  #where(test: (tile: Tile) => boolean): number[] {
    const indices: number[] = []
    this.#board.tiles.forEach((tile, index) => {
      if (tile && test(tile)) indices.push(index)
    })
    return indices
  }

  #blast(
    shape: BlastShape,
    origin: number,
    reach: readonly number[],
    colour = this.#board.tiles[origin]?.colour ?? null,
  ): void {
    const board = this.#board
    if (reach.length === 0) return
    const delay = this.hits.delayOf(origin)
    const cells = reach.map((index) => cellAt(board, index))
    this.blasts.push({ shape, origin: cellAt(board, origin), colour, cells, delay })
    for (const index of reach) this.#hit(index, Math.min(delay + BLAST_MS, MAX_STEPS * BLAST_MS))
  }

  /** Only the first hit counts, so each special goes off once. */
  #hit(index: number, delay: number): void {
    const tile = this.#board.tiles[index]
    if (!tile || this.hits.has(index)) return
    this.hits.set(index, delay)
    if (tile.special) this.#waiting.push(index)
  }
}
