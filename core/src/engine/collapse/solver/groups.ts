import type { Grid } from './grid.ts'

/** The groups of two or more tiles on a grid, for those who play it without a search. */
export class Groups {
  count = 0
  /** By group: its first cell, and its size. */
  readonly move: Int32Array
  readonly size: Int32Array

  private readonly grid: Grid
  private readonly unseen: Uint8Array
  private readonly stack: Int32Array

  constructor(grid: Grid) {
    const { length } = grid.cells
    this.grid = grid
    this.move = new Int32Array(length)
    this.size = new Int32Array(length)
    this.unseen = new Uint8Array(length)
    this.stack = new Int32Array(length)
  }

  find(): void {
    const { unseen, stack } = this
    const { cells, stride } = this.grid
    unseen.set(cells)
    this.count = 0
    for (let start = 0; start < unseen.length; start++) {
      const colour = unseen[start]!
      if (colour === 0) continue
      let size = 1
      stack[0] = start
      unseen[start] = 0
      for (let next = 0; next < size; next++) {
        const at = stack[next]!
        if (unseen[at + 1] === colour) unseen[(stack[size++] = at + 1)] = 0
        if (unseen[at - 1] === colour) unseen[(stack[size++] = at - 1)] = 0
        if (unseen[at + stride] === colour) unseen[(stack[size++] = at + stride)] = 0
        if (unseen[at - stride] === colour) unseen[(stack[size++] = at - stride)] = 0
      }
      if (size === 1) continue
      this.move[this.count] = start
      this.size[this.count++] = size
    }
  }
}
