// A pass's own liking for each move, drawn at random. The network misjudges the same columns in every
// pass, so without it passes over the same ground would all go the same way.
import { column, hashOf, stir } from './board'

/** A whim is a whole number from -7 to 7, and this is what one is worth in a rating. */
const WHIM_WORTH: f32 = 0.09

let salt: u64 = 0

/** With seed 0 there are none. */
export function setWhims(seed: i32): void {
  salt = stir(0, seed)
}

/** The same for a move whenever it is made, so that the order of two far apart does not matter. */
export function whimFor(move: i32): i32 {
  const drawn = stir(hashOf(column(move >> 6)), move & 63) * salt
  return i32(drawn >> 61) - i32((drawn >> 58) & 7)
}

export function worthOfWhims(whims: i32): f32 {
  return f32(whims) * WHIM_WORTH
}
