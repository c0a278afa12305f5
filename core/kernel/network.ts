// What a column is worth between its two neighbours. Each tile adds up the table rows that it sees,
// and the units that come out above zero are weighed. A worth is four numbers: one for each knot,
// the stages of a game from an empty board to a full one.
import { ROLES, SIGHT, SIGHTS, TABLES, TABLE_ROWS, look } from './sight'

export const UNITS = 16
/** Bytes of one number for each unit. */
export const ROW: usize = UNITS * 4
export const TABLE_BYTES = ROLES * TABLES * TABLE_ROWS * UNITS * 4
/** By role, table, row and unit. */
export const TABLE_WEIGHTS = memory.data(TABLE_BYTES, 64)
/** By role and unit. */
export const BIASES = memory.data(ROLES * UNITS * 4, 16)
/** By role, unit and knot. */
export const OUTPUTS = memory.data(ROLES * UNITS * 16, 16)
/** By role and unit: what the tiles of the column last weighed came to. */
export const ACTIVITY = memory.data(ROLES * UNITS * 4, 16)

export function addTo(at: usize, more: v128): void {
  v128.store(at, f32x4.add(v128.load(at), more))
}

export function times(worth: v128, factor: f32): v128 {
  return f32x4.mul(worth, f32x4.splat(factor))
}

export function total(lanes: v128): f32 {
  const halves = f32x4.add(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1))
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1)
}

/** Where in a table, or in the biases, the `index`th number of a sight points. */
export function rowSeen(sight: usize, index: usize): usize {
  return load<u32>(sight + index * 4) * ROW
}

function seen(sight: usize, index: usize, part: usize): v128 {
  return v128.load(rowSeen(sight, index) + part, TABLE_WEIGHTS)
}

/** Four of a tile's units, from `part` bytes into the row. */
export function excite(sight: usize, part: usize): v128 {
  const left = f32x4.add(seen(sight, 0, part), seen(sight, 1, part))
  const right = f32x4.add(seen(sight, 2, part), seen(sight, 3, part))
  const own = f32x4.add(seen(sight, 4, part), seen(sight, 5, part))
  const rest = f32x4.add(seen(sight, 6, part), v128.load(BIASES + rowSeen(sight, 7) + part))
  return f32x4.pmax(f32x4.add(f32x4.add(left, right), f32x4.add(own, rest)), f32x4.splat(0))
}

export function weighColumn(left: usize, own: usize, right: usize): v128 {
  for (let at = ACTIVITY; at < ACTIVITY + ROLES * ROW; at += 16) v128.store(at, f32x4.splat(0))
  const end = SIGHTS + look(left, own, right) * SIGHT
  for (let sight = SIGHTS; sight < end; sight += SIGHT) {
    const first = inline.always(excite(sight, 0))
    const second = inline.always(excite(sight, 16))
    const third = inline.always(excite(sight, 32))
    const fourth = inline.always(excite(sight, 48))
    const activity = ACTIVITY + rowSeen(sight, 7)
    addTo(activity, first)
    addTo(activity + 16, second)
    addTo(activity + 32, third)
    addTo(activity + 48, fourth)
  }
  let worth = f32x4.splat(0)
  for (let at: usize = 0; at < ROW * ROLES; at += 16) {
    const early = f32x4.add(output(at), output(at + 4))
    worth = f32x4.add(worth, f32x4.add(early, f32x4.add(output(at + 8), output(at + 12))))
  }
  return worth
}

function output(at: usize): v128 {
  return f32x4.mul(v128.load(at * 4, OUTPUTS), v128.load_splat<f32>(at, ACTIVITY))
}
