import { KINDS } from './grid.ts'
import { type Phases, type Weights, roleOf } from './weights.ts'

/**
 * The worth of four cells across a seam, indexed by 3 bits each: lower left, lower right, upper
 * left, upper right. In `near` the two rows touch; in `far` one row lies between them.
 */
export interface ShapeTables {
  readonly near: Float64Array
  readonly far: Float64Array
}

/** An entry holds its early and late worth as two integers in one double, so one addition sums both. */
const EARLY_PLACE = 2 ** 26
export const SHAPE_ONE = 256

export function earlyPart(sum: number): number {
  return Math.floor(sum / EARLY_PLACE + 0.5)
}

export function latePart(sum: number): number {
  return sum - earlyPart(sum) * EARLY_PLACE
}

function pack({ early, late }: Phases): number {
  return Math.round(early * SHAPE_ONE) * EARLY_PLACE + Math.round(late * SHAPE_ONE)
}

export function makeShapeTables(weights: Weights): ShapeTables {
  const near = new Float64Array(KINDS ** 4)
  const far = new Float64Array(KINDS ** 4)
  for (let colour = 1; colour < KINDS; colour++) {
    const role = weights[roleOf(colour)]
    for (let others = 0; others < KINDS ** 3; others++) {
      const beside = others & 7
      const under = (others >> 3) & 7
      const across = others >> 6
      let touching = pack(role.tile)
      if (beside === 0) touching += pack(role.exposed)
      if (under === 0) touching += pack(role.floor)
      if (beside === colour) touching += pack(role.beside)
      if (under === colour) touching += pack(role.stacked)
      if (across === colour) {
        touching += pack(beside === colour || under === colour ? role.corner : role.diagonal)
      }
      let apart = 0
      if (under === colour) apart += pack(role.skip)
      if (across === colour && under !== colour && beside !== colour) apart += pack(role.knight)
      const onLeft = (under << 9) | (across << 6) | (colour << 3) | beside
      const onRight = (across << 9) | (under << 6) | (beside << 3) | colour
      near[onLeft]! += touching
      near[onRight]! += touching
      far[onLeft]! += apart
      far[onRight]! += apart
    }
  }
  return { near, far }
}
