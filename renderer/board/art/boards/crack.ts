import type { Dice, Point } from '../art.ts'

/** A jagged line, which sets out at the angle `way`. */
export function crack(from: Point, way: number, length: number, step: number, dice: Dice): Point[] {
  let [x, y] = from
  return Array.from({ length: Math.ceil(length / step) + 1 }, () => {
    const here: Point = [x, y]
    const turn = way + (dice() - 0.5) * 1.3
    x += Math.cos(turn) * step
    y += Math.sin(turn) * step
    return here
  })
}
