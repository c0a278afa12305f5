import { mist, motes, shafts, water } from '../air.ts'
import { SUNSHINE, WHITE } from '../day.ts'
import { bank, crystals } from '../land.ts'
import { HEIGHT, type Hsl, type Painter, type Point, ink } from '../painter.ts'

const POOL = 800
const glow = (p: Painter): Hsl => p.by([320, 100, 96], [275, 80, 60])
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
    p.line(wall, 5, ink(glow(p), 0.22))
    p.shape(
      [...wall, [0, HEIGHT], [0, 0]],
      p.blend([0, 0], [inset * 1.3, 0], [ink(colour, 1, -3), ink(colour, 1, 2)]),
    )
  })
  p.band(0, roof, [ink(colour), ink(colour)])
  for (const x of p.across(46)) dripstone(p, [x, roof - 2], 50 + p.between(0, 1) ** 3 * 250, colour)
}

/** A gap in the roof, with creepers hanging from its lip. */
function skylight(p: Painter, [x, y]: Point, half: number): void {
  const lip = p.jagged(
    [
      [x - half, 0],
      [x - half * 0.55, y * 0.8],
      [x + half * 0.3, y],
      [x + half, 0],
    ],
    0.12,
    3,
  )
  p.haze([x, y], half * 2.2, SUNSHINE, 0.75, 0.8)
  p.line(lip, 12, '#fff3e2')
  p.shape(lip, p.down(0, y, ['#8fcbff', '#e4f5ff']))
  for (const [left, top] of lip) {
    const length = 14 + p.between(0, 1) ** 3 * 230
    for (let down = 0; down < length; down += 7)
      p.at([left + 4 * Math.sin(down / 26 + left), top + down], p.between(0, 3), () =>
        p.oval([4, 0], 9 - (5 * down) / length, ink([p.between(85, 140), 48, 62]), 0.5),
      )
  }
}

/** A cave of crystals round a still pool. By day the sun falls in through its roof. */
export function cavern(p: Painter): void {
  const { width } = p
  p.band(
    0,
    HEIGHT,
    p.by(
      ['#d9cdf8', '#eedffb', '#fdeef6', '#e6dcfa'],
      ['#1d1150', '#3a1f80', '#4b2790', '#231458'],
    ),
  )
  p.light([width * 0.45, 600], 650, p.by(SUNSHINE, [300, 70, 50]), p.by(0.9, 0.4))
  for (const x of p.across(85))
    dripstone(p, [x, POOL], -p.between(70, 330), p.by([272, 62, 86], [266, 52, 30]))
  vault(p, width * 0.26, 130, p.by([268, 66, 83], [264, 54, 25]))
  mist(p, POOL - 40, glow(p), 0.3)
  for (const x of p.across(190))
    crystals(p, [x, POOL + 6], p.between(50, 130), p.between(-0.2, 0.2), x % 2 < 1 ? AQUA : VIOLET)
  vault(p, width * 0.13, 60, p.by([260, 62, 76], [260, 56, 16]))
  shafts(p, [width * 0.1, -160], -0.3, 0.2, p.by(SUNSHINE, [215, 85, 68]))
  p.byDay(() => shafts(p, [width * 0.93, -200], 0.25, 0.13, SUNSHINE))
  water(p, POOL, p.by([186, 72, 62], [256, 65, 11]))
  mist(p, POOL, p.by(WHITE, glow(p)), 0.2, 8)
  p.bothSides((side) => {
    p.seed(side + 3)
    crystals(p, [25, side ? 330 : 470], 150, 1.15, side ? AQUA : ROSE)
    crystals(p, [75, 930], side ? 400 : 330, 0.14, VIOLET)
    crystals(p, [300, 1000], 150, 0.3, side ? ROSE : AQUA)
  })
  vault(p, 42, 8, p.by([254, 52, 69], [256, 58, 7]))
  p.byDay(() => {
    skylight(p, [width * 0.14, 105], 210)
    skylight(p, [width * 0.9, 70], 130)
  })
  p.bothSides(() => bank(p, 870, 520, p.by([254, 42, 63], [256, 58, 7]), ink(glow(p), 0.4)))
  motes(p, p.by(SUNSHINE, [285, 85, 70]), 24)
}
