// The outlines that a generated level can have.
import type { Rng } from '../../base/rng.ts'
import type { Size } from '../../board/cell.ts'

/** A cell, by how many others lie between it and each edge. */
export interface Spot {
  readonly left: number
  /** To the nearer side. A rule that uses this, and not `left`, is its own mirror image. */
  readonly side: number
  readonly top: number
  readonly foot: number
  /** From the middle column, or the middle two. */
  readonly out: number
  /** From the middle row, or the middle two. */
  readonly off: number
}

export interface Outline extends Size {
  readonly isHole: (spot: Spot) => boolean
  /** The row, from the top, on which a pattern is centred. */
  readonly middle: number
}

function outline(cols: number, rows: number, isHole: Outline['isHole']): Outline {
  return { cols, rows, isHole, middle: 4 }
}

const end = ({ top, foot }: Spot): number => Math.min(top, foot)

const topHeavy = (shape: Outline): Outline => ({ ...shape, middle: shape.middle - 1 })
const footHeavy = (shape: Outline): Outline => ({ ...shape, middle: shape.middle + 1 })

/** They are a prime number, so that no shape keeps to one weekday or one obstacle. */
export const SHAPES = {
  garden(dice: Rng): Outline {
    const [above, below] = [dice.below(2), 1 + dice.below(2)]
    return outline(7 + dice.below(3), 8, (s) => s.side + s.top < above || s.side + s.foot < below)
  },
  heart(dice: Rng): Outline {
    const tip = 3 + dice.below(2)
    return topHeavy(
      outline(9, 5 + tip, (s) => s.side + s.foot < tip || (s.top === 0 && s.side % 4 === 0)),
    )
  },
  gate(dice: Rng): Outline {
    const [roof, door] = [2 + dice.below(2), 2 + dice.below(2)]
    return outline(
      8 + dice.below(2),
      8,
      (s) => s.side + s.top < roof || (s.out === 0 && s.foot < door),
    )
  },
  jewel(dice: Rng): Outline {
    const cut = 2 + dice.below(2)
    return outline(9, 6 + cut, (s) => s.side + end(s) < cut)
  },
  hourglass(dice: Rng): Outline {
    const waist = 2 + dice.below(2)
    return outline(9, 9, (s) => s.side + s.off < waist)
  },
  shield(dice: Rng): Outline {
    const [cols, isNotched] = [7 + 2 * dice.below(2), dice.below(2) === 0]
    return outline(cols, 9, (s) => s.side + s.foot < 3 || (isNotched && s.top === 0 && s.out === 2))
  },
  castle(dice: Rng): Outline {
    const door = dice.below(3)
    return outline(9, 8, (s) => (s.top === 0 && s.side % 2 === 1) || (s.out === 0 && s.foot < door))
  },
  stair(dice: Rng): Outline {
    const [cut, isFlipped] = [3 + dice.below(2), dice.below(2) === 0]
    return outline(9, 8, (s) => {
      const from = isFlipped ? 8 - s.left : s.left
      return from + s.foot < cut || 8 - from + s.top < 6 - cut
    })
  },
  well(dice: Rng): Outline {
    const [size, cut] = [8 + dice.below(2), 1 + dice.below(2)]
    return outline(size, size, (s) => s.side + end(s) < cut || s.out + s.off === 0)
  },
  mountain(dice: Rng): Outline {
    const cols = 8 + dice.below(2)
    return footHeavy(outline(cols, 8, (s) => s.side + s.top < cols - 5))
  },
  butterfly(dice: Rng): Outline {
    const notch = 1 + dice.below(2)
    return outline(
      9,
      9,
      (s) => s.out + end(s) < notch || s.side + s.off < 3 - notch || s.side + end(s) === 0,
    )
  },
  cup(dice: Rng): Outline {
    const isFooted = dice.below(2) === 0
    return topHeavy(outline(9, 9, (s) => s.side < ([isFooted ? 1 : 3, 3, 2, 1][s.foot] ?? 0)))
  },
  dome(dice: Rng): Outline {
    return outline(9, 7 + dice.below(2), (s) => s.side < ([3, 1, 1][s.top] ?? 0))
  },
  compass(dice: Rng): Outline {
    const arm = 2 + dice.below(2)
    return outline(9, 9, (s) => s.side < arm && end(s) < arm && s.side + end(s) < 4)
  },
  bridge(dice: Rng): Outline {
    const span = 2 + dice.below(2)
    return outline(9, 8, (s) => (s.foot < 2 && s.out + s.foot < span) || s.side + s.top === 0)
  },
  tree(dice: Rng): Outline {
    const trunk = 2 + dice.below(2)
    return outline(9, 9, (s) => s.side + s.top < 3 || (s.foot < 2 && s.side < trunk))
  },
  window(dice: Rng): Outline {
    const pane = 2 + dice.below(2)
    return outline(9, 9, (s) => s.side + s.top < 2 || (s.out === 2 && s.off === pane - 1))
  },
  moon(dice: Rng): Outline {
    const isFlipped = dice.below(2) === 0
    return outline(9, 9, (s) => {
      const from = isFlipped ? 8 - s.left : s.left
      return from + end(s) < 2 || 8 - from < ([3, 3, 2, 0, 1][s.off] ?? 0)
    })
  },
  crown(dice: Rng): Outline {
    const band = dice.below(2)
    return footHeavy(
      outline(
        9,
        8,
        (s) =>
          (s.top === 0 && s.side % 4 !== 0) ||
          (s.top === 1 && s.side === 2) ||
          (s.side === 0 && s.foot <= band),
      ),
    )
  },
}

export type Shape = keyof typeof SHAPES

export const SHAPE_IDS = Object.keys(SHAPES) as readonly Shape[]
