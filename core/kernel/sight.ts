// What the network sees of each tile of a column: seven numbers of nine bits, each a row of a table.
// Colour 1 is being saved, so its tiles stay: no tile falls further than those below it allow.
import { colourAt, filled, kin, matching, MOST_SIDE } from './board'

/** The saved colour, the second colour, and the rest. Each has tables of its own. */
export const ROLES = 3
export const TABLES = 5
export const TABLE_ROWS = 512
const BESIDE_KIN = 0
const BESIDE_REST = 1
const OWN_KIN = 2
const OWN_PLACE = 3
const OWN_FOOTING = 4

export const ROWS_SEEN = 7
/** A tile's sight is its rows and then its role, four bytes each. */
export const SIGHT: usize = 32
export const SIGHTS = memory.data(MOST_SIDE * 32, 16)

export function roleOf(colour: i32): i32 {
  return min(colour, ROLES) - 1
}

function upTo(most: i32, rows: u64): i32 {
  return min(i32(popcnt(rows)), most)
}

/** The rows from `reach` below a row to `reach` above it. */
function around(rows: u64, row: i32, reach: i32): i32 {
  return i32((rows << reach) >> row) & ((2 << (2 * reach)) - 1)
}

/** The rows up to the lowest of `walls`, or all rows. */
function upToWall(walls: u64): u64 {
  return walls ^ (walls - 1)
}

/** `meeting` is the rows of that column whose tiles could come level with this one. */
function lookBeside(to: usize, at: usize, colour: i32, row: i32, meeting: u64, base: i32): void {
  const like = kin(at, colour)
  const reached = like & meeting
  const farAbove = i32(reached >> (row + 4) !== 0)
  const farBelow = i32((reached & (((u64(1) << row) - 1) >> 3)) !== 0)
  const near = around(like, row, 3) | (farAbove << 7) | (farBelow << 8)
  store<i32>(to, base + BESIDE_KIN * TABLE_ROWS + near)
  const height = i32(popcnt(filled(at)))
  const level = i32(height >= row - 1) + i32(height > row) + i32(height > row + 2)
  const saved = select(upTo(7, like), around(kin(at, 1), row, 1), colour === 1)
  const rest =
    saved | (upTo(3, reached) << 3) | (level << 5) | (i32(like !== 0) << 7) | (i32(!height) << 8)
  store<i32>(to, base + BESIDE_REST * TABLE_ROWS + rest, 4)
}

/** Fills `SIGHTS`, and returns the number of tiles. */
export function look(left: usize, own: usize, right: usize): i32 {
  const height = i32(popcnt(filled(own)))
  const saved = kin(own, 1)
  const upward = matching(own, own, 1)
  const linked = upward | (upward << 1) | matching(own, left, 0) | matching(own, right, 0)
  let leftWalls = kin(left, 1)
  let rightWalls = kin(right, 1)
  /** The rows above the last saved tile passed. */
  let sinceWall = ~u64(0)
  for (let row = 0, to = SIGHTS; row < height; row++, to += SIGHT) {
    const colour = colourAt(own, row)
    const base = roleOf(colour) * TABLES * TABLE_ROWS
    const tile = u64(1) << row
    const lowest = i32(popcnt(saved & (tile - 1)))
    const fromLowest = ~u64(0) << lowest
    inline.always(lookBeside(to, left, colour, row, fromLowest & upToWall(leftWalls), base))
    inline.always(lookBeside(to + 8, right, colour, row, fromLowest & upToWall(rightWalls), base))
    leftWalls &= leftWalls - 1
    rightWalls &= rightWalls - 1

    const others = kin(own, colour) & ~tile
    const near = around(others, row, 3)
    const between = select(others, others & sinceWall & upToWall(saved & sinceWall), colour === 1)
    const like = (near & 7) | ((near >> 4) << 3) | (upTo(3, between) << 6) | (i32(!others) << 8)
    store<i32>(to, base + OWN_KIN * TABLE_ROWS + like, 16)
    sinceWall = select(~u64(1) << row, sinceWall, colour === 1)

    const walls = around(saved, row, 2)
    const storey = min(select(row, 3 + ((row - 2) >> 1), row < 4), 7)
    const place =
      (walls & 3) | ((walls >> 3) << 2) | (storey << 4) | (min(height - 1 - row, 3) << 7)
    store<i32>(to, base + OWN_PLACE * TABLE_ROWS + place, 20)

    const loose = around(linked & ~saved, row, 1)
    const footing =
      min(row - lowest, 7) |
      (upTo(3, ~linked & ~saved & (tile - 1)) << 3) |
      (min(lowest, 3) << 5) |
      ((loose & 1) << 7) |
      ((loose >> 2) << 8)
    store<i32>(to, base + OWN_FOOTING * TABLE_ROWS + footing, 24)
    store<i32>(to, roleOf(colour), 28)
  }
  return height
}
