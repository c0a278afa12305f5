import { CLEAR_BONUS, type Grid, KINDS, points } from './grid.ts'
import { Groups } from './groups.ts'
import { SHAPE_ONE, earlyPart, latePart, makeShapeTables } from './shape-tables.ts'
import { Shape } from './shape.ts'
import { type Phases, type Weights, roleOf } from './weights.ts'

const ROLE_TERMS = ['hoard', 'ready', 'group', 'lone', 'stranded'] as const
const [HOARD, READY, GROUP, LONE, STRANDED] = [0, 1, 2, 3, 4]
const BOARD_TERMS = ['heir', 'doomed', 'colour', 'scarce'] as const
const [HEIR, DOOMED, COLOUR, SCARCE] = [0, 1, 2, 3]
/** Terms per colour. The slots of colour 0, the blank, hold the terms of the whole board. */
const TERMS = ROLE_TERMS.length

/**
 * Guesses the points still to come after each move of the grid's position. Terms that need the
 * groups are taken from before the move, so that only positions that are kept pay to find them.
 */
export class Judge {
  readonly groups: Groups
  readonly shape: Shape
  /** Points per unit of a layout weight: layout matters more where the saved colour is worth more. */
  readonly unit: number

  private readonly grid: Grid
  private readonly fullTiles: number
  private readonly early = new Float64Array(KINDS * TERMS)
  private readonly late = new Float64Array(KINDS * TERMS)
  private readonly sums = new Float64Array(2)
  private hoarded = 0
  private doomed = false

  constructor(grid: Grid, weights: Weights, fullTiles: number, unit: number) {
    this.grid = grid
    this.groups = new Groups(grid)
    this.shape = new Shape(grid, this.groups, makeShapeTables(weights))
    this.fullTiles = fullTiles
    this.unit = unit
    const set = (slot: number, { early, late }: Phases, scale: number): void => {
      this.early[slot] = early * scale
      this.late[slot] = late * scale
    }
    BOARD_TERMS.forEach((name, term) =>
      set(term, weights.board[name], [1, CLEAR_BONUS, unit, unit][term]!),
    )
    for (let colour = 1; colour < KINDS; colour++) {
      ROLE_TERMS.forEach((name, term) =>
        set(colour * TERMS + term, weights[roleOf(colour)][name], term <= READY ? 1 : unit),
      )
    }
  }

  /** Reads the grid. Everything else here is about the position last read. */
  study(): void {
    const { groups } = this
    groups.find()
    if (groups.count === 0) return
    this.shape.measure()
    this.sums[0] = this.sumTerms(this.early)
    this.sums[1] = this.sumTerms(this.late)
    this.hoarded = 0
    this.doomed = false
    for (let colour = 1; colour < KINDS; colour++) {
      this.hoarded += points(groups.tilesOf[colour]!)
      if (groups.tilesOf[colour] === 1) this.doomed = true
    }
  }

  /** No game scores more than this after `group`: each colour taken whole, and the bonus. */
  ceiling(group: number): number {
    const before = this.groups.tilesOf[this.grid.cells[this.groups.move[group]!]!]!
    const after = before - this.groups.size[group]!
    const bonus = this.doomed || after === 1 ? 0 : CLEAR_BONUS
    return this.hoarded - points(before) + points(after) + bonus
  }

  /** Guesses are comparable only if made for the same number of `tiles`, which sets the weights. */
  guess(group: number, tiles: number): number {
    const { early, late, groups } = this
    const { tilesOf } = groups
    const colour = this.grid.cells[groups.move[group]!]!
    const size = groups.size[group]!
    const before = tilesOf[colour]!
    const after = before - size
    const slot = colour * TERMS
    const hoard = points(after) - points(before)
    const ready = points(size)
    const heir = Math.max(
      0,
      points(colour === 2 ? after : tilesOf[2]!) - points(colour === 1 ? after : tilesOf[1]!),
    )
    const doomed = this.doomed || after === 1 ? 1 : 0
    const gone = after === 0 ? 1 : 0
    const scarce = (after === 0 ? 0 : 1 / after) - 1 / before
    const shape = this.shape.preview(group)
    const scale = this.unit / SHAPE_ONE
    const ifEarly =
      this.sums[0]! +
      earlyPart(shape) * scale +
      early[slot + HOARD]! * hoard -
      early[slot + READY]! * ready -
      early[slot + GROUP]! +
      early[HEIR]! * heir +
      early[DOOMED]! * doomed -
      early[COLOUR]! * gone +
      early[SCARCE]! * scarce
    const ifLate =
      this.sums[1]! +
      latePart(shape) * scale +
      late[slot + HOARD]! * hoard -
      late[slot + READY]! * ready -
      late[slot + GROUP]! +
      late[HEIR]! * heir +
      late[DOOMED]! * doomed -
      late[COLOUR]! * gone +
      late[SCARCE]! * scarce
    return ifLate + ((ifEarly - ifLate) * tiles) / this.fullTiles
  }

  private sumTerms(weights: Float64Array): number {
    const { tilesOf, loneOf, move, size, count } = this.groups
    const { cells } = this.grid
    let sum = 0
    for (let colour = 1; colour < KINDS; colour++) {
      const tiles = tilesOf[colour]!
      if (tiles === 0) continue
      const slot = colour * TERMS
      sum +=
        weights[slot + HOARD]! * points(tiles) +
        weights[slot + LONE]! * loneOf[colour]! +
        weights[slot + STRANDED]! * this.shape.strandedOf[colour]! +
        weights[COLOUR]! +
        weights[SCARCE]! / tiles
    }
    for (let group = 0; group < count; group++) {
      const slot = cells[move[group]!]! * TERMS
      const excess = size[group]! - 2
      sum += weights[slot + READY]! * excess * excess + weights[slot + GROUP]!
    }
    return sum
  }
}
