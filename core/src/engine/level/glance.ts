import type { Board, Special } from '../../board/board.ts'
import { cellAt, indexOf } from '../../board/cell.ts'
import { isSwappable } from '../../board/terrain.ts'
import { MIN_RUN } from '../../rules/match/runs.ts'
import { isMatching, swapTiles } from '../../rules/match/swaps.ts'
import { type Wave, resolveWave } from '../../rules/match/wave.ts'
import type { Swap } from '../../rules/move.ts'
import { type Aims, hitWorths, wayDown } from './aims.ts'

/** A swap, by what its first wave does. */
export interface Sighting {
  readonly swap: Swap
  /** For the goals. */
  readonly gain: number
  /** The worth of the specials that it makes, less those that it spends. */
  readonly stock: number
}

export function firstWave(board: Board, swap: Swap): Wave | null {
  const [from, to] = [indexOf(board, swap.from), indexOf(board, swap.to)]
  const pairs = board.tiles[from]?.special && board.tiles[to]?.special ? [{ from, to }] : []
  const cause = { swapped: [from, to], pairs, makesSpecials: true, nextId: 0 }
  return resolveWave(swapTiles(board, swap), cause)
}

/** `worths` are those of the board that the wave strikes. */
export function weighWave(
  wave: Wave,
  worths: readonly number[],
  aims: Aims,
): Omit<Sighting, 'swap'> {
  let gain = wave.pairs.length * aims.pair
  let stock = 0
  for (const { cell, tile } of wave.cleared) {
    gain += worths[indexOf(wave.board, cell)] ?? 0
    if (tile.special) stock -= aims.standing[tile.special]
  }
  for (const { cell, obstacle } of wave.struck ?? [])
    if (obstacle !== 'frost') gain += worths[indexOf(wave.board, cell)] ?? 0
  for (const { tile } of wave.made) {
    gain += tile.special ? aims.make[tile.special] : 0
    stock += tile.special ? aims.standing[tile.special] : 0
  }
  return { gain, stock }
}

/** How many cells nearer to the bottom the swap itself takes a relic. */
export function relicStep(board: Board, from: number, to: number): number {
  const carried = (index: number): number => Number(board.tiles[index]?.obstacle === 'relic')
  const way = carried(from) - carried(to)
  return way && way * (wayDown(board, from).length - wayDown(board, to).length)
}

/**
 * Finds every swap that the rules allow on a board, which may have blanks. Bots ask millions of
 * times, so plain runs are read off the colours, and only a special's are put to the rules.
 */
class Glance {
  readonly found: Sighting[] = []
  readonly #board: Board
  readonly #aims: Aims
  readonly #worths: readonly number[]
  readonly #colours: number[]
  readonly #wilds: number[] = []
  readonly #run: number[] = []

  constructor(board: Board, aims: Aims) {
    this.#board = board
    this.#aims = aims
    this.#worths = hitWorths(board, aims)
    const { rows, tiles } = board
    this.#colours = tiles.map((tile) => tile?.colour ?? 0)
    const loose = tiles.map((tile, index) => {
      if (tile?.special === 'wild') this.#wilds.push(index)
      return tile !== null && isSwappable(board, index)
    })
    for (let index = 0; index < tiles.length; index++) {
      if (!loose[index]) continue
      if (index + rows < tiles.length && loose[index + rows]) this.#look(index, index + rows)
      if ((index + 1) % rows > 0 && loose[index + 1]) this.#look(index, index + 1)
    }
  }

