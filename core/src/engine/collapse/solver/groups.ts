import { type Grid, KINDS } from './grid.ts'

/** The groups of two or more tiles on a grid, and the counts that fall out of finding them. */
export class Groups {
  count = 0
  tiles = 0
  /** The last column that holds a tile. */
  width = 0
  /** By group: its first cell, its size, its first and last columns and its lowest row. */
  readonly move: Int32Array
  readonly size: Int32Array
  readonly left: Int32Array
  readonly right: Int32Array
  readonly low: Int32Array
  /** By cell: the group that holds the tile, or -1. */
  readonly label: Int16Array
  /** By column. */
  readonly height: Int32Array
  /** By colour. */
  readonly tilesOf = new Int32Array(KINDS)

  private readonly grid: Grid
  private readonly unseen: Uint8Array
  private readonly unseenWords: Int32Array
  private readonly rowOf: Uint8Array
  private readonly columnOf: Uint8Array
  private readonly stack: Int32Array

  constructor(grid: Grid) {
    const { length } = grid.cells
    this.grid = grid
    this.move = new Int32Array(length)
    this.size = new Int32Array(length)
    this.left = new Int32Array(length)
    this.right = new Int32Array(length)
    this.low = new Int32Array(length)
    this.label = new Int16Array(length)
    this.height = new Int32Array(grid.cols + 2)
    this.unseenWords = new Int32Array(grid.words.length)
    this.unseen = new Uint8Array(this.unseenWords.buffer)
    this.rowOf = grid.cells.map((_, at) => grid.cellOf(at).row)
    this.columnOf = grid.cells.map((_, at) => grid.cellOf(at).col + 1)
    this.stack = new Int32Array(length)
  }

  find(): void {
    const { grid, unseen, label, height, tilesOf, stack, rowOf } = this
    const { cells, stride } = grid
    grid.save(this.unseenWords, 0)
    for (let colour = 0; colour < KINDS; colour++) tilesOf[colour] = 0
    let count = 0
    let tiles = 0
    this.width = 0
    for (let x = 1; x <= grid.cols; x++) {
      const foot = grid.foot(x)
      let start = foot
      for (; cells[start] !== 0; start++) {
        const colour = unseen[start]!
        if (colour === 0) continue
        // A tile of its colour below or to the left would have reached this one already.
        if (cells[start + 1] !== colour && cells[start + stride] !== colour) {
          label[start] = -1
          tilesOf[colour]!++
          continue
        }
        let size = 1
        let last = start
        let low = start - foot
        stack[0] = start
        unseen[start] = 0
        for (let next = 0; next < size; next++) {
          const at = stack[next]!
          label[at] = count
          last = Math.max(last, at)
          low = Math.min(low, rowOf[at]!)
          if (unseen[at + 1] === colour) unseen[(stack[size++] = at + 1)] = 0
          if (unseen[at - 1] === colour) unseen[(stack[size++] = at - 1)] = 0
          if (unseen[at + stride] === colour) unseen[(stack[size++] = at + stride)] = 0
          if (unseen[at - stride] === colour) unseen[(stack[size++] = at - stride)] = 0
        }
        tilesOf[colour]! += size
        this.move[count] = start
        this.size[count] = size
        this.left[count] = x
        this.right[count] = this.columnOf[last]!
        this.low[count++] = low
      }
      height[x] = start - foot
      tiles += start - foot
      if (start > foot) this.width = x
    }
    this.count = count
    this.tiles = tiles
  }
}
