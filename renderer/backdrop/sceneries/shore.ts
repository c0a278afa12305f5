import { birds, mist, stars, streaks, water } from '../air.ts'
import { SUNSHINE, WHITE, clouds, sun } from '../day.ts'
import { bank, box, grass, lamp } from '../land.ts'
import { HEIGHT, type Hsl, type Painter, type Point, curve, ink } from '../painter.ts'

const HORIZON = 590
const sunlight = (p: Painter): Hsl => p.by(SUNSHINE, [26, 90, 62])
const foam = (p: Painter, alpha: number): string =>
  p.by(ink(WHITE, alpha * 2.2), ink([345, 40, 80], alpha))

/** Rock that stands in the sea, with its left face to the sun. */
function stack(p: Painter, [x, y]: Point, half: number, height: number, rock: Hsl): void {
  const edge = (share: number) =>
    p.jagged(
      [
        [x + half * share * (half / 260), y - height],
        [x + half * share * 0.8, y - height * 0.7],
        [x + half * share * 0.9, y - height * 0.2],
        [x + half * share * 1.2, y],
      ],
      0.1,
      3,
    )
  const left = edge(-1).toReversed()
  p.shape([...left, ...edge(1)], p.down(y - height, y, [ink(rock), ink(rock, 1, -4)]))
  const lit = (strength: number) =>
    p.down(y - height, y, [
      ink(p.by([40, 90, 92], [5, 40, 52]), strength),
      ink(p.by(SUNSHINE, [5, 40, 40]), 0.05),
    ])
  p.shape([...left, ...edge(-0.55)], lit(0.55))
  for (const share of [-0.3, 0.25])
    p.shape([...edge(share).toReversed(), ...edge(share + 0.2)], lit(0.16))
}

function lighthouse(p: Painter): void {
  const wall = p.blend(
    [-17, 0],
    [17, 0],
    p.by(['#fff', '#f6f3f8', '#c4c6e4'], ['#dbb0a4', '#85799c', '#484a78']),
  )
  p.shape(box([34, 3], 24, 20), p.by('#fbf5ee', '#55537e'))
  p.shape(box([34, -16], 28, 13, 17), p.by('#d8605a', '#3a2848'))
  p.shape(box([0, 3], 17, 115, 10), wall)
  for (const up of [26, 70])
    p.shape(box([0, -up], 15.4 - up * 0.06, 20, 14.2 - up * 0.06), p.by('#e8404ccc', '#7a2846a8'))
  p.byNight(() => p.light([0, -124], 300, [42, 80, 70], 0.28, 0.06))
  lamp(p, [0, -114], 7, 18)
  lamp(p, [38, -4], 2.5, 7)
  p.shape(box([0, -110], 15, 5), p.by('#c04450', '#2a2444'))
  p.shape(box([0, -131], 12, 14, 0), p.by('#c04450', '#2a2444'))
}

/** The sun's path on the water. */
function glitter(p: Painter, x: number): void {
  p.light([x, HORIZON + 120], 130, sunlight(p), 0.3, 2.4)
  for (let i = 0; i < 260; i++) {
    const near = p.between(0, 1) ** 1.7
    const aside = (p.between(-1, 1) + p.between(-1, 1)) * (30 + 80 * near)
    p.oval(
      [x + aside, HORIZON + 3 + near * 270],
      p.between(4, 12 + 22 * near),
      ink(sunlight(p), p.between(0.2, 0.7) * (1 - near * 0.7), 14),
      0.06,
    )
  }
}

/** A spent wave: clear water behind a lip of foam. */
function wave(p: Painter, level: number, near: number): void {
  const lip = curve(
    p
      .across(130)
      .map((x): Point => [x * 1.1 - 40, level - x * 0.02 * near + p.between(-22, 22) * near]),
  )
  const behind = (depth: number) =>
    lip.map(([x, y]): Point => [x, y - depth * near * (1 + 0.6 * Math.sin(x / 47 + level))])
  p.line(behind(-3), 5 * near, p.by(ink([195, 55, 45], 0.16), ink([225, 55, 12], 0.3)))
  for (const depth of [50, 34, 20])
    p.shape(
      [...lip, ...behind(depth).toReversed()],
      p.by(ink([172, 75, 72], 0.22), ink([188, 50, 50], 0.06)),
    )
  for (const depth of [13, 7, 3])
    p.shape([...lip, ...behind(depth).toReversed()], foam(p, 0.1 + 0.1 * near))
  for (const [x, y] of lip)
    p.oval([x, y - p.between(0, 1) ** 2 * 40 * near], p.between(2, 11) * near, foam(p, 0.2), 0.14)
}

