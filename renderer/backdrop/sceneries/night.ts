import { birds, mist, motes, stars, water } from '../air.ts'
import { SUNSHINE, WHITE, clouds, flowers, sun } from '../day.ts'
import { bank, crystals, grass, pine, range } from '../land.ts'
import { type Fill, type Hsl, type Painter, type Point, ink } from '../painter.ts'

const SHORE = 770
const MOONLIGHT: Hsl = [235, 80, 80]

function milkyWay(p: Painter): void {
  p.at([p.width * 0.3, 230], -0.42, () => {
    for (let i = 0; i < 16; i++) {
      const place: Point = [p.between(-750, 750), p.between(-45, 45)]
      p.light(place, p.between(130, 300), [p.between(215, 310), 75, 55], 0.11, 0.5)
    }
    for (let i = 0; i < 900; i++) {
      const place: Point = [p.between(-900, 900), p.between(-70, 70) + p.between(-60, 60)]
      p.oval(place, p.between(0.4, 1), ink(MOONLIGHT, p.between(0.15, 0.7), 10))
    }
  })
}

function crescent(p: Painter, [x, y]: Point): void {
  const { ctx } = p
  p.light([x, y], 330, MOONLIGHT, 0.26)
  p.oval([x, y], 46, ink(MOONLIGHT, 0.08))
  ctx.beginPath()
  ctx.arc(x, y, 46, -1.1, Math.PI - 1.1)
  ctx.ellipse(x, y, 46, 22, -1.1, Math.PI, 0, true)
  ctx.fillStyle = ink([48, 70, 84])
  ctx.fill()
}

/** A mountain lake under the stars, or on a summer's morning. */
export function night(p: Painter): void {
  const moon: Point = [p.width * 0.915, 190]
  p.band(
    0,
    SHORE,
    p.by(
      ['#86b9f7', '#a6cffb', '#cbe2fc', '#f3e6f6', '#ffe9dc'],
      ['#080724', '#120f42', '#261a66', '#55297f', '#a04a82'],
    ),
  )
  p.byNight(() => milkyWay(p))
  stars(p, SHORE)
  p.byNight(() => crescent(p, moon))
  p.byDay(() => {
    sun(p, moon)
    clouds(p, 210, 470, [240, 70, 91])
    birds(p, [50, 330], 5, '#6670b4')
  })
  mist(p, 560, p.by(WHITE, [300, 50, 55]), 0.14, 70)
  p.seed(4)
  range(
    p,
    SHORE,
    400,
    p.by(
      { shade: [240, 52, 75], lit: [300, 60, 95], fog: [245, 66, 87] },
      { shade: [250, 48, 25], lit: [252, 52, 52], fog: [280, 45, 31] },
    ),
    moon[0],
  )
  mist(p, SHORE - 50, p.by(WHITE, [295, 50, 52]), p.by(0.45, 0.25))
  range(
    p,
    SHORE,
    190,
    p.by(
      { shade: [206, 38, 62], lit: [135, 38, 74], fog: [196, 46, 77] },
      { shade: [248, 52, 15], lit: [250, 45, 28], fog: [262, 50, 21] },
    ),
    moon[0],
  )
  for (const x of p.across(9)) pine(p, [x, SHORE], p.between(16, 50), p.by('#5c9f98', '#130e38'))
  water(p, SHORE, p.by([203, 76, 70], [250, 62, 11]))
  mist(p, SHORE + 4, p.by(WHITE, [265, 60, 62]), p.by(0.4, 0.13), 6)
  p.bothSides((side) => {
    p.seed(side + 11)
    for (const [x, height] of [
      [170, 260],
      [95, 400],
      [10, 560],
    ] as const)
      pine(
        p,
        [x, 900 + x * 0.2],
        height * p.between(0.85, 1.05),
        p.by<Fill>(
          p.blend(
            [x - height * 0.15, 0],
            [x + height * 0.15, 0],
            ['#347f7c', '#46987f', '#8cc884'],
          ),
          '#070519',
        ),
      )
    crystals(p, [215, 950], 135, 0.2, side ? [325, 70, 46] : [200, 80, 46])
    crystals(p, [335, 990], 70, 0.35, [268, 70, 54])
    bank(p, 860, 480, p.by([112, 40, 56], [250, 60, 7]), p.by('#c6e896', ink(MOONLIGHT, 0.25)))
    p.byDay(() => grass(p, 860, 470, 50, '#5fae5e'))
    p.byDay(() => flowers(p, 860, 480))
  })
  motes(p, p.by(SUNSHINE, [45, 90, 62]), 60, 720)
}
