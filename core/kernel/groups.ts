// The board's groups of two or more tiles. A move names the lowest tile in the first column of its
// group, as column × 64 + row.
import { MOST_SIDE, colourAt, column, kin, matching, take, width } from './board'

const MOST_TILES = MOST_SIDE * MOST_SIDE

@unmanaged
export class Group {
  move: i32
  colour: i32
  size: i32
  first: i32
  last: i32
  /** Its rows in each column from `first` to `last`. */
  masks: usize
}

const GROUPS = memory.data((MOST_TILES / 2 + 1) * offsetof<Group>(), 8)
const MASKS = memory.data(MOST_TILES * 8, 8)
/** By column: the tiles that are in a group not yet listed. */
const UNLISTED = memory.data((MOST_SIDE + 1) * 8, 8)

export function groupAt(index: i32): Group {
  return changetype<Group>(GROUPS + index * offsetof<Group>())
}

export function points(size: i32): i32 {
  const counted = max(size - 2, 0)
  return counted * counted
}

/** Widens `rows` to the whole runs of `like` that they are in. */
function spread(rows: u64, like: u64): u64 {
  rows |= ((like + rows) ^ like) & like
  for (let more = (rows >> 1) & like & ~rows; more; more = (more >> 1) & like) rows |= more
  return rows
}

function flood(group: Group, move: i32, masks: usize): void {
  const first = move >> 6
  const colour = colourAt(column(first), move & 63)
  let last = first
  store<u64>(masks, u64(1) << (move & 63))
  for (let x = first; x <= last;) {
    const at = masks + (x - first) * 8
    const rows = spread(load<u64>(at), kin(column(x), colour))
    store<u64>(at, rows)
    const onward = rows & kin(column(x + 1), colour)
    if (x < last) store<u64>(at, load<u64>(at, 8) | onward, 8)
    else if (onward) {
      store<u64>(at, onward, 8)
      last++
    }
    const back = x > first ? rows & kin(column(x - 1), colour) & ~load<u64>(at - 8) : 0
    if (back) {
      store<u64>(at - 8, load<u64>(at - 8) | back)
      x--
    } else x++
  }
  group.move = move
  group.colour = colour
  group.first = first
  group.last = last
  group.masks = masks
}

/** Returns how many there are. */
export function findGroups(): i32 {
  let fromLeft: u64 = 0
  for (let x = 0; x < width; x++) {
    const upward = matching(column(x), column(x), 1)
    const onward = matching(column(x), column(x + 1), 0)
    store<u64>(UNLISTED + x * 8, upward | (upward << 1) | onward | fromLeft)
    fromLeft = onward
  }
  let count = 0
  let masks = MASKS
  for (let x = 0; x < width; x++) {
    for (let rows = load<u64>(UNLISTED + x * 8); rows; rows = load<u64>(UNLISTED + x * 8)) {
      const group = groupAt(count++)
      flood(group, (x << 6) | i32(ctz(rows)), masks)
      let size: u64 = 0
      for (let at = UNLISTED + x * 8; at <= UNLISTED + group.last * 8; at += 8, masks += 8) {
        store<u64>(at, load<u64>(at) & ~load<u64>(masks))
        size += popcnt(load<u64>(masks))
      }
      group.size = i32(size)
    }
  }
  return count
}

/** Spoils the list of groups. */
export function play(move: i32): void {
  const group = groupAt(0)
  flood(group, move, MASKS)
  take(group.colour, MASKS, group.first, group.last)
}
