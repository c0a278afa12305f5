import { mist, stars, streaks } from '../air.ts'
import { SUNSHINE, WHITE, sun } from '../day.ts'
import { bank, box, crystals, lamp } from '../land.ts'
import { HEIGHT, type Hsl, type Painter, type Point, curve, ink } from '../painter.ts'

const HORIZON = 690
const sunlight = (p: Painter): Hsl => p.by(SUNSHINE, [32, 90, 56])

/** Its crest winds towards the eye, between a face in the light and one in shadow. */
function dune(p: Painter, top: Point, size: number, lit: Hsl, shade: Hsl): void {
  const sway = p.between(0.5, 1.2)
  const slope = (...turns: Point[]) =>
    curve([top, ...turns.map(([x, y]): Point => [top[0] + x * size, top[1] + y * size])])
  const windward = slope([-0.7, 0.05], [-2.2, 0.8], [-5, 1.3])
  const lee = slope([0.6, 0.2], [1.9, 0.85], [4, 1.3])
  const crest = slope([0.55 * sway, 0.22], [-0.9 * sway, 0.5], [0.5, 0.85], [1.5, 1.3])
  const fade = (...stops: string[]) => p.down(top[1], top[1] + size * 1.3, stops)
  p.shape([...windward.toReversed(), ...lee], fade(ink(shade, 1, -3), ink(shade), ink(shade)))
  p.shape([...windward.toReversed(), ...crest], fade(ink(lit), ink(lit, 0.55, -5), ink(lit, 0, -9)))
  p.line(crest, 1.3, fade(ink(lit, 0.8, 16), ink(lit, 0.3, 10), ink(lit, 0)))
}

function mesa(p: Painter, [x, y]: Point, half: number, rock: Hsl): void {
  const drop = HORIZON + 30 - y
  const flank = (from: number, way: number) =>
    p.jagged(
      [
        [x + from * half, y],
        [x + from * half + way * drop * 0.1, y + drop * 0.5],
        [x + from * half + way * drop * 0.85, y + drop],
      ],
      0.08,
      3,
    )
  const sunward = flank(-1, -1)
  p.shape(
    [...sunward.toReversed(), ...flank(1, 1)],
    p.down(y, y + drop, [ink(rock), ink(p.by([24, 62, 80], [300, 22, 30]))]),
  )
  for (const from of [-1, -0.45, 0.15])
    p.shape(
      [
        ...(from === -1 ? sunward : flank(from, from)).toReversed(),
        ...flank(from + 0.3, from + 0.35),
      ],
      p.down(y, y + drop, [
        ink(p.by([32, 95, 84], [12, 48, 46]), 0.2 - from * 0.45),
        ink(p.by(SUNSHINE, [340, 30, 36]), 0.1),
      ]),
    )
}

function observatory(p: Painter): void {
  const stone = (x: number, half: number) =>
    p.blend(
      [x - half, 0],
      [x + half, 0],
      p.by(['#fff', '#fdf3e8', '#d8cde6', '#b4aad6'], ['#c08a6c', '#675072', '#302c58', '#26254e']),
    )
  const tower = (x: number, half: number, height: number) => {
    p.oval([x, -height], half * 0.94, stone(x, half))
    p.shape(box([x, 2], half, height), stone(x, half))
    p.shape(box([x, 5 - height], half + 3, 4), stone(x + 8, half))
  }
  p.line(
    [
      [0, -85],
      [-44, -133],
    ],
    9,
    p.blend([-44, -133], [-20, -107], ['#c9966a', '#5a4468']),
  )
  p.shape(box([0, 2], 84, 24), stone(-20, 84))
  tower(4, 44, 66)
  tower(70, 13, 84)
  tower(-64, 18, 34)
  p.line(
    curve([
      [-14, -70],
      [-14, -92],
      [-4, -105],
    ]),
    6,
    p.by('#54629e', '#e5a960'),
  )
  for (const x of [-20, 4, 28]) lamp(p, [x, -28], 2.6, 13)
  lamp(p, [70, -60], 2, 9)
}

