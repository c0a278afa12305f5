import type { Board, Slot, Tile } from '../../board/board.ts'
import type { MatchState } from '../../rules/match/state.ts'
import {
  ACROSS,
  ANY_COLOUR,
  CAGE,
  HARD,
  HOLE,
  MAX_SIDE,
  MOSS,
  ORIGIN_SHIFT,
  PLACES,
  ROCK,
  SPECIAL,
  UP,
  colOf,
  decodeGround,
  decodeTile,
  encodeGround,
  encodeTile,
  fromOf,
  originOf,
  placeAt,
  rowOf,
  swapAt,
  toOf,
} from './codes.ts'
import { List } from './list.ts'

/** The chain under way, and the swaps that its next wave will see. */
export type Pending = Pick<MatchState, 'chain' | 'swapped' | 'pairs'>

/** All that playing changes. */
export class Snapshot {
  readonly tiles = new Int32Array(PLACES)
  readonly grounds = new Uint8Array(PLACES)
  /** Whether it is a level's board. */
  hasTerrain = false
  /** Waves in the chain under way. */
  chain = 0
  /** The places swapped since the last wave, oldest first. */
  readonly swapped = new List()
  /** The swaps since the last wave that joined two specials. */
  readonly pairs = new List()
  /** A bit for each line that may hold a run. No other is looked at. */
  suspectRows = 0
  suspectCols = 0

  copy(other: Snapshot): void {
    this.tiles.set(other.tiles)
    if (other.hasTerrain || this.hasTerrain) this.grounds.set(other.grounds)
    this.hasTerrain = other.hasTerrain
    this.chain = other.chain
    this.swapped.copy(other.swapped)
    this.pairs.copy(other.pairs)
    this.suspectRows = other.suspectRows
    this.suspectCols = other.suspectCols
  }
}

/** A match board as numbers: see `codes.ts`. */
export class Position extends Snapshot {
  cols = 0
  rows = 0
  /** The board's, in the order of its tiles. */
  readonly places = new List()
  readonly #feet = new List()
  #loaded: readonly Slot[] = []
  #nextId = 0

  /** Its tiles must have fallen. */
  load(board: Board, pending?: Pending): void {
    const { cols, rows, tiles, terrain } = board
    if (cols > MAX_SIDE || rows > MAX_SIDE)
      throw new RangeError(`a match board is at most ${MAX_SIDE}×${MAX_SIDE}`)
    const { places } = this
    this.cols = cols
    this.rows = rows
    this.hasTerrain = terrain !== undefined
    this.#loaded = tiles
    this.#nextId = tiles.length
    this.tiles.fill(0)
    this.grounds.fill(HOLE)
    places.clear()
    for (let col = 0; col < cols; col++)
      for (let row = 0; row < rows; row++) places.push(placeAt(col, row))
    for (let index = 0; index < places.length; index++) {
      const tile = tiles[index]
      const ground = terrain?.[index]
      this.grounds[places.at(index)] = ground ? encodeGround(ground) : 0
      if (!tile) continue
      this.tiles[places.at(index)] = encodeTile(tile) | ((index + 1) << ORIGIN_SHIFT)
      this.#nextId = Math.max(this.#nextId, tile.id + 1)
    }
    this.#findFeet()
    this.suspectRows = (1 << rows) - 1
    this.suspectCols = (1 << cols) - 1
    this.clearSuspects()
    this.endChain()
    if (!pending) return
    this.chain = pending.chain
    for (const index of pending.swapped) this.swapped.push(places.at(index))
    for (const { from, to } of pending.pairs)
      this.pairs.push(swapAt(places.at(from), places.at(to)))
  }

