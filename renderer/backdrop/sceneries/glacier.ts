import { curtain, mist, motes, stars, water } from '../air.ts'
import { bank, crystals, range } from '../land.ts'
import { type Hsl, type Painter, type Point, ink } from '../painter.ts'

const SHORE = 760
const ICE: Hsl = [200, 70, 46]

/** A cliff of ice, in slabs that step down from the edge of the picture. */
function iceCliff(p: Painter, height: number, reach: number): void {
  for (let x = -20; x < reach;) {
    const width = p.between(35, 80)
    const top = SHORE - height * (1 - x / reach) ** 0.6 * p.between(0.8, 1)
    const crest: Point = [x + width * p.between(0.3, 0.7), top]
    const slab = (edge: number, lighter: number) =>
      p.shape(
        [crest, [edge, top + p.between(8, 30)], [edge, SHORE], [crest[0] + 6, SHORE]],
        p.down(top, SHORE, [ink(ICE, 1, lighter), ink([214, 72, 20], 1, lighter / 2)]),
      )
    slab(x, -14)
    slab(x + width + 6, 0)
    p.line(p.jagged([crest, [crest[0] + 6, SHORE]], 0.04, 3), 1.2, ink(ICE, 0.35, 30))
    x += width
  }
}

function floe(p: Painter, [x, y]: Point, size: number): void {
  const outline = Array.from({ length: 7 }, (_, i): Point => {
    const [angle, out] = [(i / 7) * 2 * Math.PI, size * p.between(0.7, 1.1)]
    return [x + Math.cos(angle) * out, y + Math.sin(angle) * out * 0.16]
  })
  p.at([0, size * 0.09], 0, () => p.shape(outline, ink([210, 70, 17])))
  p.shape(outline, p.blend([x - size, y], [x + size, y], [ink([205, 45, 38]), ink([212, 50, 27])]))
}

/** Ice and snow under the northern lights. */
export function glacier(p: Painter): void {
  p.band(0, SHORE, ['#030a1e', '#061a3a', '#0a3153', '#13586e'])
  stars(p, SHORE)
  curtain(p, 440, 4.2, 172)
  curtain(p, 270, 0.6, 148)
  p.seed(9)
  range(
    p,
    SHORE,
    390,
    { shade: [216, 55, 24], lit: [196, 42, 58], fog: [203, 62, 24] },
    p.width / 2,
  )
  mist(p, SHORE - 30, [188, 60, 55], 0.22)
  p.bothSides(() => iceCliff(p, 210, p.width * 0.27))
  water(p, SHORE, [213, 75, 9])
  for (const x of p.across(95)) {
    const near = p.between(0.05, 1)
    floe(p, [x, SHORE + near * 210], 14 + near * 60)
  }
  p.bothSides((side) => {
    p.seed(side + 5)
    crystals(p, [65, 945], side ? 340 : 270, 0.16, ICE)
    crystals(p, [250, 995], 110, 0.4, ICE)
    bank(p, 880, 440, [214, 52, 17], ink(ICE, 0.7, 25))
  })
  motes(p, [200, 60, 80], 20)
}
