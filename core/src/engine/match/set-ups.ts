import type { Swap } from '../../rules/move.ts'
import type { Sketch } from './sketch.ts'

export interface Candidate {
  readonly swap: Swap
  readonly promise: number
}

/** A swap that matches nothing, and the swap that it makes possible. */
export interface SetUp extends Candidate {
  readonly sequel: Swap
}

/** The matching swaps that the tile just put on `place` has a part in. */
function sequelsAt(sketch: Sketch, place: number, found: (from: number, to: number) => void): void {
  const colour = sketch.colour(place)
  for (const step of sketch.around) found(place, place + step)
  for (const step of sketch.straight) {
    let gap = place + step
    while (sketch.colour(gap) === colour) gap += step
    if (sketch.colour(gap) === 0) continue
    for (const way of sketch.around)
      if (sketch.colour(gap + way) === colour && gap + way !== place) found(gap + way, gap)
  }
}

/** The swaps that this quiet one makes possible, or better than they were. */
export function setUpsOf(sketch: Sketch, swap: Swap): SetUp[] {
  const a = sketch.placeOf(swap.from)
  const b = sketch.placeOf(swap.to)
  const sequels: [number, number, number][] = []
  sketch.swap(a, b)
  for (const place of [a, b]) {
    sequelsAt(sketch, place, (from, to) => {
      const promise = sketch.promise(from, to)
      if (promise > 0) sequels.push([from, to, promise])
    })
  }
  sketch.swap(a, b)
  return sequels
    .filter(([from, to, promise]) => promise > sketch.promise(from, to))
    .map(([from, to, promise]) => ({
      swap,
      sequel: { kind: 'swap', from: sketch.cellOf(from), to: sketch.cellOf(to) },
      promise,
    }))
}
