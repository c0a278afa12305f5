import { type Board, COLOURS, type Colour, makeBoard } from '../board.ts'
import type { Cell } from '../cell.ts'
import { hasGroup } from '../groups.ts'
import type { Options } from '../options.ts'
import { Rng } from '../rng.ts'

export interface CollapseDeal {
  readonly board: Board
  /** For a clearable deal, picks that empty it. */
  readonly way: readonly Cell[] | null
}

/** A tile whose colour is still open: one bit for each colour that it may yet take. */
interface Draft extends Cell {
  readonly id: number
  col: number
  row: number
  allowed: number
  choices: number
}

/** The chance, in percent, that a planned group takes in one more tile. */
const GROW_PERCENT = 35
/** How many tiles are looked at to find one that is running out of colours. */
const SAMPLE = 6

const bitOf = (colour: Colour): number => 1 << colour

/**
 * Plays a board of uncoloured tiles to the end, choosing each group's colour as it is picked and
 * barring that colour from the tiles around it. Most groups only come together after others have
 * gone, so the finished deal looks as mixed as a random one.
 */
class Plan {
  readonly way: Cell[] = []
  readonly colours = new Map<number, Colour>()
  readonly #options: Options
  readonly #rng: Rng
  readonly #used = new Map<Colour, number>()
  #columns: Draft[][]

  constructor(options: Options, rng: Rng) {
    const { cols, rows, colours: choices } = options
    const allowed = COLOURS.slice(0, choices).reduce((bits, colour) => bits | bitOf(colour), 0)
    this.#options = options
    this.#rng = rng
    this.#columns = Array.from({ length: cols }, (_, col) =>
      Array.from({ length: rows }, (__, row) => ({
        id: col * rows + row,
        col,
        row,
        allowed,
        choices,
      })),
    )
  }

  /** Whether it got to an empty board. */
  play(): boolean {
    for (let left = this.#columns.flat(); left.length > 0;) {
      const first = this.#chooseTile(left)
      if (!first) return false
      const colour = this.#chooseColour(first)
      this.way.push({ col: first.col, row: first.row })
      const group = this.#grow(first, colour)
      this.#remove(group, colour)
      left = left.filter((tile) => !group.has(tile))
    }
    return true
  }

  #around({ col, row }: Draft): Draft[] {
    const columns = this.#columns
    return [
      columns[col - 1]?.[row],
      columns[col + 1]?.[row],
      columns[col]?.[row - 1],
      columns[col]?.[row + 1],
    ].filter((tile) => tile !== undefined)
  }

  /** The colours that the tile could share with a neighbour. */
  #shared(tile: Draft): number {
    return this.#around(tile).reduce((bits, other) => bits | (other.allowed & tile.allowed), 0)
  }

  /** Tiles with few colours left, and tall columns, go first: they are the ones that get stranded. */
  #chooseTile(left: readonly Draft[]): Draft | undefined {
    const ease = (tile: Draft) => tile.choices * 2 - (this.#columns[tile.col]?.length ?? 0)
    const usable = (tiles: readonly Draft[]) => tiles.filter((tile) => this.#shared(tile) !== 0)
    const sample = usable(Array.from({ length: SAMPLE }, () => this.#rng.pick(left)))
    return (sample.length > 0 ? sample : usable(left)).toSorted((a, b) => ease(a) - ease(b))[0]
  }

  /** Leans to the colours used least, so that all appear, in about equal numbers. */
  #chooseColour(tile: Draft): Colour {
    const shared = this.#shared(tile)
    const open = COLOURS.filter((colour) => shared & bitOf(colour))
    const a = this.#rng.pick(open)
    const b = this.#rng.pick(open)
    return (this.#used.get(b) ?? 0) < (this.#used.get(a) ?? 0) ? b : a
  }

  #grow(first: Draft, colour: Colour): Set<Draft> {
    const bit = bitOf(colour)
    const group = new Set([first])
    for (;;) {
      // A neighbour that can be no other colour is part of the group, like it or not.
      for (const tile of group) {
        for (const other of this.#around(tile)) if (other.allowed === bit) group.add(other)
      }
      if (group.size >= 2 && this.#rng.below(100) >= GROW_PERCENT) return group
      const edge = [...group].flatMap((tile) => this.#around(tile))
      const open = edge.filter((tile) => tile.allowed & bit && !group.has(tile))
      if (open.length === 0) return group
      group.add(this.#rng.pick(open))
    }
  }

  #remove(group: ReadonlySet<Draft>, colour: Colour): void {
    this.#used.set(colour, (this.#used.get(colour) ?? 0) + group.size)
    for (const tile of group) {
      this.colours.set(tile.id, colour)
      for (const other of this.#around(tile)) {
        if (other.allowed & bitOf(colour)) other.choices--
        other.allowed &= ~bitOf(colour)
      }
    }
    const touched = new Set([...group].map((tile) => tile.col))
    this.#columns = this.#columns
      .map((column, col) => (touched.has(col) ? column.filter((tile) => !group.has(tile)) : column))
      .filter((column) => column.length > 0 || !this.#options.closeColumns)
    for (const [col, column] of this.#columns.entries()) {
      if (!touched.has(col) && column[0]?.col === col) continue
      for (const [row, tile] of column.entries()) {
        tile.col = col
        tile.row = row
      }
    }
  }
}

function attempt(options: Options, rng: Rng): CollapseDeal | null {
  const dealt = (colourOf: (id: number) => Colour | null) =>
    makeBoard(options, (_, id) => ({ id, colour: colourOf(id), special: null }))
  if (!options.clearable) {
    const palette = COLOURS.slice(0, options.colours)
    return { board: dealt(() => rng.pick(palette)), way: null }
  }
  const plan = new Plan(options, rng)
  return plan.play() ? { board: dealt((id) => plan.colours.get(id) ?? null), way: plan.way } : null
}

export function dealCollapse(options: Options, seed: number): CollapseDeal {
  const rng = new Rng(seed)
  for (;;) {
    const deal = attempt(options, rng)
    const colours = new Set(deal?.board.tiles.map((tile) => tile?.colour))
    if (deal && colours.size === options.colours && hasGroup(deal.board)) return deal
  }
}
