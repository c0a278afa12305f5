import type { Rng } from '../../base/rng.ts'
import { ANY_COLOUR, BESIDE, CAGE, MOSS, SPECIAL } from './codes.ts'
import type { Position } from './position.ts'

/** Moss takes the plain gem beside it that it would by the rules; `false` if it has none. */
export function growMoss(position: Position, rng: Rng): boolean {
  const { places } = position
  const ways: number[] = []
  for (let i = 0; i < places.length; i++) {
    if ((position.tile(places.at(i)) & MOSS) === 0) continue
    for (const step of BESIDE) {
      const place = places.at(i) + step
      const tile = position.tile(place)
      if (tile & ANY_COLOUR && !(tile & SPECIAL) && !(position.ground(place) & CAGE))
        ways.push(place)
    }
  }
  if (ways.length > 0) position.put(rng.pick(ways), MOSS)
  return ways.length > 0
}
