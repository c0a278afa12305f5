import { ACROSS, SPECIAL, UP } from '../look-ahead/codes.ts'
import type { Position } from '../look-ahead/position.ts'
import { runColours, runLength, specialFor } from '../look-ahead/swaps.ts'
import { SPECIAL_WORTH } from './weights.ts'

/** Above any match, so that a pair is always played out. */
const PAIR = 100

/** A wild counts as the colour that brings most. */
function worthAt(position: Position, place: number): number {
  let most = 0
  for (let gems = runColours(position, place); gems !== 0; gems &= gems - 1) {
    const flat = runLength(position, place, ACROSS, gems & -gems)
    const upright = runLength(position, place, UP, gems & -gems)
    const special = specialFor(flat, upright)
    most = Math.max(most, flat + upright + (special ? SPECIAL_WORTH[special] : 0))
  }
  return most
}

/** The gems that a swap lines up and the special that they make; 0 if it matches nothing. */
export function roughWorth(position: Position, from: number, to: number): number {
  const a = position.tile(from)
  const b = position.tile(to)
  if (a === 0 || b === 0) return 0
  if (a & SPECIAL && b & SPECIAL) return PAIR
  position.exchange(from, to)
  const worth = worthAt(position, from) + worthAt(position, to)
  position.exchange(from, to)
  return worth
}
