import { type Grid, KINDS, PAD } from './grid.ts'
import type { Groups } from './groups.ts'
import type { ShapeTables } from './shape-tables.ts'

/**
 * Scores how the tiles lie, as a sum over the seams between neighbouring columns. A move changes
 * only the seams beside its group, from its lowest row up, so it is scored without being played.
 */
export class Shape {
  total = 0
  /** The board after the move last given to `hashMove`, as 64 bits. */
  hashA = 0
  hashB = 0
  /** By colour: tiles with none of their colour in their own column or the two beside it. */
  readonly strandedOf = new Int32Array(KINDS)

  private readonly grid: Grid
  private readonly groups: Groups
  private readonly near: Float64Array
  private readonly far: Float64Array
  /** By cell: the sum of the seam on its right, from that row up. */
  private readonly above: Float64Array
  /** The columns that the previewed move changes, from two rows under its group. */
  private readonly fallen: Uint8Array
  private readonly columnHash: Int32Array
  private readonly present: Int32Array
  private readonly single: Int32Array

  constructor(grid: Grid, groups: Groups, tables: ShapeTables) {
    this.grid = grid
    this.groups = groups
    this.near = tables.near
    this.far = tables.far
    this.above = new Float64Array(grid.cells.length)
    this.fallen = new Uint8Array(grid.cells.length)
    this.columnHash = new Int32Array(grid.cols + 2)
    this.present = new Int32Array(grid.cols + 2)
    this.single = new Int32Array(grid.cols + 2)
  }

  measure(): void {
    const { above, near, far, present, single, strandedOf } = this
    const { cells, stride } = this.grid
    const { height, width } = this.groups
    let total = 0
    for (let x = 0; x <= width; x++) {
      const foot = x * stride + PAD
      const top = foot + Math.max(height[x]!, height[x + 1]!)
      let sum = 0
      let window = 0
      for (let at = foot; at < top; at++) {
        above[at] = sum
        window = (window << 6) | (cells[at]! << 3) | cells[at + stride]!
        sum += near[window & 0xfff]! + far[((window >> 6) & 0xfc0) | (window & 63)]!
      }
      above[foot - 1] = sum
      total += sum
      let hash = 0
      let once = 0
      let twice = 0
      for (let at = foot, end = foot + height[x]!; at < end; at++) {
        const colour = cells[at]!
        hash = extend(hash, colour)
        twice |= once & (1 << colour)
        once |= 1 << colour
      }
      this.columnHash[x] = hash
      present[x] = once
      single[x] = once & ~twice
    }
    present[width + 1] = 0
    for (let colour = 0; colour < KINDS; colour++) strandedOf[colour] = 0
    for (let x = 1; x <= width; x++) {
      let colours = single[x]! & ~(present[x - 1]! | present[x + 1]!)
      for (; colours !== 0; colours &= colours - 1)
        strandedOf[31 - Math.clz32(colours & -colours)]!++
    }
    this.total = total
  }

  /** What `total` would be with `group` removed. */
  preview(group: number): number {
    const { above, near, far, fallen, groups } = this
    const { cells, stride, closeColumns } = this.grid
    const { height, label } = groups
    const left = groups.left[group]!
    const right = groups.right[group]!
    const low = groups.low[group]!
    let sum = this.total
    let previous = (left - 1) * stride + PAD
    let previousHeight = height[left - 1]!
    let previousCells = cells
    for (let x = left; x <= right + 1; x++) {
      const foot = x * stride + PAD
      sum -= above[foot - stride - 1]! - above[foot - stride + low]!
      let tall = height[x]!
      let columnCells = cells
      if (x <= right) {
        const end = foot + tall
        let to = foot + low
        fallen[to - 2] = cells[to - 2]!
        fallen[to - 1] = cells[to - 1]!
        for (let from = to; from < end; from++) {
          fallen[to] = cells[from]!
          to += Number(label[from] !== group)
        }
        tall = to - foot
        if (tall === 0 && closeColumns) continue
        columnCells = fallen
      }
      let window =
        (previousCells[previous + low - 2]! << 9) |
        (cells[foot + low - 2]! << 6) |
        (previousCells[previous + low - 1]! << 3) |
        cells[foot + low - 1]!
      for (let row = low, top = Math.max(tall, previousHeight); row < top; row++) {
        // The masks blank whatever lies above a column's top, without a branch.
        const a = previousCells[previous + row]! & ((row - previousHeight) >> 31)
        const b = columnCells[foot + row]! & ((row - tall) >> 31)
        window = (window << 6) | (a << 3) | b
        sum += near[window & 0xfff]! + far[((window >> 6) & 0xfc0) | (window & 63)]!
      }
      previous = foot
      previousHeight = tall
      previousCells = columnCells
    }
    return sum
  }

  hashMove(group: number): void {
    const { columnHash, groups } = this
    const { cells, stride, closeColumns } = this.grid
    const { height, label, width } = groups
    const left = groups.left[group]!
    const right = groups.right[group]!
    let a = 0
    let b = 0
    // From the right, so that blank columns at that end leave the hash at zero.
    for (let x = width; x > 0; x--) {
      let hash = columnHash[x]!
      if (x >= left && x <= right) {
        hash = 0
        for (let at = x * stride + PAD, end = at + height[x]!; at < end; at++) {
          if (label[at] !== group) hash = extend(hash, cells[at]!)
        }
      }
      if (hash === 0 && closeColumns) continue
      a = Math.imul(a ^ (a >>> 15) ^ hash, 0x2c1b3c6d)
      b = Math.imul((b ^ (b >>> 13)) + hash, 0x297a2d39)
    }
    this.hashA = a
    this.hashB = b
  }
}

function extend(hash: number, colour: number): number {
  return Math.imul((hash ^ (hash >>> 16)) + colour, 0x45d9f3b5)
}