  #findFeet(): void {
    this.#feet.clear()
    for (let col = 0; col < this.cols; col++) {
      let place = placeAt(col, 0)
      for (let row = 1; row < this.rows && this.ground(place) & HOLE; row++) place += UP
      this.#feet.push(place)
    }
  }

  /** Each tile takes the origin that loading this board would give it, and a new id. */
  renumber(): void {
    const { places, tiles } = this
    this.#loaded = []
    for (let index = 0; index < places.length; index++) {
      const kind = this.tile(places.at(index)) & ((1 << ORIGIN_SHIFT) - 1)
      if (kind !== 0) tiles[places.at(index)] = kind | ((index + 1) << ORIGIN_SHIFT)
    }
  }

  toBoard(): Board {
    const { cols, rows, places } = this
    const tiles: Slot[] = []
    for (let i = 0; i < places.length; i++)
      tiles.push(this.tile(places.at(i)) ? this.toTile(places.at(i)) : null)
    if (!this.hasTerrain) return { cols, rows, tiles }
    const terrain = places.toArray().map((place) => decodeGround(this.ground(place)))
    return { cols, rows, tiles, terrain }
  }

  /** Of a place that is not blank. A tile that was loaded keeps its id. */
  toTile(place: number): Tile {
    const tile = this.tile(place)
    const loaded = originOf(tile) > 0 ? this.#loaded[originOf(tile) - 1] : null
    if (loaded && (!loaded.hard || tile & HARD)) return loaded
    return decodeTile(tile, loaded?.id ?? this.#nextId + place)
  }

  tile(place: number): number {
    return this.tiles[place] ?? 0
  }

  ground(place: number): number {
    return this.grounds[place] ?? 0
  }

  /** The lowest cell of a column. */
  footOf(col: number): number {
    return this.#feet.at(col)
  }

  /** Nothing falls into or out of it. */
  isPinned(place: number): boolean {
    return ((this.ground(place) & (HOLE | CAGE)) | (this.tile(place) & MOSS)) !== 0
  }

  /** It holds a tile that can be swapped. */
  isLoose(place: number): boolean {
    const tile = this.tile(place)
    return tile !== 0 && ((this.ground(place) & CAGE) | (tile & (ROCK | MOSS))) === 0
  }

  isPair(swap: number): boolean {
    return (this.tile(fromOf(swap)) & SPECIAL) !== 0 && (this.tile(toOf(swap)) & SPECIAL) !== 0
  }

  /** Its special is one of a pair that has yet to go off. */
  isPaired(place: number): boolean {
    const { pairs } = this
    for (let i = 0; i < pairs.length; i++)
      if (fromOf(pairs.at(i)) === place || toOf(pairs.at(i)) === place) return true
    return false
  }

  /** For a look at the board as it would be. A second call must take it back before any wave. */
  exchange(a: number, b: number): void {
    const tile = this.tile(a)
    this.tiles[a] = this.tile(b)
    this.tiles[b] = tile
  }

  /** Whether or not it matches. */
  swap(swap: number): void {
    const from = fromOf(swap)
    const to = toOf(swap)
    this.exchange(from, to)
    this.suspect(from)
    this.suspect(to)
    this.swapped.push(from)
    this.swapped.push(to)
    if (this.isPair(swap)) this.pairs.push(swap)
  }

  endChain(): void {
    this.chain = 0
    this.swapped.clear()
    this.pairs.clear()
  }

  put(place: number, tile: number): void {
    this.tiles[place] = tile
    this.suspect(place)
  }

  suspect(place: number): void {
    this.suspectRows |= 1 << rowOf(place)
    this.suspectCols |= 1 << colOf(place)
  }

  /** Leaves only the lines in which three tiles in a row have a colour in common. */
  clearSuspects(): void {
    const { cols, rows } = this
    for (let row = 0; row < rows; row++)
      if (this.suspectRows & (1 << row) && !this.#hasThree(placeAt(0, row), ACROSS, cols))
        this.suspectRows &= ~(1 << row)
    for (let col = 0; col < cols; col++)
      if (this.suspectCols & (1 << col) && !this.#hasThree(placeAt(col, 0), UP, rows))
        this.suspectCols &= ~(1 << col)
  }

  #hasThree(first: number, step: number, length: number): boolean {
    const { tiles } = this
    let last = 0
    let two = 0
    let three = 0
    for (let place = first, end = first + step * length; place < end; place += step) {
      const tile = tiles[place] ?? 0
      three |= two & tile
      two = last & tile
      last = tile
    }
    return (three & ANY_COLOUR) !== 0
  }

  fall(col: number): void {
    const { tiles, hasTerrain } = this
    let floor = placeAt(col, 0)
    for (let place = floor, top = floor + this.rows; place < top; place++) {
      const tile = tiles[place] ?? 0
      if (tile === 0 || (hasTerrain && this.isPinned(place))) continue
      while (hasTerrain && this.isPinned(floor)) floor++
      if (place > floor) {
        this.put(floor, tile)
        tiles[place] = 0
      }
      floor++
    }
  }
}
