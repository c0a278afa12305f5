import { SPECIAL, originOf } from './codes.ts'
import type { LookAhead, Supply } from './look-ahead.ts'

/** The tiles of a chain that a review has words for, in the order in which they came and went. */
export interface Trail {
  /** By its first wave. */
  readonly clearedAtOnce: readonly number[]
  readonly made: readonly number[]
  /** How many of `made` are the first wave's. */
  readonly madeAtOnce: number
  /** The specials that went, of those that were on the loaded board. */
  readonly spent: readonly number[]
}

/** As `play`. `beforeWave` sees each wave on the position that it is about to change. */
export function playWithTrail(
  ahead: LookAhead,
  swap?: number,
  beforeWave?: () => void,
  supply?: Supply,
): Trail {
  const { position, wave, tally } = ahead
  const clearedAtOnce: number[] = []
  const made: number[] = []
  const spent: number[] = []
  let madeAtOnce = 0
  for (ahead.begin(swap); ahead.findWave(); ahead.playWave(supply)) {
    beforeWave?.()
    for (let i = 0; i < wave.cleared.length; i++) {
      const tile = position.tile(wave.cleared.at(i))
      if (tally.waves === 0) clearedAtOnce.push(tile)
      if (tile & SPECIAL && originOf(tile) > 0) spent.push(tile)
    }
    for (let i = 0; i < wave.made.length; i++) made.push(wave.made.at(i))
    if (tally.waves === 0) madeAtOnce = made.length
  }
  return { clearedAtOnce, made, madeAtOnce, spent }
}
