import { Columns } from './columns.ts'
import { type Grid, KINDS, points } from './grid.ts'
import { Groups } from './groups.ts'
import { Shape } from './shape.ts'
import { COUNTS_OF, FIRST_PATTERN, TERMS, boardTerm, countTerm } from './terms.ts'
import { KNOTS, type Weights } from './weights.ts'

const TILES = countTerm('tiles')
const HOARD = countTerm('hoard')
const READY = countTerm('ready')
const STRANDED = countTerm('stranded')
const SCORE = boardTerm('score')
const DOOMED = boardTerm('doomed')
const COLOURS = boardTerm('colours')
const SCARCE = boardTerm('scarce')
const WIDTH = boardTerm('width')
const ONE = boardTerm('one')

/** A colour down to one tile forfeits the bonus, which a search would win about half the time. */
const DOOMED_POINTS = 500

/**
 * The weights are fitted to a player who looks one move ahead, and a search can afford to want more.
 * `thrift` adds weight to the score and the saved colour, and `ambition` to the second colour.
 */
export interface Style {
  readonly thrift: number
  readonly ambition: number
}

/**
 * Rates each move of the grid's position. Terms that need the groups are taken from before the
 * move, so that only the positions that are kept pay to find them.
 */
export class MoveRater {
  readonly groups: Groups
  readonly columns: Columns
  readonly shape: Shape
  readonly weights: Weights
  /** The position's terms, less its patterns. */
  readonly terms = new Float64Array(FIRST_PATTERN)
  /** Turns points into units that mean about the same on any board. */
  readonly perPoint: number

  private readonly grid: Grid
  /** By knot: the weighted sum of the position's terms and patterns. */
  private readonly sums = new Float64Array(KNOTS)
  /** By knot, then term. */
  private readonly styled: Float64Array
  /** The styled weights blended for each number of tiles outside the saved colour. */
  private readonly staged: Float64Array
  private hoarded = 0
  private doomed = false

  constructor(grid: Grid, weights: Weights, unit: number) {
    this.grid = grid
    this.weights = weights
    this.groups = new Groups(grid)
    this.columns = new Columns(grid, this.groups)
    this.shape = new Shape(grid, this.groups, this.columns, weights)
    this.perPoint = 1 / unit
    this.styled = weights.terms.slice()
    this.staged = new Float64Array(weights.stage.length * FIRST_PATTERN)
    this.stageWeights()
  }

  adopt({ thrift, ambition }: Style): void {
    const { styled } = this
    styled.set(this.weights.terms)
    for (let at = 0; at < styled.length; at += TERMS) {
      styled[at + SCORE]! += thrift
      styled[at + DOOMED]! -= DOOMED_POINTS * this.perPoint
      styled[at + COUNTS_OF[1]! + HOARD]! += thrift
      styled[at + COUNTS_OF[2]! + HOARD]! += ambition
    }
    this.stageWeights()
  }

  /** Reads the grid. Everything else here is about the position last read. */
  study(): void {
    const { groups, terms } = this
    groups.find()
    if (groups.count === 0) return
    this.columns.read()
    this.shape.measure()
    this.countTerms()
    const weights = this.styled
    for (let knot = 0; knot < KNOTS; knot++) {
      let sum = this.shape.totals[knot]!
      for (let term = 0; term < FIRST_PATTERN; term++)
        sum += weights[knot * TERMS + term]! * terms[term]!
      this.sums[knot] = sum
    }
  }

  /** No game scores more than this after `group`: each colour taken whole, and the bonus. */
  ceiling(group: number): number {
    const before = this.groups.tilesOf[this.grid.cells[this.groups.move[group]!]!]!
    const after = before - this.groups.size[group]!
    const bonus = this.doomed || after === 1 ? 0 : this.grid.bonus
    return this.hoarded - points(before) + points(after) + bonus
  }

  /** Ratings are comparable only if made for the same number of `tiles`, which sets the weights. */
  guess(group: number, score: number, tiles: number): number {
    const { tilesOf, move, size } = this.groups
    const others = tiles - tilesOf[1]! + (this.grid.cells[move[group]!] === 1 ? size[group]! : 0)
    const stage = this.weights.stage[others]!
    const knot = stage | 0
    const standing = this.sums[knot]! + (stage - knot) * (this.sums[knot + 1]! - this.sums[knot]!)
    const change = this.weighMove(group, score, this.staged, others * FIRST_PATTERN)
    return standing + change + this.shape.preview(group)
  }

  /** What a move adds to the position's terms, by the weights that start at `at`. */
  weighMove(group: number, score: number, weights: Float64Array, at: number): number {
    const { groups } = this
    const { tilesOf } = groups
    const colour = this.grid.cells[groups.move[group]!]!
    const size = groups.size[group]!
    const before = tilesOf[colour]!
    const after = before - size
    const role = at + COUNTS_OF[colour]!
    const inPoints =
      weights[at + SCORE]! * score +
      weights[role + HOARD]! * (points(after) - points(before)) -
      weights[role + READY]! * points(size)
    return (
      inPoints * this.perPoint -
      weights[role + TILES]! * size +
      (this.doomed || after === 1 ? weights[at + DOOMED]! : 0) +
      (after === 0 ? -weights[at + COLOURS]! : weights[at + SCARCE]! / after) -
      weights[at + SCARCE]! / before
    )
  }

  private stageWeights(): void {
    const { staged, styled } = this
    this.weights.stage.forEach((stage, others) => {
      const knot = Math.floor(stage)
      for (let term = 0, at = knot * TERMS; term < FIRST_PATTERN; term++, at++) {
        staged[others * FIRST_PATTERN + term] =
          styled[at]! + (stage - knot) * (styled[at + TERMS]! - styled[at]!)
      }
    })
  }

  private countTerms(): void {
    const { terms, perPoint } = this
    const { tilesOf, move, size, count, width } = this.groups
    const { cells } = this.grid
    terms.fill(0)
    this.hoarded = 0
    this.doomed = false
    for (let colour = 1; colour < KINDS; colour++) {
      const tiles = tilesOf[colour]!
      if (tiles === 0) continue
      const role = COUNTS_OF[colour]!
      this.hoarded += points(tiles)
      this.doomed ||= tiles === 1
      terms[role + TILES]! += tiles
      terms[role + HOARD]! += points(tiles) * perPoint
      terms[role + STRANDED]! += this.columns.strandedOf[colour]!
      terms[COLOURS]!++
      terms[SCARCE]! += 1 / tiles
    }
    for (let group = 0; group < count; group++) {
      const role = COUNTS_OF[cells[move[group]!]!]!
      terms[role + READY]! += points(size[group]!) * perPoint
    }
    terms[WIDTH] = width
    terms[ONE] = 1
  }
}
