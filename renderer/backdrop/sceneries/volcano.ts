import { mist, motes, stars } from '../air.ts'
import { bank, crystals, ground, range } from '../land.ts'
import { HEIGHT, type Hsl, type Painter, type Point, ink } from '../painter.ts'

const PLAIN = 780
const FIRE: Hsl = [16, 100, 50]

function lava(p: Painter, course: readonly Point[], width: number): void {
  p.shining(() => {
    for (const spread of [9, 5, 2.5]) p.line(course, width * spread, ink(FIRE, 0.08, -6))
  })
  p.line(course, width, ink(FIRE, 0.85))
  p.line(course, width * 0.35, ink([40, 100, 60], 0.8))
}

function cone(p: Painter, [x, y]: Point): void {
  const flank = (way: number) =>
    p.jagged(
      [
        [x + way * 52, y],
        [x + way * 210, y + (PLAIN - y) * 0.55],
        [x + way * 560, PLAIN],
      ],
      0.06,
    )
  for (let i = 0; i < 46; i++) {
    const rise = i / 46
    const place: Point = [x + rise ** 2 * 420 + p.between(-90, 90) * rise, y - rise * 400]
    p.haze(place, 70 + rise * 190, [350 + (1 - rise) * 26, 75 - rise * 45, 42 - rise * 30], 0.55)
  }
  p.light([x, y], 380, FIRE, 0.6)
  const crater = p.jagged(
    [
      [x - 52, y],
      [x, y + 10],
      [x + 52, y],
    ],
    0.2,
    2,
  )
  p.shape(
    [...flank(-1).toReversed(), ...crater, ...flank(1)],
    p.down(y, PLAIN, ['#2a0c1c', '#230b1e', '#481422']),
  )
  lava(p, crater, 4)
  for (const way of [-0.55, -0.12, 0.3, 0.7]) {
    const course: Point[] = [
      [x + way * 55, y + 8],
      [x + way * 170, y + 190],
      [x + way * 420, PLAIN - p.between(0, 130)],
    ]
    lava(p, p.jagged(course, 0.17), p.between(2, 4.5))
  }
}

/** A mountain of fire over a cracked plain. */
export function volcano(p: Painter): void {
  const crater: Point = [p.width * 0.13, 370]
  p.band(0, HEIGHT, ['#0e0618', '#220a24', '#4a1128', '#8a2a22', '#8a2a22'])
  stars(p, 420, 0.4)
  mist(p, 330, [345, 55, 28], 0.4, 190)
  p.seed(6)
  range(p, PLAIN, 340, { shade: [335, 48, 14], lit: [2, 55, 29], fog: [4, 62, 25] }, crater[0])
  p.seed(3)
  cone(p, crater)
  mist(p, PLAIN - 10, FIRE, 0.25)
  const edge = p.across(160).map((x): Point => [x, PLAIN + p.between(-12, 12)])
  ground(p, p.jagged(edge, 0.1, 3), [335, 45, 10], ink(FIRE, 0.6))
  for (const x of p.across(210)) {
    const end: Point = [x + (x - p.width / 2) * 0.5 + p.between(-260, 260), HEIGHT + 10]
    lava(p, p.jagged([[x, PLAIN + 14], end], 0.26), p.between(1.5, 5))
  }
  p.bothSides((side) => {
    p.seed(side + 8)
    crystals(p, [65, 945], side ? 330 : 220, 0.15, [350, 78, 42])
    bank(p, 870, 430, [330, 45, 6], ink(FIRE, 0.55))
  })
  motes(p, [24, 100, 56], 14, 150)
}
