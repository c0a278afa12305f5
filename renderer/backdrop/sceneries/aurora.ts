import { curtain, mist, stars, water } from '../air.ts'
import { bank, box, grass, hills, lamp, pine } from '../land.ts'
import { type Hsl, type Painter, curve, ink } from '../painter.ts'

const SHORE = 660
const GLOW: Hsl = [150, 75, 50]
const FOREST = '#040d18'

function cabin(p: Painter): void {
  for (let i = 0; i < 12; i++)
    p.haze([20 - i * i * 0.5, -72 - i * 10], 9 + i * 3, [190, 25, 60], 0.2 - i * 0.014)
  p.shape(box([0, 0], 42, 34), '#2c1720')
  p.shape(box([20, -40], 5, 28), '#1b1620')
  p.shape(box([0, -30], 52, 26, 32), p.down(-56, -30, ['#62909c', '#35566e']))
  for (const x of [-20, 16]) lamp(p, [x, -10], 6, 13)
}

/** A spit of land that runs out from the edge of the picture, with trees that dwindle along it. */
function spit(p: Painter, reach: number): void {
  for (let x = 0; x < reach * 0.92; x += 11)
    pine(p, [x, SHORE - 8], p.between(0.55, 1) * (25 + 170 * (1 - x / reach) ** 1.4), FOREST)
  p.shape(
    [
      [0, SHORE],
      ...curve([
        [0, SHORE - 26],
        [reach * 0.6, SHORE - 20],
        [reach, SHORE],
      ]),
    ],
    p.down(SHORE - 26, SHORE, ['#244a5c', '#0a1c2c']),
  )
}

function canoe(p: Painter): void {
  const side = (sag: number) =>
    curve([
      [-95, -20],
      [-70, sag],
      [70, sag],
      [95, -20],
    ])
  p.haze([0, 16], 130, [215, 70, 3], 0.8, 0.2)
  for (const reach of [110, 150])
    p.line(
      curve([
        [-reach, 8],
        [0, reach * 0.24],
        [reach, 8],
      ]),
      1,
      ink(GLOW, 0.16, 20),
    )
  p.shape([...side(-14), ...side(0).toReversed()], '#3d2a26')
  p.shape([...side(-3), ...side(18).toReversed()], p.down(-20, 18, ['#2a1a22', '#0a0c16']))
  p.line(side(-3), 1.6, '#7a6450')
  p.line(
    [
      [72, -10],
      [78, -62],
      [92, -60],
    ],
    2,
    '#1d1820',
  )
  lamp(p, [91, -44], 4, 12)
  p.light([91, 62], 16, [34, 90, 55], 0.35, 3)
}

/** The northern lights over a still lake in the forest. */
export function aurora(p: Painter): void {
  p.band(0, SHORE, ['#07061e', '#0d0e32', '#0d1d40', '#144a54'])
  stars(p, SHORE, 1.6)
  p.light([p.width * 0.85, 150], 560, [315, 70, 45], 0.22, 0.6)
  p.light([p.width * 0.15, 520], 620, GLOW, 0.16, 0.5)
  curtain(p, 130, 2.4, 262, 250)
  curtain(p, 470, 5.6, 128, -190)
  p.seed(7)
  hills(p, 590, 50, [212, 52, 15], ink(GLOW, 0.1, 15))
  mist(p, SHORE - 25, [175, 50, 45], 0.2)
  for (const x of p.across(8)) pine(p, [x, SHORE], p.between(14, 38), '#081a2a')
  p.bothSides((side) => {
    p.seed(side + 3)
    spit(p, p.width * (side ? 0.3 : 0.2))
  })
  p.at([p.width - 85, SHORE - 14], 0, () => cabin(p))
  water(p, SHORE, [220, 65, 9])
  mist(p, SHORE + 5, [170, 45, 60], 0.1, 5)
  p.at([p.width * 0.03 + 105, 760], 0, () => canoe(p))
  p.bothSides((side) => {
    p.seed(side + 6)
    bank(p, 915, 460, [215, 50, 7], ink(GLOW, 0.3))
    grass(p, 915, 400, 130, FOREST)
  })
}
