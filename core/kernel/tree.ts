// The positions that a pass has kept, as moves from one another. Only the latest have their boards
// stored, in a ring: an older one is needed only after a huge group, and is replayed from the root.
import { reserve } from './arena'
import { boardBytes, restore, save } from './board'
import { play } from './groups'

export const ROOT = 0
export const BYTES_PER_NODE = 8

let nodes: usize = 0
let root: usize = 0
let ring: usize = 0
let slotBytes: usize = 0
let slots = 1
let count = 0

/** Starts again from the board. */
export function plant(mostNodes: i32, boards: i32): void {
  slotBytes = boardBytes()
  slots = boards
  count = 1
  nodes = reserve((mostNodes + 1) * BYTES_PER_NODE)
  root = reserve(slotBytes)
  ring = reserve(slots * slotBytes)
  save(root)
  save(ring)
}

export function parentOf(node: i32): i32 {
  return load<i32>(nodes + node * BYTES_PER_NODE)
}

export function moveTo(node: i32): i32 {
  return load<i32>(nodes + node * BYTES_PER_NODE, 4)
}

function visit(node: i32): void {
  if (count - node <= slots) restore(ring + (node % slots) * slotBytes)
  else if (node === ROOT) restore(root)
  else {
    visit(parentOf(node))
    play(moveTo(node))
  }
}

/** Puts the position after `move` from `parent` on the board, and returns its node. */
export function grow(parent: i32, move: i32): i32 {
  visit(parent)
  play(move)
  const node = count++
  store<i32>(nodes + node * BYTES_PER_NODE, parent)
  store<i32>(nodes + node * BYTES_PER_NODE, move, 4)
  save(ring + (node % slots) * slotBytes)
  return node
}
