// Game codes and replays depend on every draw here: never change one.

import type { Rng } from '../../base/rng.ts'
import { COLOURS, type Colour } from '../../board/board.ts'
import type { Cell } from '../../board/cell.ts'
import type { Options } from '../options.ts'

/** A tile whose colour is still open. */
interface Open {
  /** Its index in the deal. */
  readonly id: number
  /** The colours that it may yet take. */
  readonly allowed: readonly Colour[]
}

interface Spot extends Cell, Open {}

type Pair = readonly [Spot, Spot]

export interface PlannedPick {
  readonly cell: Cell
  readonly colour: Colour
  /** The group. */
  readonly tiles: readonly Open[]
}

/** How many of the rightmost columns may be played to empty the last one. */
const REACH = 2

/**
 * A game on a board whose colours are settled only as it is played: a picked group takes a colour,
 * which the tiles around it then cannot have. A neighbour joins a group as often as it would on a
 * random board, so the deal looks like one.
 */
export class Draft {
  readonly picks: PlannedPick[]
  readonly #options: Options
  readonly #rng: Rng
  /** Those that still have tiles, each bottom first. */
  readonly #columns: Open[][]
  /** How many tiles each colour has. */
  readonly #used: number[]
  /** Like neighbours in the deal that were forced, and that chance should now give fewer of. */
  readonly #owed: Record<'across' | 'up', number>

  /** A fresh board, or a copy of `from`. */
  constructor(options: Options, rng: Rng, from?: Draft) {
    const { cols, rows, colours } = options
    const allowed = COLOURS.slice(0, colours)
    this.#options = options
    this.#rng = rng
    this.picks = from ? [...from.picks] : []
    this.#used = from ? [...from.#used] : allowed.map(() => 0)
    this.#owed = from ? { ...from.#owed } : { across: 0, up: 0 }
    this.#columns = from
      ? from.#columns.map((column) => [...column])
      : Array.from({ length: cols }, (_, col) =>
          Array.from({ length: rows }, (__, row) => ({ id: col * rows + row, allowed })),
        )
  }

  /** How many columns still have tiles. */
  get left(): number {
    return this.#columns.length
  }

  /** Plays on until the last column is empty. Fails at a dead end, or on emptying another first. */
  emptyLastColumn(): boolean {
    const columns = this.#columns
    for (const count = columns.length; columns.length === count;) {
      const pair = this.#choosePair()
      if (!pair) return false
      this.#pick(pair, this.#chooseColour(pair))
      while (columns.at(-1)?.length === 0) columns.pop()
      if (columns.some((column) => column.length === 0)) return false
    }
    return true
  }

  #spot(col: number, row: number): Spot | undefined {
    const tile = col < 0 || row < 0 ? undefined : this.#columns[col]?.[row]
    return tile && { col, row, id: tile.id, allowed: tile.allowed }
  }

  /** Which way the two lay side by side in the deal, if they did. */
  #dealtAs(a: Spot, b: Spot): 'across' | 'up' | null {
    const apart = Math.abs(a.id - b.id)
    if (a.col === b.col) return apart === 1 ? 'up' : null
    return apart === this.#options.rows ? 'across' : null
  }

  /** Two neighbours that could share a colour, as far right as there are any. */
  #choosePair(): Pair | undefined {
    for (let col = this.left - 1; col >= Math.max(0, this.left - REACH); col--) {
      // Each tile has two places: with its left neighbour, and with the one above.
      const places = 2 * (this.#columns[col]?.length ?? 0)
      // Few colours are soon all settled, so they are played from the top, to keep the foot open.
      const skipped = this.#rng.below(Math.min(places, 2 * this.#options.colours ** 2))
      let fallback: Pair | undefined
      for (let turn = 0; turn < places; turn++) {
        const place = places - 1 - ((skipped + turn) % places)
        const a = this.#spot(col, place >> 1)
        const b = a && (place & 1 ? this.#spot(col, a.row + 1) : this.#spot(col - 1, a.row))
        if (!a || !b || !a.allowed.some((colour) => b.allowed.includes(colour))) continue
        // Tiles that only came together as others went leave no trace in the deal.
        if (!this.#dealtAs(a, b)) return [a, b]
        fallback ??= [a, b]
      }
      if (fallback) return fallback
    }
    return undefined
  }

  /** Leans to the colours used least, so that all appear, in about equal numbers. */
  #chooseColour([first, second]: Pair): Colour {
    const used = (colour: Colour) => this.#used[colour - 1] ?? 0
    const open = first.allowed.filter((colour) => second.allowed.includes(colour))
    const unused = open.filter((colour) => used(colour) === 0)
    if (unused.length > 0) return this.#rng.pick(unused)
    const a = this.#rng.pick(open)
    const b = this.#rng.pick(open)
    return used(b) < used(a) ? b : a
  }

  #joins(member: Spot, other: Spot): boolean {
    if (other.allowed.length === 1) return true
    if (this.#rng.below(other.allowed.length) > 0) return false
    const way = this.#dealtAs(member, other)
    if (!way || this.#owed[way] === 0) return true
    this.#owed[way]--
    return false
  }

  /** Grows the pair into a group of this colour, and takes it off the board. */
  #pick(pair: Pair, colour: Colour): void {
    const way = this.#dealtAs(...pair)
    if (way) this.#owed[way]++
    const group = [...pair]
    // With no colour allowed, a tile cannot join twice.
    const narrow = ({ col, row, id }: Spot, allowed: readonly Colour[]) => {
      const column = this.#columns[col]
      if (column) column[row] = { id, allowed }
    }
    const meet = (member: Spot, other: Spot | undefined) => {
      if (!other?.allowed.includes(colour)) return
      const joins = this.#joins(member, other)
      if (joins) group.push(other)
      narrow(other, joins ? [] : other.allowed.filter((each) => each !== colour))
    }
    for (const member of pair) narrow(member, [])
    for (const member of group) {
      const { col, row } = member
      meet(member, this.#spot(col - 1, row))
      meet(member, this.#spot(col + 1, row))
      meet(member, this.#spot(col, row - 1))
      meet(member, this.#spot(col, row + 1))
    }
    for (const col of new Set(group.map((member) => member.col))) {
      this.#columns[col] = this.#columns[col]?.filter((tile) => tile.allowed.length > 0) ?? []
    }
    this.#used[colour - 1] = (this.#used[colour - 1] ?? 0) + group.length
    this.picks.push({ cell: { col: pair[0].col, row: pair[0].row }, colour, tiles: group })
  }
}
