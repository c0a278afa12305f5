// The board being worked on. A column is three words, which hold a bit of each tile's colour with
// the floor in the lowest place, and a fourth with their hash. A blank column is all zeros.

export const COLUMN: usize = 32
export const MOST_SIDE = 50
/** Colours are 1 to 7, and 0 is a blank. */
export const KINDS = 8
/** Blank columns on either side, so that looking two columns away needs no bounds check. */
const PAD = 2
const COLUMNS = memory.data((MOST_SIDE + 2 * PAD) * 32, 32)
const COUNTS = memory.data(KINDS * 2, 16)

/** The columns from this one on are blank. */
export let width = 0
export let tiles = 0
export let closing = true

export function column(x: i32): usize {
  return COLUMNS + usize(x + PAD) * COLUMN
}

export function tilesOf(colour: i32): i32 {
  return load<u16>(COUNTS + colour * 2)
}

function count(colour: i32, more: i32): void {
  store<u16>(COUNTS + colour * 2, tilesOf(colour) + more)
  tiles += more
}

export function filled(at: usize): u64 {
  return load<u64>(at) | load<u64>(at, 8) | load<u64>(at, 16)
}

export function hashOf(at: usize): u64 {
  return load<u64>(at, 24)
}

/** The rows of a column that hold `colour`. */
export function kin(at: usize, colour: i32): u64 {
  return (
    (load<u64>(at) ^ i64((colour & 1) - 1)) &
    (load<u64>(at, 8) ^ i64(((colour >> 1) & 1) - 1)) &
    (load<u64>(at, 16) ^ i64((colour >> 2) - 1))
  )
}

export function colourAt(at: usize, row: i32): i32 {
  return i32(
    ((load<u64>(at) >> row) & 1) |
      (((load<u64>(at, 8) >> row) & 1) << 1) |
      (((load<u64>(at, 16) >> row) & 1) << 2),
  )
}

/** The tiles of a column with their own colour `up` rows higher in `other`. */
export function matching(at: usize, other: usize, up: u64): u64 {
  const unlike =
    (load<u64>(at) ^ (load<u64>(other) >> up)) |
    (load<u64>(at, 8) ^ (load<u64>(other, 8) >> up)) |
    (load<u64>(at, 16) ^ (load<u64>(other, 16) >> up))
  return ~unlike & filled(at)
}

export function stir(hash: u64, more: u64): u64 {
  const product = (hash ^ more) * ((u64(0x9e3779b9) << 32) | 0x7f4a7c15)
  return product ^ (product >> 29)
}

function write(at: usize, low: u64, middle: u64, high: u64): void {
  store<u64>(at, low)
  store<u64>(at, middle, 8)
  store<u64>(at, high, 16)
  store<u64>(at, stir(stir(stir(stir(0, low), middle), high), 0), 24)
}

export function copyColumn(to: usize, from: usize): void {
  v128.store(to, v128.load(from))
  v128.store(to, v128.load(from, 16), 16)
}

/** Writes a column without its `rows`, the tiles above them fallen. */
export function drop(to: usize, from: usize, rows: u64): void {
  let low = load<u64>(from)
  let middle = load<u64>(from, 8)
  let high = load<u64>(from, 16)
  while (rows) {
    const first = ctz(rows)
    const run = ctz(~(rows >> first))
    const above = ~u64(0) << first
    low = (low & ~above) | ((low >> run) & above)
    middle = (middle & ~above) | ((middle >> run) & above)
    high = (high & ~above) | ((high >> run) & above)
    rows = (rows >> run) & above
  }
  write(to, low, middle, high)
}

export function clearBoard(closeColumns: bool): void {
  memory.fill(column(0), 0, MOST_SIDE * COLUMN)
  memory.fill(COUNTS, 0, KINDS * 2)
  width = 0
  tiles = 0
  closing = closeColumns
}

/** Puts a tile on top of column `x`. */
export function stack(x: i32, colour: i32): void {
  const at = column(x)
  const top = filled(at) + 1
  write(
    at,
    load<u64>(at) | (colour & 1 ? top : 0),
    load<u64>(at, 8) | (colour & 2 ? top : 0),
    load<u64>(at, 16) | (colour & 4 ? top : 0),
  )
  count(colour, 1)
  width = max(width, x + 1)
}

/** Takes out tiles of one colour. `masks` has their rows, for each column from `first` to `last`. */
export function take(colour: i32, masks: usize, first: i32, last: i32): void {
  for (let x = first; x <= last; x++, masks += 8) {
    drop(column(x), column(x), load<u64>(masks))
    count(colour, -i32(popcnt(load<u64>(masks))))
  }
  if (!closing) return
  // Every column is looked at, because a board from a file may come with gaps.
  let kept = 0
  for (let x = 0; x < width; x++) {
    if (hashOf(column(x)) === 0) continue
    if (kept !== x) copyColumn(column(kept), column(x))
    kept++
  }
  narrow(kept)
}

function narrow(columns: i32): void {
  for (; width > columns; width--) copyColumn(column(width - 1), column(-1))
  width = columns
}

/** What `save` writes, at most, for this board or any that follows from it. */
export function boardBytes(): usize {
  return usize(width + 1) * COLUMN
}

export function save(to: usize): void {
  v128.store(to, v128.load(COUNTS))
  store<i32>(to, width, 16)
  store<i32>(to, tiles, 20)
  for (let x = 0; x < width; x++) copyColumn(to + (x + 1) * COLUMN, column(x))
}

export function restore(from: usize): void {
  v128.store(COUNTS, v128.load(from))
  narrow(load<i32>(from, 16))
  tiles = load<i32>(from, 20)
  for (let x = 0; x < width; x++) copyColumn(column(x), from + (x + 1) * COLUMN)
}
