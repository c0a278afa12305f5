import { curtain, mist, motes, stars, streaks, water } from '../air.ts'
import { WHITE, clouds, rainbow, sun } from '../day.ts'
import { bank, crystals, range } from '../land.ts'
import { type Hsl, type Painter, type Point, ink } from '../painter.ts'

const SHORE = 760
const ICE: Hsl = [200, 70, 46]
const SUNLIT_ICE: Hsl = [192, 85, 88]

/** A cliff of ice, in slabs that step down from the edge of the picture. */
function iceCliff(p: Painter, height: number, reach: number): void {
  for (let x = -20; x < reach;) {
    const width = p.between(35, 80)
    const top = SHORE - height * (1 - x / reach) ** 0.6 * p.between(0.8, 1)
    const crest: Point = [x + width * p.between(0.3, 0.7), top]
    const slab = (edge: number, lighter: number) =>
      p.shape(
        [crest, [edge, top + p.between(8, 30)], [edge, SHORE], [crest[0] + 6, SHORE]],
        p.down(top, SHORE, [
          ink(p.by(SUNLIT_ICE, ICE), 1, lighter),
          ink(p.by([200, 78, 66], [214, 72, 20]), 1, lighter / 2),
        ]),
      )
    slab(x, -14)
    slab(x + width + 6, 0)
    p.line(
      p.jagged([crest, [crest[0] + 6, SHORE]], 0.04, 3),
      1.2,
      ink(p.by(SUNLIT_ICE, ICE), 0.35, 30),
    )
    x += width
  }
}

function floe(p: Painter, [x, y]: Point, size: number): void {
  const outline = Array.from({ length: 7 }, (_, i): Point => {
    const [angle, out] = [(i / 7) * 2 * Math.PI, size * p.between(0.7, 1.1)]
    return [x + Math.cos(angle) * out, y + Math.sin(angle) * out * 0.16]
  })
  p.at([0, size * 0.09], 0, () => p.shape(outline, ink(p.by([198, 72, 74], [210, 70, 17]))))
  p.shape(
    outline,
    p.blend(
      [x - size, y],
      [x + size, y],
      [ink(p.by(WHITE, [205, 45, 38])), ink(p.by([208, 85, 93], [212, 50, 27]))],
    ),
  )
}

/** The ring that ice in the air draws round the sun, with a mock sun on either side. */
function halo(p: Painter, [x, y]: Point): void {
  sun(p, [x, y], 38)
  rainbow(p, [x, y], 215, 30, 0.2)
  for (const way of [-1, 1]) p.haze([x + way * 200, y], 70, WHITE, 0.9, 0.6)
}

/** Ice and snow under the northern lights, or under a ringed sun. */
export function glacier(p: Painter): void {
  p.band(
    0,
    SHORE,
    p.by(
      ['#74bdf2', '#98d3f7', '#c4eafa', '#eefbfb'],
      ['#030a1e', '#061a3a', '#0a3153', '#13586e'],
    ),
  )
  stars(p, SHORE)
  p.byNight(() => {
    curtain(p, 440, 4.2, 172)
    curtain(p, 270, 0.6, 148)
  })
  p.byDay(() => {
    streaks(p, 200, 120, [200, 90, 90], WHITE)
    halo(p, [p.width * 0.87, 220])
    clouds(p, 430, 580, [208, 75, 90], 420)
  })
  p.seed(9)
  range(
    p,
    SHORE,
    390,
    p.by(
      { shade: [216, 66, 76], lit: [40, 100, 99], fog: [202, 76, 87] },
      { shade: [216, 55, 24], lit: [196, 42, 58], fog: [203, 62, 24] },
    ),
    p.width / 2,
  )
  mist(p, SHORE - 30, p.by(WHITE, [188, 60, 55]), p.by(0.5, 0.22))
  p.bothSides(() => iceCliff(p, 210, p.width * 0.27))
  water(p, SHORE, p.by([194, 74, 60], [213, 75, 9]))
  for (const x of p.across(95)) {
    const near = p.between(0.05, 1)
    floe(p, [x, SHORE + near * 210], 14 + near * 60)
  }
  p.bothSides((side) => {
    p.seed(side + 5)
    crystals(p, [65, 945], side ? 340 : 270, 0.16, ICE)
    crystals(p, [250, 995], 110, 0.4, ICE)
    bank(p, 880, 440, p.by([210, 85, 96], [214, 52, 17]), ink(ICE, 0.7, 25))
  })
  motes(p, p.by(WHITE, [200, 60, 80]), 20)
}
