import { birds, stars, streaks } from '../air.ts'
import { SUNSHINE, WHITE, sun } from '../day.ts'
import { type Rock, ground, limb, peak, range } from '../land.ts'
import { HEIGHT, type Hsl, type Painter, type Point, curve, ink } from '../painter.ts'

const HORIZON = 600
const SUNLIGHT: Hsl = [30, 80, 68]

/** A heap of cloud: many round heads in one outline, lit on top and melting away below. */
function heap(p: Painter, [x, y]: Point, size: number, lit: Hsl, shade: Hsl): void {
  const { ctx } = p
  p.haze([x, y - size * 0.2], size * 3, shade, 0.9, 0.3)
  ctx.beginPath()
  for (let aside = -1; aside <= 1; aside += 0.09) {
    const bulk = Math.cos(aside * 1.35) ** 2
    const radius = size * (0.12 + bulk * p.between(0.1, 0.42))
    const [left, top] = [x + aside * size * 2.6, y - bulk * size * p.between(0.2, 0.55)]
    ctx.moveTo(left + radius * 1.3, top)
    ctx.ellipse(left, top, radius * 1.3, radius, 0, 0, 2 * Math.PI)
  }
  ctx.fillStyle = p.down(y - size, y + size * 0.1, [
    ink(lit, 0.9),
    ink(lit, 0.55),
    ink(lit, 0.18),
    ink(lit, 0),
  ])
  ctx.fill()
  p.haze([x, y - size * 0.5], size * 2.6, lit, 0.22, 0.4)
}

/** One bank of the sea of cloud. `near` runs from 0, at the horizon, to 1. */
function cloudBank(p: Painter, near: number): void {
  const level = HORIZON + 12 + near * 400
  const size = 18 + near * 75
  const lit: Hsl = p.by([45, 100, 99], [24 - near * 40, 60 - near * 42, 82 - near * 12])
  const shade: Hsl = p.by(
    [218 + near * 6, 76, 88 - near * 8],
    [228 - near * 8, 26 + near * 12, 62 - near * 24],
  )
  p.band(
    level - size,
    level + size * 4,
    [0, 1, 1, 1, 1, 0].map((alpha) => ink(shade, alpha)),
  )
  for (const lower of [0, 0.55])
    for (const x of p.across(size * 3.4))
      heap(
        p,
        [x + lower * size * 3, level + (lower + p.between(-0.25, 0.25)) * size],
        size * p.between(0.65, 1.15),
        lit,
        shade,
      )
}

/** A pine that the wind has bent, with its needles in flat pads. */
function bentPine(p: Painter): void {
  const bark = ink(p.by([14, 24, 42], [235, 38, 9]))
  const trunk = curve(
    [
      [0, 20],
      [-15, -80],
      [70, -130],
      [15, -220],
      [75, -290],
    ],
    2,
  )
  limb(p, p.jagged(trunk, 0.06, 1), 26, bark)
  for (const [from, x, y, half] of [
    [9, 150, -135, 62],
    [11, -35, -185, 50],
    [13, 125, -225, 58],
    [18, 65, -295, 68],
  ] as const) {
    limb(p, p.jagged([trunk[from] ?? [0, 0], [x, y + 5]], 0.16, 3), 8, bark)
    for (let i = 0; i < 70; i++) {
      const aside = p.between(-1, 1)
      const up = p.between(0, 1) * (1 - aside ** 2)
      p.oval(
        [x + aside * half, y - up * 26],
        p.between(6, 14),
        ink(p.by([150, 38, 38], [200, 45, 10]), 1, up ** 2 * p.by(26, 12)),
        0.35,
      )
    }
  }
}

/** Snowy summits above a sea of cloud, in a low sun or a high one. */
export function peaks(p: Painter): void {
  const glow: Point = [p.width * 0.36, HORIZON - 10]
  // In a narrow window the near summits are lower, or they would hide the cloud.
  const tall = Math.min(1, p.width / 1500)
  const rock = (near: number): Rock => ({
    shade: p.by([222, 52, 80 - near * 14], [220, 28 + near * 16, 48 - near * 16]),
    lit: p.by([40, 100, 98], [24, 40 + near * 15, 70 + near * 10]),
    fog: p.by([218, 70, 87 - near * 4], [224, 26 + near * 6, 56 - near * 12]),
  })
  p.band(
    0,
    HORIZON + 30,
    p.by(
      ['#70b2f4', '#7cbcf6', '#8cc6f8', '#acd8fa', '#d2eafb', '#fbf6ea'],
      ['#08204a', '#0e3868', '#1b5786', '#42789a', '#8496a4', '#cfae92'],
    ),
  )
  stars(p, 300, 0.4)
  p.light(glow, 700, p.by(SUNSHINE, SUNLIGHT), 0.24, 0.4)
  p.byDay(() => sun(p, [p.width * 0.19, 170]))
  streaks(p, 330, 110, p.by([210, 90, 88], [222, 35, 45]), p.by(WHITE, [15, 45, 68]))
  p.seed(2)
  range(p, HORIZON + 30, 150, rock(0), glow[0])
  for (const near of [0, 0.1]) cloudBank(p, near)
  p.seed(3)
  peak(p, [p.width * 0.13, 570 - tall * 170], 730, rock(0.6), glow[0])
  cloudBank(p, 0.25)
  p.seed(7)
  peak(p, [p.width - 105, 520 - tall * 230], 790, rock(1), glow[0])
  peak(p, [p.width + 10, 620 - tall * 150], 800, rock(1), glow[0])
  for (const near of [0.42, 0.63, 0.88]) cloudBank(p, near)
  p.seed(4)
  birds(p, [25, 230], 6, p.by('#4a5c9c', '#dcc9c8b0'))
  p.at([88, 830], 0, () => bentPine(p))
  p.bothSides((side) => {
    p.seed(side + 9)
    const top = side ? 900 : 810
    const crag: Point[] = [
      [-20, top],
      [150, top + 25],
      [205, top + 110],
      [400, HEIGHT + 10],
    ]
    ground(p, p.jagged(crag, 0.14), p.by([232, 20, 62], [234, 40, 12]), ink(SUNLIGHT, 0.45))
  })
}
