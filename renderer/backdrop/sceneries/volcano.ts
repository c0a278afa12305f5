import { mist, motes, stars } from '../air.ts'
import { SUNSHINE, clouds, sun } from '../day.ts'
import { bank, crystals, ground, range } from '../land.ts'
import { HEIGHT, type Hsl, type Painter, type Point, ink } from '../painter.ts'

const PLAIN = 780
const FIRE: Hsl = [16, 100, 50]

function lava(p: Painter, course: readonly Point[], width: number): void {
  p.shining(() => {
    for (const spread of [9, 5, 2.5])
      p.line(course, width * spread, ink(FIRE, p.by(0.1, 0.08), p.by(12, -6)))
  })
  p.line(course, width * p.by(1.8, 1), ink(FIRE, 0.85))
  p.line(course, width * p.by(0.8, 0.35), ink([40, 100, 60], 0.8, p.by(10, 0)))
}

/** A puff of steam, with the sun on its shoulder. */
function billow(p: Painter, [x, y]: Point, size: number): void {
  for (let i = 0; i < 3; i++) {
    const [left, top] = [x + p.between(-0.6, 0.6) * size, y + p.between(-0.3, 0.3) * size]
    const radius = size * p.between(0.4, 0.75)
    p.oval(
      [left, top],
      radius,
      p.blend(
        [left + radius, top - radius],
        [left - radius, top + radius],
        ['#fff', '#fdf0ee', '#e2c6d6'],
      ),
    )
  }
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
    const smoke: Hsl = [350 + (1 - rise) * 26, 75 - rise * 45, 42 - rise * 30]
    p.byNight(() => p.haze(place, 70 + rise * 190, smoke, 0.55))
    p.byDay(() => billow(p, place, 36 + rise * 85))
  }
  p.light([x, y], p.by(150, 380), p.by([30, 100, 66], FIRE), 0.6)
  const crater = p.jagged(
    [
      [x - 52, y],
      [x, y + 10],
      [x + 52, y],
    ],
    0.2,
    2,
  )
  const [left, right] = [flank(-1), flank(1)]
  p.shape(
    [...left.toReversed(), ...crater, ...right],
    p.down(y, PLAIN, p.by(['#82587a', '#a06e84', '#d89a8c'], ['#2a0c1c', '#230b1e', '#481422'])),
  )
  p.byDay(() => {
    const ridge = p.jagged(
      [
        [x + 12, y + 9],
        [x + 40, y + 200],
        [x + 130, PLAIN],
      ],
      0.16,
    )
    p.shape([...ridge.toReversed(), ...right], p.down(y, PLAIN, ['#ffd9b880', '#ffd9b820']))
  })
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

/** What the mountain has thrown, lying in the haze of the plain. */
function boulders(p: Painter): void {
  p.band(PLAIN - 14, HEIGHT, ['#ffd0a800', '#ffd0a858', '#ffd0a828', '#ffd0a800'])
  for (const x of p.across(34)) {
    const near = p.between(0.1, 1)
    const size = (4 + 20 * near) * p.between(0.4, 1)
    p.at([x, PLAIN + 20 + near * 190], 0, () => {
      const top: Point = [size * p.between(-0.2, 0.4), -size]
      p.oval([-size * 0.6, 0], size * 1.8, '#5a305030', 0.18)
      p.shape([[-size * 1.2, 0], [-size * 0.7, -size * 0.7], top, [size * 0.3, 2]], '#8c6480')
      p.shape([[size * 0.2, 2], top, [size * 0.9, -size * 0.5], [size * 1.2, 0]], '#dca89c')
    })
  }
}

/** A mountain of fire over a cracked plain. */
export function volcano(p: Painter): void {
  const crater: Point = [p.width * 0.13, 370]
  p.band(
    0,
    HEIGHT,
    p.by(
      ['#9fc0ee', '#d2d2f0', '#fbdcd4', '#ffd9ac', '#ffd9ac'],
      ['#0e0618', '#220a24', '#4a1128', '#8a2a22', '#8a2a22'],
    ),
  )
  stars(p, 420, 0.4)
  p.byDay(() => {
    sun(p, [p.width * 0.88, 210], 52)
    clouds(p, 380, 560, [350, 70, 90], 430)
  })
  mist(p, 330, p.by(SUNSHINE, [345, 55, 28]), 0.4, 190)
  p.seed(6)
  range(
    p,
    PLAIN,
    340,
    p.by(
      { shade: [335, 30, 71], lit: [18, 78, 84], fog: [16, 76, 84] },
      { shade: [335, 48, 14], lit: [2, 55, 29], fog: [4, 62, 25] },
    ),
    crater[0],
  )
  p.seed(3)
  cone(p, crater)
  mist(p, PLAIN - 10, p.by([30, 100, 86], FIRE), 0.25)
  const edge = p.across(160).map((x): Point => [x, PLAIN + p.between(-12, 12)])
  ground(p, p.jagged(edge, 0.1, 3), p.by([350, 28, 61], [335, 45, 10]), ink(FIRE, 0.6))
  p.byDay(() => boulders(p))
  for (const x of p.across(210)) {
    const end: Point = [x + (x - p.width / 2) * 0.5 + p.between(-260, 260), HEIGHT + 10]
    lava(p, p.jagged([[x, PLAIN + 14], end], 0.26), p.between(1.5, 5))
  }
  p.bothSides((side) => {
    p.seed(side + 8)
    crystals(p, [65, 945], side ? 330 : 220, 0.15, [350, 78, 42])
    bank(p, 870, 430, p.by([325, 22, 50], [330, 45, 6]), ink(FIRE, 0.55))
  })
  motes(p, p.by([34, 100, 72], [24, 100, 56]), 14, 150)
}
