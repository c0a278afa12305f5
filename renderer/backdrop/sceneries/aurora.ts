import { birds, curtain, mist, stars, water } from '../air.ts'
import { SUNSHINE, WHITE, clouds, rainbow } from '../day.ts'
import { bank, box, grass, hills, lamp, pine } from '../land.ts'
import { type Hsl, type Painter, curve, ink } from '../painter.ts'

const SHORE = 660
const FOREST = '#040d18'
/** By day, larches stand golden among the firs. */
const FOLIAGE = ['#4a8f7a', '#e8b440', '#5ea080', '#3f8274', '#e8923c', '#f0cc58', '#4a8f7a']
const glow = (p: Painter): Hsl => p.by(SUNSHINE, [150, 75, 50])

function cabin(p: Painter): void {
  for (let i = 0; i < 12; i++)
    p.haze([20 - i * i * 0.5, -72 - i * 10], 9 + i * 3, p.by(WHITE, [190, 25, 60]), 0.2 - i * 0.014)
  p.shape(box([0, 0], 42, 34), p.by('#c8504a', '#2c1720'))
  p.shape(box([20, -40], 5, 28), p.by('#8a7c88', '#1b1620'))
  p.shape(
    box([0, -30], 52, 26, 32),
    p.down(-56, -30, p.by(['#fff', '#cfdcec'], ['#62909c', '#35566e'])),
  )
  for (const x of [-20, 16]) lamp(p, [x, -10], 6, 13)
}

/** A spit of land that runs out from the edge of the picture, with trees that dwindle along it. */
function spit(p: Painter, reach: number): void {
  for (let x = 0; x < reach * 0.92; x += 11)
    pine(
      p,
      [x, SHORE - 8],
      p.between(0.55, 1) * (25 + 170 * (1 - x / reach) ** 1.4),
      p.by(FOLIAGE[x % FOLIAGE.length] ?? FOREST, FOREST),
    )
  p.shape(
    [
      [0, SHORE],
      ...curve([
        [0, SHORE - 26],
        [reach * 0.6, SHORE - 20],
        [reach, SHORE],
      ]),
    ],
    p.down(SHORE - 26, SHORE, p.by(['#d4d488', '#8aa46c'], ['#244a5c', '#0a1c2c'])),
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
  p.haze([0, 16], 130, p.by([205, 55, 42], [215, 70, 3]), p.by(0.6, 0.8), 0.2)
  for (const reach of [110, 150])
    p.line(
      curve([
        [-reach, 8],
        [0, reach * 0.24],
        [reach, 8],
      ]),
      1,
      ink(glow(p), 0.16, 20),
    )
  p.shape([...side(-14), ...side(0).toReversed()], p.by('#e8c08c', '#3d2a26'))
  p.shape(
    [...side(-3), ...side(18).toReversed()],
    p.down(-20, 18, p.by(['#e8704c', '#b04440'], ['#2a1a22', '#0a0c16'])),
  )
  p.line(side(-3), 1.6, p.by('#fff0d0', '#7a6450'))
  p.line(
    [
      [72, -10],
      [78, -62],
      [92, -60],
    ],
    2,
    p.by('#7a5a4c', '#1d1820'),
  )
  lamp(p, [91, -44], 4, 12)
  p.byNight(() => p.light([91, 62], 16, [34, 90, 55], 0.35, 3))
}

/** The northern lights, or a rainbow, over a still lake in the forest. */
export function aurora(p: Painter): void {
  p.band(
    0,
    SHORE,
    p.by(
      ['#8ab8ec', '#a8cff3', '#cce6f4', '#f4f6e2'],
      ['#07061e', '#0d0e32', '#0d1d40', '#144a54'],
    ),
  )
  stars(p, SHORE, 1.6)
  p.byNight(() => {
    p.light([p.width * 0.85, 150], 560, [315, 70, 45], 0.22, 0.6)
    p.light([p.width * 0.15, 520], 620, glow(p), 0.16, 0.5)
    curtain(p, 130, 2.4, 262, 250)
    curtain(p, 470, 5.6, 128, -190)
  })
  p.byDay(() => {
    const radius = Math.max(520, p.width * 0.47)
    rainbow(p, [p.width / 2, radius + 70], radius, 85, 0.5)
    rainbow(p, [p.width / 2, radius + 70], radius + 170, 90, 0.13)
    clouds(p, 300, 530, [226, 55, 89], 360)
    birds(p, [p.width - 240, 200], 7, '#5a6a9c')
  })
  p.seed(7)
  hills(p, 590, 50, p.by([205, 40, 76], [212, 52, 15]), ink(glow(p), 0.1, 15))
  mist(p, SHORE - 25, p.by(WHITE, [175, 50, 45]), p.by(0.45, 0.2))
  for (const x of p.across(8)) pine(p, [x, SHORE], p.between(14, 38), p.by('#7cac9c', '#081a2a'))
  p.bothSides((side) => {
    p.seed(side + 3)
    spit(p, p.width * (side ? 0.3 : 0.2))
  })
  p.at([p.width - 85, SHORE - 14], 0, () => cabin(p))
  water(p, SHORE, p.by([204, 60, 68], [220, 65, 9]))
  mist(p, SHORE + 5, p.by(WHITE, [170, 45, 60]), p.by(0.35, 0.1), 5)
  p.at([p.width * 0.03 + 105, 760], 0, () => canoe(p))
  p.bothSides((side) => {
    p.seed(side + 6)
    bank(p, 915, 460, p.by([62, 36, 54], [215, 50, 7]), ink(glow(p), 0.3))
    grass(p, 915, 400, 130, p.by('#c4a04c', FOREST))
  })
}
