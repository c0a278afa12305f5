import { COLOURS, type Colour } from 'gemfall-core/internal/board'

export const FACE_COLOURS = ['rose', 'peach', 'lemon', 'mint', 'sky', 'lilac'] as const

/** A gem, on a ground of that colour. */
export interface Face {
  readonly gem: Colour
  readonly colour: (typeof FACE_COLOURS)[number]
}

export interface Player {
  readonly id: string
  /** Empty if they gave none. */
  readonly name: string
  readonly face: Face
  readonly gentle: boolean
}

/** The gem and the colour that the fewest others have, so that a household's faces differ. */
export function freeFace(others: readonly Face[]): Face {
  const leastUsed = <T>(all: readonly T[], used: readonly T[]): T => {
    const uses = (item: T): number => used.filter((each) => each === item).length
    return all.reduce((best, item) => (uses(item) < uses(best) ? item : best))
  }
  const [gems, colours] = [others.map(({ gem }) => gem), others.map(({ colour }) => colour)]
  // From the far end, so that a gem is seldom on a ground of its own colour.
  return { gem: leastUsed(COLOURS, gems), colour: leastUsed(FACE_COLOURS.toReversed(), colours) }
}
