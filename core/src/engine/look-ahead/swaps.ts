import type { Special } from '../../board/board.ts'
import { ACROSS, ANY_COLOUR, OBSTACLE, SPECIAL, UP, WILD, swapAt } from './codes.ts'
import type { List } from './list.ts'
import type { Position } from './position.ts'

/** A bit for each colour in which `tile`, put on `place`, would be one of three along this line. */
function threes(tiles: Int32Array, place: number, step: number, tile: number): number {
  const before = tiles[place - step] ?? 0
  const after = tiles[place + step] ?? 0
  const behind = before & ((tiles[place - 2 * step] ?? 0) | after)
  return tile & (behind | (after & (tiles[place + 2 * step] ?? 0))) & ANY_COLOUR
}

function threesThrough(tiles: Int32Array, place: number, tile: number): number {
  return threes(tiles, place, ACROSS, tile) | threes(tiles, place, UP, tile)
}

/** The first tile this way that is no wild or obstacle. */
function nearestGem(position: Position, place: number, step: number): number {
  let next = place + step
  while (position.tile(next) & (WILD | OBSTACLE)) next += step
  return position.tile(next)
}

function wildMakesRun(position: Position, place: number, step: number): boolean {
  const colours = threes(position.tiles, place, step, ANY_COLOUR)
  if (colours !== ANY_COLOUR) return colours !== 0
  // Three wilds need a gem to take their colour from. The rules look past obstacles for it.
  return (
    ((nearestGem(position, place, step) | nearestGem(position, place, -step)) & ANY_COLOUR) !== 0
  )
}

/** A bit for each colour in which the tile on `place` is one of three in a row. */
export function runColours({ tiles }: Position, place: number): number {
  return threesThrough(tiles, place, tiles[place] ?? 0)
}

/** Whether the swap of two neighbours lays three in a row, even three wilds, or joins two specials. */
export function linesUp({ tiles }: Position, from: number, to: number): boolean {
  const a = tiles[from] ?? 0
  const b = tiles[to] ?? 0
  if (a & SPECIAL && b & SPECIAL) return true
  const step = to - from
  const aside = ACROSS + UP - Math.abs(step)
  if (aside !== ACROSS && aside !== UP)
    return (threesThrough(tiles, to, a) | threesThrough(tiles, from, b)) !== 0
  const behind = tiles[from - step] ?? 0
  const beyond = tiles[to + step] ?? 0
  const along =
    (a & beyond & (b | (tiles[to + 2 * step] ?? 0))) |
    (b & behind & (a | (tiles[from - 2 * step] ?? 0)))
  return ((along & ANY_COLOUR) | threes(tiles, to, aside, a) | threes(tiles, from, aside, b)) !== 0
}

function makesRun(position: Position, place: number): boolean {
  if (position.tile(place) & WILD)
    return wildMakesRun(position, place, ACROSS) || wildMakesRun(position, place, UP)
  return runColours(position, place) !== 0
}

/** Whether the swap of two loose tiles makes a run, or joins two specials. */
export function isMatching(position: Position, from: number, to: number): boolean {
  if (!linesUp(position, from, to)) return false
  const a = position.tile(from)
  const b = position.tile(to)
  if (((a | b) & WILD) === 0 || (a & SPECIAL && b & SPECIAL)) return true
  position.exchange(from, to)
  const found = makesRun(position, from) || makesRun(position, to)
  position.exchange(from, to)
  return found
}

const STRAIGHT = [ACROSS, UP]
const ANY_WAY = [...STRAIGHT, ACROSS + UP, ACROSS - UP]

/** Only half of the ways, so that each pair of neighbours is met once. */
export function onwardSteps(diagonals: boolean): readonly number[] {
  return diagonals ? ANY_WAY : STRAIGHT
}

/** Which swaps are listed: any, those that `linesUp`, or those that `isMatching`. */
export type Sieve = 'all' | 'lining' | 'matching'

/** Each pair of loose neighbours once, in the order of the rules' `allSwaps`. */
export function listSwaps(
  position: Position,
  diagonals: boolean,
  sieve: Sieve,
  swaps: List,
  most = Infinity,
): List {
  const { places } = position
  const steps = onwardSteps(diagonals)
  swaps.clear()
  for (let i = 0; i < places.length && swaps.length < most; i++) {
    const from = places.at(i)
    if (!position.isLoose(from)) continue
    for (let way = 0; way < steps.length; way++) {
      const to = from + (steps[way] ?? 0)
      if (!position.isLoose(to) || (sieve !== 'all' && !linesUp(position, from, to))) continue
      if (sieve !== 'matching' || isMatching(position, from, to)) swaps.push(swapAt(from, to))
    }
  }
  return swaps
}

/** How many tiles in a row, from the one after `place` on, could lie in a run of this gem's. */
function reach(position: Position, place: number, step: number, gem: number): number {
  let count = 0
  for (let next = place + step; position.tile(next) & gem; next += step) count++
  return count
}

/** The length of the run, wilds included, that `gem` on `place` would lie in along a line, or 0. */
export function runLength(position: Position, place: number, step: number, gem: number): number {
  if (threes(position.tiles, place, step, gem) === 0) return 0
  return 1 + reach(position, place, step, gem) + reach(position, place, -step, gem)
}

/** What the runs through one tile make, by their lengths. */
export function specialFor(flat: number, upright: number): Special | null {
  if (flat >= 5 || upright >= 5) return 'wild'
  return flat > 0 && upright > 0 ? 'bomb' : flat + upright === 4 ? 'line' : null
}
