import type { Grid } from './grid.ts'

export const ROOT = 0
export const BYTES_PER_NODE = 6

/**
 * The positions that a pass has kept, as moves from one another. Only the latest have their boards
 * stored, in a ring: an older one is needed only after a huge group, and is replayed from the root.
 */
export class Tree {
  private readonly grid: Grid
  private readonly root: Int32Array
  private parent = new Int32Array(0)
  private move = new Uint16Array(0)
  private ring = new Int32Array(0)
  private slots = 1
  private count = 0

  constructor(grid: Grid) {
    this.grid = grid
    this.root = new Int32Array(grid.words.length)
  }

  /** Starts again from the grid's position. */
  reset(nodes: number, slots: number): void {
    if (nodes >= this.parent.length) {
      this.parent = new Int32Array(nodes + 1)
      this.move = new Uint16Array(nodes + 1)
    }
    const words = slots * this.root.length
    if (words > this.ring.length) this.ring = new Int32Array(words)
    this.slots = slots
    this.count = 1
    this.grid.save(this.root, 0)
    this.grid.save(this.ring, 0)
  }

  /** Puts the position after `move` from `parent` on the grid, and returns its node. */
  grow(parent: number, move: number): number {
    const { grid, ring, slots } = this
    if (this.count - parent <= slots) {
      grid.restore(ring, (parent % slots) * grid.words.length)
    } else {
      grid.restore(this.root, 0)
      for (const earlier of this.movesTo(parent)) grid.play(earlier)
    }
    grid.play(move)
    const node = this.count++
    this.parent[node] = parent
    this.move[node] = move
    grid.save(ring, (node % slots) * grid.words.length)
    return node
  }

  movesTo(node: number): number[] {
    const moves: number[] = []
    for (let at = node; at !== ROOT; at = this.parent[at]!) moves.push(this.move[at]!)
    return moves.toReversed()
  }
}
