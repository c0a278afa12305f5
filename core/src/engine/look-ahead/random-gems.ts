import type { Rng } from '../../base/rng.ts'
import { ACROSS, ANY_COLOUR, UP, WILD, colourOf } from './codes.ts'
import type { Supply } from './look-ahead.ts'
import type { Position } from './position.ts'

function gemAt(position: Position, place: number): number {
  const tile = position.tile(place)
  return tile & WILD ? 0 : tile & ANY_COLOUR
}

/** A bit for each colour that would complete a run here, along this line. */
function completing(position: Position, place: number, step: number): number {
  const before = gemAt(position, place - step)
  const after = gemAt(position, place + step)
  const behind = before & (gemAt(position, place - 2 * step) | after)
  return behind | (after & gemAt(position, place + 2 * step))
}

function pick(gems: number, rng: Rng): number {
  let count = 0
  for (let rest = gems; rest !== 0; rest &= rest - 1) count++
  let rest = gems
  for (let skipped = rng.below(count); skipped > 0; skipped--) rest &= rest - 1
  return colourOf(rest & -rest)
}

/**
 * Gems drawn as the rules draw them. From wave `calmFrom` of a chain on they make no runs; with 0
 * they never do, which suits `fill` on a board at rest.
 */
export function randomGems(position: Position, rng: Rng, colours: number, calmFrom = 0): Supply {
  const palette = (1 << colours) - 1
  return (place) => {
    if (position.chain < calmFrom) return 1 + rng.below(colours)
    const calm = palette & ~(completing(position, place, ACROSS) | completing(position, place, UP))
    return pick(calm || palette, rng)
  }
}
