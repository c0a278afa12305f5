import { mist, motes, shafts, water } from '../air.ts'
import { bank, crystals } from '../land.ts'
import { HEIGHT, type Hsl, type Painter, type Point, ink } from '../painter.ts'

const POOL = 800
const GLOW: Hsl = [275, 80, 60]
const ROSE: Hsl = [318, 70, 48]
const AQUA: Hsl = [192, 80, 44]
const VIOLET: Hsl = [268, 72, 54]

/** A cone of dripstone, which hangs if `length` is positive. */
function dripstone(p: Painter, [x, y]: Point, length: number, colour: Hsl): void {
  const half = Math.abs(length) * p.between(0.13, 0.2)
  const tip: Point = [x + p.between(-6, 6), y + length]
  const flank = (share: number) =>
    p.jagged(
      [[x + half * share * 1.6, y], [x + half * share * 0.6, y + length * 0.35], tip],
      0.07,
      3,
    )
  const lit = flank(x < p.width / 2 ? 1 : -1)
  p.shape([...flank(x < p.width / 2 ? -1 : 1), ...lit.toReversed()], ink(colour))
  p.shape(
    [...flank(0), ...lit.toReversed()],
    p.down(y, tip[1], [ink(colour, 0), ink(colour, 1, 9)]),
  )
}

/** One of the cave's mouths, each nearer and darker than the last. `inset` is its wall's thickness. */
function vault(p: Painter, inset: number, roof: number, colour: Hsl): void {
  p.bothSides(() => {
    const wall = p.jagged(
      [
        [inset * 1.9, 0],
        [inset * 1.05, 260],
        [inset * 0.8, 560],
        [inset * 1.3, HEIGHT],
      ],
      0.13,
    )
    p.line(wall, 5, ink(GLOW, 0.22))
    p.shape(
      [...wall, [0, HEIGHT], [0, 0]],
      p.blend([0, 0], [inset * 1.3, 0], [ink(colour, 1, -3), ink(colour, 1, 2)]),
    )
  })
  p.band(0, roof, [ink(colour), ink(colour)])
  for (const x of p.across(46)) dripstone(p, [x, roof - 2], 50 + p.between(0, 1) ** 3 * 250, colour)
}

/** A cave of crystals round a still pool. */
export function cavern(p: Painter): void {
  const { width } = p
  p.band(0, HEIGHT, ['#1d1150', '#3a1f80', '#4b2790', '#231458'])
  p.light([width * 0.45, 600], 650, [300, 70, 50], 0.4)
  for (const x of p.across(85)) dripstone(p, [x, POOL], -p.between(70, 330), [266, 52, 30])
  vault(p, width * 0.26, 130, [264, 54, 25])
  mist(p, POOL - 40, GLOW, 0.3)
  for (const x of p.across(190))
    crystals(p, [x, POOL + 6], p.between(50, 130), p.between(-0.2, 0.2), x % 2 < 1 ? AQUA : VIOLET)
  vault(p, width * 0.13, 60, [260, 56, 16])
  shafts(p, [width * 0.1, -160], -0.3, 0.2, [215, 85, 68])
  water(p, POOL, [256, 65, 11])
  mist(p, POOL, GLOW, 0.2, 8)
  p.bothSides((side) => {
    p.seed(side + 3)
    crystals(p, [25, side ? 330 : 470], 150, 1.15, side ? AQUA : ROSE)
    crystals(p, [75, 930], side ? 400 : 330, 0.14, VIOLET)
    crystals(p, [300, 1000], 150, 0.3, side ? ROSE : AQUA)
  })
  vault(p, 42, 8, [256, 58, 7])
  p.bothSides(() => bank(p, 870, 520, [256, 58, 7], ink(GLOW, 0.4)))
  motes(p, [285, 85, 70], 24)
}
