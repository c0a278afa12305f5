/** The fields of a candidate: a move from a kept position, not yet played. */
export const [VALUE, HASH_A, HASH_B, SCORE, PARENT, MOVE] = [0, 1, 2, 3, 4, 5]
export const FIELDS = 6
/** Room for candidates, as a multiple of the width. More room means fewer, longer prunings. */
const ROOM = 2
export const BYTES_PER_WIDTH = ROOM * FIELDS * 4
const NO_BAR = -(2 ** 30)

/** The best moves found so far into each layer. A layer is all positions with one number of tiles. */
export class Candidates {
  entries = new Int32Array(0)
  /** By layer: a candidate must be worth more than this to stand a chance. */
  readonly bar: Int32Array
  /** Whether any position has been turned away for want of room. */
  overflowed = false

  private readonly start: Int32Array
  private readonly count: Int32Array
  private readonly width: Int32Array
  private seen = new Int32Array(0)
  private values = new Int32Array(0)

  constructor(tiles: number) {
    this.bar = new Int32Array(tiles + 1)
    this.start = new Int32Array(tiles + 1)
    this.count = new Int32Array(tiles + 1)
    this.width = new Int32Array(tiles + 1)
  }

  reset(widths: Int32Array): void {
    let length = 0
    let widest = 0
    widths.forEach((width, layer) => {
      this.start[layer] = length
      length += width * ROOM * FIELDS
      widest = Math.max(widest, width)
    })
    if (length > this.entries.length) this.entries = new Int32Array(length)
    if (widest * ROOM > this.values.length) {
      this.values = new Int32Array(widest * ROOM)
      this.seen = new Int32Array(tableSize(widest * ROOM))
    }
    this.width.set(widths)
    this.count.fill(0)
    this.bar.fill(NO_BAR)
    this.overflowed = false
  }

  /** Where the first of a layer's candidates is in `entries`. */
  offset(layer: number): number {
    return this.start[layer]!
  }

  /** Makes room for one more candidate and returns where to write it. */
  add(layer: number): number {
    const width = this.width[layer]!
    if (this.count[layer] === width * ROOM) this.prune(layer, width)
    return this.start[layer]! + FIELDS * this.count[layer]!++
  }

  /** Keeps the best `width` different positions of a layer, and returns how many there are. */
  prune(layer: number, width: number): number {
    const { entries, values } = this
    const start = this.start[layer]!
    const count = this.dropRepeats(start, this.count[layer]!)
    if (count <= width) return (this.count[layer] = count)
    for (let i = 0; i < count; i++) values[i] = entries[start + i * FIELDS + VALUE]!
    const bar = nthLargest(values, count, width - 1)
    let ties = 0
    for (let i = 0; i < width; i++) if (values[i] === bar) ties++
    let to = start
    for (let from = start, end = start + count * FIELDS; from < end; from += FIELDS) {
      const value = entries[from + VALUE]!
      if (value < bar || (value === bar && ties-- <= 0)) continue
      copy(entries, from, to)
      to += FIELDS
    }
    this.bar[layer] = bar
    this.overflowed = true
    return (this.count[layer] = width)
  }

  /** Of the ways to one position, keeps the one that scored most. */
  private dropRepeats(start: number, count: number): number {
    const { entries, seen } = this
    const mask = tableSize(count) - 1
    for (let slot = 0; slot <= mask; slot++) seen[slot] = -1
    let to = start
    for (let from = start, end = start + count * FIELDS; from < end; from += FIELDS) {
      const a = entries[from + HASH_A]!
      const b = entries[from + HASH_B]!
      let slot = (a >>> 8) & mask
      let twin = seen[slot]!
      while (twin >= 0 && (entries[twin + HASH_A] !== a || entries[twin + HASH_B] !== b)) {
        slot = (slot + 1) & mask
        twin = seen[slot]!
      }
      if (twin < 0) {
        seen[slot] = to
        copy(entries, from, to)
        to += FIELDS
      } else if (entries[from + SCORE]! > entries[twin + SCORE]!) {
        copy(entries, from, twin)
      }
    }
    return (to - start) / FIELDS
  }
}

/** A power of two, at least twice `count`. */
function tableSize(count: number): number {
  return 2 << (32 - Math.clz32(count))
}

function copy(entries: Int32Array, from: number, to: number): void {
  for (let field = 0; field < FIELDS; field++) entries[to + field] = entries[from + field]!
}

/** Quickselect. Leaves the `n` larger values in front of the one returned. */
function nthLargest(values: Int32Array, count: number, n: number): number {
  let low = 0
  let high = count - 1
  while (low < high) {
    const pivot = values[n]!
    let i = low
    let j = high
    while (i <= j) {
      while (values[i]! > pivot) i++
      while (values[j]! < pivot) j--
      if (i > j) break
      const swapped = values[i]!
      values[i++] = values[j]!
      values[j--] = swapped
    }
    if (j < n) low = i
    if (n < i) high = j
  }
  return values[n]!
}
