import { type Board, COLOURS, type Colour, SPECIALS, type Tile } from '../../board/board.ts'
import { type Cell, cellAt, contains, indexOf } from '../../board/cell.ts'
import { type Blast, type BlastShape, PAIRS, type Pair } from '../events.ts'
import { BLAST_MS } from '../timing.ts'
import type { Match } from './matches.ts'

/** However many specials set each other off, a wave waits for no more steps than this. */
const MAX_STEPS = 4

/** The indices of two specials swapped with each other. They go off around `to`. */
export interface SwappedPair {
  readonly from: number
  readonly to: number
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
  /** For each cleared index, how long after the start of the wave it goes. */
  readonly delays = new Map<number, number>()
  readonly #board: Board
  /** Specials that have gone off, or are about to: each goes off once. */
  readonly #spent = new Set<number>()
  readonly #waiting: number[] = []

  constructor(board: Board) {
    this.#board = board
  }

  /** Clears the matches and pairs, and a lone special if given, then all that they set off. */
  resolve(matches: readonly Match[], pairs: readonly SwappedPair[], lone?: number): void {
    const paired = pairs.flatMap(({ from, to }) => [from, to])
    for (const index of [...paired, ...matches.flatMap((match) => match.indices)]) {
      this.delays.set(index, 0)
      this.#spent.add(index)
    }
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
      this.#blast(
        'ring',
        index,
        match.indices.flatMap((each) => this.#square(each, 1)),
      )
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
      for (const index of targets.map((cell) => indexOf(this.#board, cell))) {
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
    const { col, row } = cellAt(this.#board, index)
    const cells =
      shape === 'row'
        ? Array.from({ length: this.#board.cols }, (_, c) => ({ col: c, row: row + offset }))
        : Array.from({ length: this.#board.rows }, (_, r) => ({ col: col + offset, row: r }))
    this.#blast(shape, index, cells)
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
    const count = (colour: Colour) =>
      this.#board.tiles.filter((tile, i) => tile?.colour === colour && !this.delays.has(i)).length
    return COLOURS.reduce((best, colour) => (count(colour) > count(best) ? colour : best))
  }

  #square(index: number, radius: number): Cell[] {
    const centre = cellAt(this.#board, index)
    const cells: Cell[] = []
    for (let col = centre.col - radius; col <= centre.col + radius; col++) {
      for (let row = centre.row - radius; row <= centre.row + radius; row++)
        cells.push({ col, row })
    }
    return cells
  }

  #where(test: (tile: Tile) => boolean): Cell[] {
    return this.#board.tiles.flatMap((tile, i) =>
      tile && test(tile) ? [cellAt(this.#board, i)] : [],
    )
  }

  #blast(
    shape: BlastShape,
    origin: number,
    reach: readonly Cell[],
    colour = this.#board.tiles[origin]?.colour ?? null,
  ): void {
    const board = this.#board
    const indices = new Set(reach.filter((c) => contains(board, c)).map((c) => indexOf(board, c)))
    if (indices.size === 0) return
    const delay = this.delays.get(origin) ?? 0
    const cells = [...indices].map((index) => cellAt(board, index))
    this.blasts.push({ shape, origin: cellAt(board, origin), colour, cells, delay })
    for (const index of indices) this.#hit(index, Math.min(delay + BLAST_MS, MAX_STEPS * BLAST_MS))
  }

  #hit(index: number, delay: number): void {
    const tile = this.#board.tiles[index]
    if (!tile) return
    if (!this.delays.has(index)) this.delays.set(index, delay)
    if (tile.special && !this.#spent.has(index)) {
      this.#spent.add(index)
      this.#waiting.push(index)
    }
  }
}
