import type { Columns } from './columns.ts'
import { type Grid, PAD } from './grid.ts'
import type { Groups } from './groups.ts'
import { patternKinds, patternOf } from './patterns.ts'
import { KNOTS, type Weights } from './weights.ts'

/** Small enough to stay in the processor's cache. */
const MEMO_BITS = 15

/**
 * Weighs the pattern around every tile. A move changes only the patterns in and beside its own
 * columns, from just under its group upwards, so it is weighed without being played.
 */
export class Shape {
  /** By knot. */
  readonly totals = new Float64Array(KNOTS)
  /** By cell. */
  readonly kindAt: Uint16Array

  private readonly grid: Grid
  private readonly groups: Groups
  private readonly columns: Columns
  private readonly weights: Weights
  private readonly kindOf = patternKinds().ofPattern
  private blendIndex = 0
  private blend: Float32Array = new Float32Array(0)
  /** The columns around a previewed move as they will be, side by side. */
  private readonly after: Uint8Array
  private readonly afterHeight: Int32Array
  /** Positions in a beam are much alike, so most moves have been previewed before. */
  private readonly memoKey = new Int32Array(2 << MEMO_BITS)
  private readonly memoChange = new Float32Array(this.memoKey.buffer)

  constructor(grid: Grid, groups: Groups, columns: Columns, weights: Weights) {
    this.grid = grid
    this.groups = groups
    this.columns = columns
    this.weights = weights
    this.kindAt = new Uint16Array(grid.cells.length)
    this.after = new Uint8Array(grid.cells.length + 2 * grid.stride)
    this.afterHeight = new Int32Array(grid.cols + 4)
  }

  measure(): void {
    const { kindAt, kindOf, totals, weights } = this
    const { cells, stride } = this.grid
    const { height, width, tiles, tilesOf } = this.groups
    const { kinds } = weights
    this.blendIndex = weights.blendAt(tiles - tilesOf[1]!)
    this.blend = weights.blend(this.blendIndex)
    // One local for each knot: a loop over them would keep the sums in memory.
    let knot0 = 0
    let knot1 = 0
    let knot2 = 0
    let knot3 = 0
    for (let x = 1; x <= width; x++) {
      const foot = x * stride + PAD
      let rows = rowAt(cells, foot, stride)
      for (let at = foot, end = foot + height[x]!; at < end; at++) {
        const lower = rows >> 18
        rows = (rows << 9) | rowAt(cells, at + 1, stride)
        const kind = kindOf[patternOf(rows, lower)]!
        kindAt[at] = kind
        knot0 += kinds[kind * 4]!
        knot1 += kinds[kind * 4 + 1]!
        knot2 += kinds[kind * 4 + 2]!
        knot3 += kinds[kind * 4 + 3]!
      }
    }
    totals[0] = knot0
    totals[1] = knot1
    totals[2] = knot2
    totals[3] = knot3
  }

  /** How much removing `group` changes the sum. */
  preview(group: number): number {
    const key = this.columns.hashAround(group, this.blendIndex)
    const slot = 2 * (key >>> (32 - MEMO_BITS))
    if (this.memoKey[slot] !== key) {
      this.memoKey[slot] = key
      this.memoChange[slot + 1] = this.weighChange(group)
    }
    return this.memoChange[slot + 1]!
  }

  private weighChange(group: number): number {
    const { after, afterHeight, blend, groups, kindAt, kindOf } = this
    const { stride } = this.grid
    const { height } = groups
    const left = groups.left[group]!
    const right = groups.right[group]!
    const low = Math.max(0, groups.low[group]! - 1)
    let sum = 0
    let tallest = 0
    for (let x = left - 1; x <= right + 1; x++) {
      tallest = Math.max(tallest, height[x]!)
      const foot = x * stride + PAD
      for (let at = foot + low, end = foot + height[x]!; at < end; at++) sum -= blend[kindAt[at]!]!
    }
    const count = this.layOut(group, low, tallest)
    for (let x = 1; x < count - 1; x++) {
      const start = x * stride + PAD + low
      let rows =
        (rowAt(after, start - 2, stride) << 18) |
        (rowAt(after, start - 1, stride) << 9) |
        rowAt(after, start, stride)
      for (let at = start, end = start - low + afterHeight[x]!; at < end; at++) {
        const lower = rows >> 18
        rows = (rows << 9) | rowAt(after, at + 1, stride)
        sum += blend[kindOf[patternOf(rows, lower)]!]!
      }
    }
    return sum
  }

  /** Writes rows `low` to `tallest` of the columns around a removed group to `after`, and counts them. */
  private layOut(group: number, low: number, tallest: number): number {
    const { after, afterHeight, groups } = this
    const { cells, stride, closeColumns } = this.grid
    const { height, label } = groups
    const left = groups.left[group]!
    const right = groups.right[group]!
    let count = 0
    for (let x = left - 2; x <= right + 2; x++) {
      const foot = Math.min(Math.max(x, 0), groups.width + 1) * stride + PAD
      const target = count * stride + PAD
      if (x < left || x > right) {
        for (let row = low - 2; row <= tallest; row++) after[target + row] = cells[foot + row]!
        afterHeight[count++] = x < 1 || x > groups.width ? 0 : height[x]!
        continue
      }
      let to = target + low
      after[to - 2] = cells[foot + low - 2]!
      after[to - 1] = cells[foot + low - 1]!
      for (let from = foot + low, end = foot + height[x]!; from < end; from++) {
        after[to] = cells[from]!
        to += Number(label[from] !== group)
      }
      if (to > target || !closeColumns) afterHeight[count++] = to - target
      while (to <= target + tallest) after[to++] = 0
    }
    return count
  }
}

/** A cell and the two beside it, as three octal digits. */
function rowAt(cells: Uint8Array, at: number, stride: number): number {
  return (cells[at - stride]! << 6) | (cells[at]! << 3) | cells[at + stride]!
}