/** Rings of brass that model the sky, on a pillar. */
function armillary(p: Painter): void {
  const brass = p.blend(
    [-90, -60],
    [90, 60],
    p.by(['#f5c95c', '#c98a34', '#96602e'], ['#c08a4a', '#5a3a30', '#1a1430']),
  )
  p.shape(
    box([0, 330], 34, 220, 20),
    p.blend(
      [-34, 0],
      [34, 0],
      p.by(['#fff0d8', '#c8987c', '#a87a74'], ['#7c4c40', '#140f28', '#0b091e']),
    ),
  )
  p.shape(box([0, 112], 36, 18, 12), brass)
  p.light([0, 0], 120, sunlight(p), 0.4)
  p.oval([0, 0], 15, p.blend([-15, -15], [15, 15], ['#f3cd85', '#b8642e']))
  p.line(
    [
      [-52, 108],
      [52, -108],
    ],
    3,
    brass,
  )
  for (const [turn, radius, tall] of [
    [0, 92, 1],
    [0.45, 90, 0.28],
    [-0.3, 78, 0.4],
    [2.02, 80, 0.5],
  ] as const) {
    p.ctx.beginPath()
    p.ctx.ellipse(0, 0, radius, radius * tall, turn, 0, 2 * Math.PI)
    p.ctx.lineWidth = 3 + 4 * tall
    p.ctx.stroke()
  }
}

function balloon(p: Painter, place: Point, size: number, hue: number): void {
  p.at(place, 0.04, () => {
    const side = (share: number) =>
      curve([
        [0, -size],
        [share * size * 1.05, -size * 0.95],
        [share * size * 1.1, size * 0.35],
        [share * size * 0.22, size * 1.2],
      ])
    for (const way of [-1, 1])
      p.line(
        [
          [way * size * 0.2, size * 1.2],
          [way * size * 0.12, size * 1.5],
        ],
        1,
        '#8a6a60',
      )
    p.shape(box([0, size * 1.68], size * 0.12, size * 0.22, size * 0.15), '#a8764c')
    for (const [i, share] of [1, 0.72, 0.28].entries()) {
      const colour: Hsl = i % 2 ? [42, 100, 92] : [hue, 82, 66]
      p.shape(
        [...side(-share), ...side(share).toReversed()],
        p.blend([-size, 0], [size, 0], [ink(colour, 1, 8), ink(colour, 1, -9)]),
      )
    }
  })
}

/** A desert where an observatory opens its dome to the first stars. By day, balloons drift over it. */
export function dunes(p: Painter): void {
  const summit: Point = [p.width - 90, 470]
  p.band(
    0,
    HORIZON + 30,
    p.by(
      ['#7db4f2', '#94c4f6', '#b2d6f8', '#d4e6f6', '#f6ecdf', '#ffe6c4'],
      ['#060b2a', '#0c1c4a', '#183566', '#3f4f78', '#8a6470', '#cf8552'],
    ),
  )
  stars(p, 600, 1.3)
  p.light([p.width * 0.08, HORIZON], 700, sunlight(p), 0.4, 0.42)
  p.byNight(() => {
    p.light([80, 300], 46, [45, 70, 80], 0.6)
    p.oval([80, 300], 3.2, '#fff3d6')
  })
  p.byDay(() => sun(p, [80, 300]))
  streaks(p, 540, 60, p.by([220, 70, 92], [255, 25, 32]), p.by(WHITE, [18, 75, 62]))
  p.byDay(() => {
    balloon(p, [p.width - 150, 170], 52, 350)
    balloon(p, [p.width * 0.16, 440], 28, 190)
    balloon(p, [p.width * 0.78, 390], 17, 268)
  })
  p.seed(3)
  mesa(p, [150 + p.width * 0.16, 640], 46, p.by([350, 36, 77], [275, 22, 30]))
  mesa(p, [p.width * 0.62, 615], 70, p.by([350, 36, 76], [275, 22, 29]))
  mesa(p, summit, 108, p.by([8, 46, 63], [248, 34, 19]))
  p.at(summit, 0, () => observatory(p))
  for (const [row, size] of [26, 52, 95, 160].entries()) {
    const level = HORIZON - 12 + row * row * 13 + row * 14
    const shade: Hsl = p.by(
      [18 - row, 58 + row * 2, 79 - row * 3.5],
      [275 - row * 11, 26 + row * 6, 28 - row * 5],
    )
    p.seed(row + 7)
    p.band(level + size * 0.9, HEIGHT, [ink(shade), ink(shade)])
    for (const x of p.across(size * 3.6).toReversed())
      dune(
        p,
        [x, level + p.between(-0.15, 0.2) * size],
        size,
        p.by([40 - row, 96, 85 - row * 2], [24 - row * 2, 58, 50 - row * 3]),
        shade,
      )
    if (row < 2) mist(p, level + size, p.by(SUNSHINE, [15, 55, 55]), 0.14, 8)
  }
  p.at([118, 640], 0, () => armillary(p))
  p.bothSides((side) => {
    p.seed(side + 4)
    crystals(p, side ? [80, 960] : [205, 965], side ? 170 : 95, 0.2, [205, 70, 44])
    bank(p, 915, 480, p.by([14, 48, 60], [244, 48, 8]), ink(sunlight(p), 0.3))
  })
}
