// The best moves found so far into each layer. A layer is all positions with one number of tiles.
import { reserve } from './arena'
import { MOST_SIDE } from './board'

/** A move from a kept position, not yet played. */
@unmanaged
export class Candidate {
  hash: u64
  rating: f32
  score: i32
  parent: i32
  move: i16
  /** Those of all the moves that led to it. */
  whims: i16
}

@unmanaged
export class Layer {
  /** A candidate must be rated above this to stand a chance. */
  bar: f32
  width: i32
  count: i32
  start: usize
}

/** Room for candidates, as a multiple of the width. More room means fewer, longer prunings. */
const ROOM = 2
export const BYTES_PER_WIDTH = ROOM * offsetof<Candidate>()
const LAYERS = memory.data((MOST_SIDE * MOST_SIDE + 1) * offsetof<Layer>(), 16)

/** Whether any position has been turned away for want of room. */
let turnedAway = false
let seen: usize = 0
let ratings: usize = 0

export function overflowed(): bool {
  return turnedAway
}

export function layerOf(tiles: i32): Layer {
  return changetype<Layer>(LAYERS + tiles * offsetof<Layer>())
}

export function candidateAt(layer: Layer, index: i32): Candidate {
  return changetype<Candidate>(layer.start + index * offsetof<Candidate>())
}

export function setWidth(tiles: i32, width: i32): void {
  layerOf(tiles).width = width
}

export function openLayers(count: i32): void {
  let widest = 1
  for (let tiles = 0; tiles < count; tiles++) {
    const layer = layerOf(tiles)
    layer.bar = -f32.MAX_VALUE
    layer.count = 0
    layer.start = reserve(layer.width * BYTES_PER_WIDTH)
    widest = max(widest, layer.width)
  }
  seen = reserve(tableSize(widest * ROOM) * 4)
  ratings = reserve(widest * ROOM * 4)
  turnedAway = false
}

/** Makes room for one more candidate, to be filled in. */
export function add(layer: Layer): Candidate {
  if (layer.count === layer.width * ROOM) keepBest(layer, layer.width)
  return candidateAt(layer, layer.count++)
}

/** Keeps the best `width` different positions of a layer, and returns how many there are. */
export function prune(tiles: i32, width: i32): i32 {
  keepBest(layerOf(tiles), width)
  return layerOf(tiles).count
}

function keepBest(layer: Layer, width: i32): void {
  const count = dropRepeats(layer)
  layer.count = min(count, width)
  if (count <= width) return
  for (let i = 0; i < count; i++) store<f32>(ratings + i * 4, candidateAt(layer, i).rating)
  const bar = nthLargest(count, width - 1)
  let ties = 0
  for (let i = 0; i < width; i++) ties += i32(ratingAt(i) === bar)
  for (let from = 0, to = 0; from < count; from++) {
    const rating = candidateAt(layer, from).rating
    copy(candidateAt(layer, to), candidateAt(layer, from))
    to += i32(rating > bar)
    if (rating === bar && ties-- > 0) to++
  }
  layer.bar = bar
  turnedAway = true
}

/** Of the ways to one position, keeps the one that scored most. */
function dropRepeats(layer: Layer): i32 {
  const mask = tableSize(layer.count) - 1
  memory.fill(seen, 0, (mask + 1) * 4)
  let kept = 0
  for (let from = 0; from < layer.count; from++) {
    const candidate = candidateAt(layer, from)
    let slot = i32(candidate.hash >> 32) & mask
    let twin = load<usize>(seen + slot * 4)
    while (twin !== 0 && changetype<Candidate>(twin).hash !== candidate.hash) {
      slot = (slot + 1) & mask
      twin = load<usize>(seen + slot * 4)
    }
    if (twin === 0) {
      store<Candidate>(seen + slot * 4, candidateAt(layer, kept))
      copy(candidateAt(layer, kept++), candidate)
    } else if (candidate.score > changetype<Candidate>(twin).score) {
      copy(changetype<Candidate>(twin), candidate)
    }
  }
  return kept
}

/** A power of two, at least twice `count`. */
function tableSize(count: i32): i32 {
  return 2 << (32 - clz(count))
}

function copy(to: Candidate, from: Candidate): void {
  v128.store(changetype<usize>(to), v128.load(changetype<usize>(from)))
  store<u64>(changetype<usize>(to), load<u64>(changetype<usize>(from), 16), 16)
}

function ratingAt(index: i32): f32 {
  return load<f32>(ratings + index * 4)
}

/** Quickselect. Leaves the `n` larger ratings in front of the one returned. */
function nthLargest(count: i32, n: i32): f32 {
  let low = 0
  let high = count - 1
  while (low < high) {
    const pivot = ratingAt(n)
    let i = low
    let j = high
    while (i <= j) {
      while (ratingAt(i) > pivot) i++
      while (ratingAt(j) < pivot) j--
      if (i > j) break
      const swapped = ratingAt(i)
      store<f32>(ratings + i++ * 4, ratingAt(j))
      store<f32>(ratings + j-- * 4, swapped)
    }
    if (j < n) low = i
    if (n < i) high = j
  }
  return ratingAt(n)
}