function sailboat(p: Painter, place: Point, size: number): void {
  p.at(place, 0.04, () => {
    p.haze([0, size * 0.25], size * 0.6, WHITE, 0.5, 0.6)
    p.shape(
      [
        [0, -size * 1.2],
        [0, -size * 0.16],
        [-size * 0.5, -size * 0.16],
      ],
      '#fff',
    )
    p.shape(
      [
        [size * 0.05, -size],
        [size * 0.05, -size * 0.16],
        [size * 0.42, -size * 0.16],
      ],
      '#ffb86b',
    )
    p.shape(box([0, 0], size * 0.36, size * 0.12, size * 0.54), '#d8505c')
  })
}

/** The sea at first light, or on a bright morning. */
export function shore(p: Painter): void {
  const rising: Point = [95, HORIZON - 8]
  p.band(
    0,
    HORIZON + 1,
    p.by(
      ['#72bcf5', '#88c8f8', '#a2d6fa', '#c0e4fb', '#d0ecfb', '#e6f6f6'],
      ['#101c48', '#1d3566', '#39528a', '#76669a', '#bd7c88', '#dd9a76'],
    ),
  )
  stars(p, 260, 0.35)
  p.byNight(() => {
    p.light(rising, 560, sunlight(p), 0.32, 0.55)
    p.oval(rising, 44, p.down(rising[1] - 44, HORIZON, ['#ffe6ae', '#fbb277']))
    streaks(p, 250, 90, [232, 32, 36], [335, 48, 62])
    streaks(p, 450, 55, [270, 22, 44], [18, 80, 70])
  })
  p.byDay(() => {
    sun(p, [rising[0], 250])
    clouds(p, 250, 540, [214, 75, 90], 290)
  })
  water(p, HORIZON, p.by([180, 70, 60], [204, 62, 20]))
  p.band(
    HORIZON,
    800,
    p.by(['#3490dcdd', '#2cb4d899', '#40d0d000'], ['#3a4a9688', '#27508a55', '#1d587000']),
  )
  mist(p, HORIZON, p.by(WHITE, [10, 55, 68]), 0.16, 4)
  glitter(p, rising[0])
  p.byDay(() => {
    sailboat(p, [p.width * 0.14, 670], 74)
    sailboat(p, [p.width * 0.74, 624], 30)
  })
  const head = p.width - 75
  for (const [aside, foot, half, height] of [
    [-280, 636, 24, 48],
    [-210, 655, 36, 120],
    [10, 680, 165, 235],
  ] as const) {
    p.seed(half)
    p.haze(
      [head + aside, foot],
      half * 1.7,
      p.by([200, 60, 42], [228, 50, 12]),
      0.7,
      height / half / 2.6,
    )
    stack(p, [head + aside, foot], half, height, p.by([22, 26, 68], [236, 32, 22]))
    for (let i = 0; i < half / 2; i++)
      p.oval(
        [head + aside + p.between(-1.3, 1.3) * half, foot + p.between(-2, 5)],
        p.between(6, 20),
        foam(p, 0.22),
        0.09,
      )
  }
  p.at([head - 20, 445], 0, () => lighthouse(p))
  p.band(
    820,
    HEIGHT,
    p.by(['#f8e8c000', '#f6e4bcee', '#fbe8c0'], ['#4a3d5c00', '#4a3d5caa', '#43344e']),
  )
  for (const [row, level] of [700, 745, 810, 900].entries())
    wave(p, level, 0.2 + row * row * 0.06 + row * 0.12)
  p.seed(8)
  birds(p, [25, 390], 5, p.by('#5a78b0', '#2a2a52'))
  p.bothSides((side) => {
    p.seed(side + 2)
    bank(p, 885, 430, p.by([38, 70, 76], [240, 36, 11]), ink(sunlight(p), 0.35))
    grass(p, 885, 380, 150, p.by('#86ae62', '#100f27'))
  })
}
