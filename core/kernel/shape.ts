// What the board's columns are worth, and what a move would change. Both are remembered by a hash
// of the columns concerned, because the positions of a beam have most of theirs in common.
import { COLUMN, MOST_SIDE, closing, column, copyColumn, drop, hashOf, stir, width } from './board'
import { Group } from './groups'
import { weighColumn } from './network'

const MEMO_BITS = 15
const MEMO_BYTES = 32 << MEMO_BITS
/** Each entry is a worth and then its key. */
const MEMO = memory.data(MEMO_BYTES, 64)
/** By column. */
const WORTHS = memory.data(MOST_SIDE * 16, 16)
/** The columns around a move, as it would leave them. */
const AFTER = memory.data((MOST_SIDE + 4) * 32, 32)

/** Must follow any change to the weights, or to whether columns close. */
export function forget(): void {
  memory.fill(MEMO, 0, MEMO_BYTES)
}

function entryFor(key: u64): usize {
  return MEMO + usize(key >> (64 - MEMO_BITS)) * 32
}

function remember(key: u64, worth: v128): v128 {
  v128.store(entryFor(key), worth)
  store<u64>(entryFor(key), key, 16)
  return worth
}

/** Its neighbours lie before and after it in memory. */
function worthOf(at: usize): v128 {
  if (hashOf(at) === 0) return f32x4.splat(0)
  const key = rotl(hashOf(at - COLUMN), 21) + hashOf(at) + rotl(hashOf(at + COLUMN), 43)
  if (load<u64>(entryFor(key), 16) === key) return v128.load(entryFor(key))
  return remember(key, weighColumn(at - COLUMN, at, at + COLUMN))
}

export function weighBoard(): v128 {
  let worth = f32x4.splat(0)
  for (let x = 0; x < width; x++) {
    v128.store(WORTHS + x * 16, inline.always(worthOf(column(x))))
    worth = f32x4.add(worth, v128.load(WORTHS + x * 16))
  }
  return worth
}

/** Writes the columns of a group without it, and returns where they end. */
function dropGroup(group: Group, to: usize): usize {
  for (let x = group.first, masks = group.masks; x <= group.last; x++, masks += 8) {
    drop(to, column(x), load<u64>(masks))
    if (!closing || hashOf(to) !== 0) to += COLUMN
  }
  return to
}

/** What taking a group would add to the worth of the board last weighed. */
export function weighChange(group: Group): v128 {
  let key = u64(group.move & 63) + 1
  for (let x = group.first - 2; x <= group.last + 2; x++) key = stir(key, hashOf(column(x)))
  if (load<u64>(entryFor(key), 16) === key) return v128.load(entryFor(key))
  copyColumn(AFTER, column(group.first - 2))
  copyColumn(AFTER + COLUMN, column(group.first - 1))
  const end = dropGroup(group, AFTER + 2 * COLUMN)
  copyColumn(end, column(group.last + 1))
  copyColumn(end + COLUMN, column(group.last + 2))
  let change = f32x4.splat(0)
  for (let at = AFTER + COLUMN; at <= end; at += COLUMN) {
    change = f32x4.add(change, inline.always(worthOf(at)))
  }
  for (let x = max(group.first - 1, 0); x <= min(group.last + 1, width - 1); x++) {
    change = f32x4.sub(change, v128.load(WORTHS + x * 16))
  }
  return remember(key, change)
}

function extend(hash: u64, at: usize): u64 {
  return closing && hashOf(at) === 0 ? hash : stir(hash, hashOf(at))
}

/** The hash of the board that taking a group would leave. */
export function hashAfter(group: Group): u64 {
  const end = dropGroup(group, AFTER)
  let hash: u64 = 0
  for (let x = 0; x < group.first; x++) hash = extend(hash, column(x))
  for (let at = AFTER; at < end; at += COLUMN) hash = extend(hash, at)
  for (let x = group.last + 1; x < width; x++) hash = extend(hash, column(x))
  return hash
}