  #swapOf(from: number, to: number): Swap {
    return { kind: 'swap', from: cellAt(this.#board, from), to: cellAt(this.#board, to) }
  }

  /** Notes the cells of the run through this one along a line, and gives its length, or 0. */
  #along(index: number, stride: number, first: number, end: number): number {
    const colours = this.#colours
    const colour = colours[index]
    let [low, high] = [index, index]
    while (low - stride >= first && colours[low - stride] === colour) low -= stride
    while (high + stride < end && colours[high + stride] === colour) high += stride
    if (high - low < (MIN_RUN - 1) * stride) return 0
    for (let each = low; each <= high; each += stride)
      if (!this.#run.includes(each)) this.#run.push(each)
    return (high - low) / stride + 1
  }

  #matchAt(index: number): Special | null {
    if (this.#colours[index] === 0) return null
    const { rows, tiles } = this.#board
    const foot = index - (index % rows)
    const flat = this.#along(index, rows, 0, tiles.length)
    const upright = this.#along(index, 1, foot, foot + rows)
    if (flat >= 5 || upright >= 5) return 'wild'
    return flat > 0 && upright > 0 ? 'bomb' : flat + upright === 4 ? 'line' : null
  }

  #inLineWithWild(index: number): boolean {
    const { rows } = this.#board
    return this.#wilds.some(
      (wild) => (wild - index) % rows === 0 || Math.floor(wild / rows) === Math.floor(index / rows),
    )
  }

  #look(from: number, to: number): void {
    const { tiles } = this.#board
    const colours = this.#colours
    if (tiles[from]?.special && tiles[to]?.special) {
      // A pair goes off where the dragged gem lands, so the two ways differ.
      this.#byTheRules(from, to)
      this.#byTheRules(to, from)
      return
    }
    if (this.#wilds.length > 0 && (this.#inLineWithWild(from) || this.#inLineWithWild(to))) {
      if (isMatching(this.#board, this.#swapOf(from, to))) this.#byTheRules(from, to)
      return
    }
    const a = colours[from] ?? 0
    const b = colours[to] ?? 0
    if (a === b) return
    colours[from] = b
    colours[to] = a
    const madeHere = this.#matchAt(from)
    const madeThere = this.#matchAt(to)
    colours[from] = a
    colours[to] = b
    if (this.#run.length === 0) return
    const run = this.#run.splice(0)
    // A tile without a colour is here a relic, which changes the worth of the cells under it.
    if (a === 0 || b === 0 || [from, to, ...run].some((index) => tiles[index]?.special))
      this.#byTheRules(from, to)
    else this.#plain(from, to, run, [madeHere, madeThere])
  }

  #plain(from: number, to: number, run: readonly number[], made: (Special | null)[]): void {
    const board = this.#board
    const { rows, tiles } = board
    const aims = this.#aims
    const gem = (index: number): number => aims.gem[this.#colours[index] ?? 0] ?? 0
    const hit = [...run]
    let gain = 0
    for (const index of run) {
      // The worths are those of the gems before the swap.
      if (index === from || index === to) gain += gem(from + to - index) - gem(index)
      const [under, over] = [index % rows ? index - 1 : -1, (index + 1) % rows ? index + 1 : -1]
      for (const each of [index - rows, index + rows, under, over]) {
        const obstacle = each >= 0 ? tiles[each]?.obstacle : undefined
        if (obstacle && obstacle !== 'relic' && !hit.includes(each)) hit.push(each)
      }
    }
    for (const index of hit) gain += this.#worths[index] ?? 0
    let stock = 0
    for (const special of made) {
      gain += special ? aims.make[special] : 0
      stock += special ? aims.standing[special] : 0
    }
    this.found.push({ swap: this.#swapOf(from, to), gain, stock })
  }

  #byTheRules(from: number, to: number): void {
    const swap = this.#swapOf(from, to)
    const wave = firstWave(this.#board, swap)
    if (!wave) return
    const aims = this.#aims
    const { gain, stock } = weighWave(wave, hitWorths(swapTiles(this.#board, swap), aims), aims)
    const step = aims.obstacle.relic * relicStep(this.#board, from, to)
    this.found.push({ swap, gain: gain + step, stock })
  }
}

export function glance(board: Board, aims: Aims): Sighting[] {
  return new Glance(board, aims).found
}
