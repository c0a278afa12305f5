import { type Grid, KINDS, PAD } from './grid.ts'
import type { Groups } from './groups.ts'

function extend(hash: number, colour: number): number {
  return Math.imul((hash ^ (hash >>> 16)) + colour, 0x45d9f3b5)
}

/** What each column holds, as a hash and as a set of colours. A blank column hashes to 0. */
export class Columns {
  /** The board after the move last given to `hashMove`, as 64 bits. */
  hashA = 0
  hashB = 0
  /** By colour: tiles with none of their colour in their own column or the two beside it. */
  readonly strandedOf = new Int32Array(KINDS)

  private readonly grid: Grid
  private readonly groups: Groups
  private readonly hash: Int32Array
  private readonly present: Int32Array
  private readonly single: Int32Array

  constructor(grid: Grid, groups: Groups) {
    this.grid = grid
    this.groups = groups
    this.hash = new Int32Array(grid.cols + 3)
    this.present = new Int32Array(grid.cols + 3)
    this.single = new Int32Array(grid.cols + 3)
  }

  read(): void {
    const { present, single, strandedOf } = this
    const { cells, stride } = this.grid
    const { height, width } = this.groups
    for (let x = 1; x <= width; x++) {
      let hash = 0
      let once = 0
      let twice = 0
      for (let at = x * stride + PAD, end = at + height[x]!; at < end; at++) {
        const colour = cells[at]!
        hash = extend(hash, colour)
        twice |= once & (1 << colour)
        once |= 1 << colour
      }
      this.hash[x] = hash
      present[x] = once
      single[x] = once & ~twice
    }
    present[width + 1] = this.hash[width + 1] = this.hash[width + 2] = 0
    for (let colour = 0; colour < KINDS; colour++) strandedOf[colour] = 0
    for (let x = 1; x <= width; x++) {
      let colours = single[x]! & ~(present[x - 1]! | present[x + 1]!)
      for (; colours !== 0; colours &= colours - 1)
        strandedOf[31 - Math.clz32(colours & -colours)]!++
    }
  }

  /** Identifies a group by its surroundings: two columns either side, which is all that it affects. */
  hashAround(group: number, salt: number): number {
    const { groups } = this
    const left = groups.left[group]!
    let hash = extend(salt << 8, groups.move[group]! - left * this.grid.stride)
    for (let x = left - 2, end = groups.right[group]! + 2; x <= end; x++) {
      hash = Math.imul(hash ^ (hash >>> 15) ^ this.hash[Math.max(x, 0)]!, 0x2c1b3c6d)
    }
    return hash
  }

  hashMove(group: number): void {
    const { groups } = this
    const { cells, stride, closeColumns } = this.grid
    const { height, label, width } = groups
    const left = groups.left[group]!
    const right = groups.right[group]!
    let a = 0
    let b = 0
    // From the right, so that blank columns at that end leave the hash at zero.
    for (let x = width; x > 0; x--) {
      let hash = this.hash[x]!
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
