import { ACROSS, ANY_COLOUR, SPECIAL, UP, fromOf, swapAt, toOf } from '../look-ahead/codes.ts'
import type { Position } from '../look-ahead/position.ts'
import { roughWorth } from './rough-worth.ts'
import type { Candidate, Shortlist } from './shortlist.ts'

/** A swap that matches nothing, and the swap that it makes possible. */
export interface SetUp extends Candidate {
  readonly sequel: number
}

const STRAIGHT = [UP, -UP, ACROSS, -ACROSS]
const AROUND = [...STRAIGHT, ACROSS + UP, ACROSS - UP, UP - ACROSS, -UP - ACROSS]

/** With `swap` made on the board. The sequel counts only if it is better for that. */
function consider(
  position: Position,
  swap: number,
  from: number,
  to: number,
  found: Shortlist<SetUp>,
): void {
  const rough = roughWorth(position, from, to)
  if (rough === 0 || !found.wants(swap, rough)) return
  position.exchange(fromOf(swap), toOf(swap))
  if (rough > roughWorth(position, from, to)) found.offer({ swap, sequel: swapAt(from, to), rough })
  position.exchange(fromOf(swap), toOf(swap))
}

/** The sequels that the tile just put on `place` has a part in. */
function sequelsAt(position: Position, swap: number, place: number, found: Shortlist<SetUp>): void {
  const gem = position.tile(place) & ANY_COLOUR
  for (const step of AROUND) consider(position, swap, place, place + step, found)
  for (const step of STRAIGHT) {
    let gap = place + step
    while ((position.tile(gap) & ANY_COLOUR) === gem) gap += step
    if (position.tile(gap) === 0) continue
    for (const way of AROUND) {
      if ((position.tile(gap + way) & ANY_COLOUR) === gem && gap + way !== place)
        consider(position, swap, gap + way, gap, found)
    }
  }
}

/** Offers the swaps that this quiet swap of two gems makes possible, or better than they were. */
export function findSetUps(position: Position, swap: number, found: Shortlist<SetUp>): void {
  // Two alike change nothing.
  if (((position.tile(fromOf(swap)) ^ position.tile(toOf(swap))) & (ANY_COLOUR | SPECIAL)) === 0)
    return
  position.exchange(fromOf(swap), toOf(swap))
  sequelsAt(position, swap, fromOf(swap), found)
  sequelsAt(position, swap, toOf(swap), found)
  position.exchange(fromOf(swap), toOf(swap))
}
