import { birds, mist, motes, stars } from '../air.ts'
import { SUNSHINE, clouds, sun } from '../day.ts'
import { bank, blade, crystals, ground } from '../land.ts'
import { HEIGHT, type Hsl, type Painter, type Point, ink } from '../painter.ts'

const HORIZON = 720
const sunlight = (p: Painter): Hsl => p.by(SUNSHINE, [28, 95, 56])

/** Dressed stone, worn at its edges and lit from the right. */
function block(p: Painter, [x, y]: Point, half: number, height: number, stone: Hsl): void {
  const corners: Point[] = [
    [x - half, y],
    [x - half, y - height],
    [x + half, y - height],
    [x + half, y],
  ]
  const stops = [-3, -1, 0, 3, 8].map((lighter) => ink(stone, 1, lighter * p.by(2, 1)))
  p.shape(
    p.jagged(corners, 0.025, 2),
    p.blend([x - half, 0], [x + half, 0], [...stops, ink(p.by(SUNSHINE, [18, 62, stone[2] + 24]))]),
  )
}

/** Fluted drums. One that is `whole` keeps its capital. */
function column(p: Painter, [x, y]: Point, half: number, drums: number, stone: Hsl, whole = true) {
  const drum = half * 2.3
  for (let i = 0; i < drums; i++) {
    const [middle, foot] = [x + p.between(-0.06, 0.06) * half, y - i * drum]
    block(p, [middle, foot], half * (1 - i * 0.02), drum, stone)
    p.ctx.fillStyle = ink(stone, 0.55, -7)
    for (const share of [-0.65, -0.3, 0.1, 0.45])
      p.ctx.fillRect(middle + half * share, foot - drum, half * 0.09, drum)
    p.ctx.fillRect(middle - half * 0.9, foot - 1, half * 1.8, half * 0.06)
  }
  block(p, [x, y], half * 1.35, half * 0.6, stone)
  if (!whole) return
  block(p, [x, y - drums * drum + 2], half * 1.15, half * 0.35, stone)
  block(p, [x, y - drums * drum - half * 0.3], half * 1.45, half * 0.4, stone)
}

/** Columns that still carry their lintel, and broken ones after them. */
function colonnade(p: Painter, [x, y]: Point, half: number, standing: number, stone: Hsl): void {
  const gap = half * 4.2
  for (let i = 0; i < standing + 2; i++) {
    const drums = i < standing ? 8 : Math.round(p.between(3, 5) - (i - standing) * 2)
    column(p, [x + i * gap, y], half, drums, stone, i < standing)
  }
  for (let i = 0; i < standing; i++)
    block(p, [x + (i - 0.4) * gap, y - half * 19], gap * 0.52, half * 1.5, stone)
  for (let i = 0; i < standing - 1; i++)
    block(p, [x + (i - 0.3) * gap, y - half * 20.4], gap * 0.6, half * 0.6, stone)
}

function pyramid(p: Painter, x: number, height: number): void {
  const top: Point = [x, HORIZON - height]
  const foot = (share: number): Point => [x + height * share, HORIZON + 20]
  p.shape(
    [foot(-1.3), top, foot(1.3)],
    p.down(top[1], HORIZON, p.by(['#cf9278', '#e8b894'], ['#4a2150', '#7c3550'])),
  )
  p.shape(
    [foot(-1.3), top, foot(-0.45)],
    p.down(top[1], HORIZON, p.by(['#f9d48c', '#f8d9a0'], ['#96474b', '#9a4648'])),
  )
}

function dunes(p: Painter, level: number, swell: number, colour: Hsl): void {
  const phase = p.between(0, 6)
  const skyline = Array.from({ length: Math.ceil(p.width / 12) + 1 }, (_, i): Point => {
    const turn = (i * 12) / (swell * 7) + phase
    return [i * 12, level + swell * (Math.sin(turn) + 0.35 * Math.sin(turn * 2.3))]
  })
  ground(p, skyline, colour, ink(sunlight(p), 0.45))
}

/** A fallen temple in the desert, under a high sun or as it goes down. */
export function ruins(p: Painter): void {
  const setting: Point = [p.width * 0.2, HORIZON - 40]
  p.band(
    0,
    HEIGHT,
    p.by(
      ['#74cbe0', '#9cdde6', '#cdeee4', '#fdf2d0', '#ffdfae', '#ffdfae'],
      ['#0d0a2c', '#1f1245', '#471c58', '#8a3355', '#c2603e', '#c2603e'],
    ),
  )
  stars(p, 480, 0.6)
  p.byNight(() => {
    p.light(setting, 620, sunlight(p), 0.4, 0.7)
    p.oval(setting, 62, p.down(setting[1] - 62, setting[1] + 62, ['#f7c877', '#e8763f']))
  })
  p.byDay(() => {
    sun(p, [p.width * 0.17, 250], 54)
    clouds(p, 330, 560, [28, 80, 90], 520)
    birds(p, [p.width * 0.84, 230], 4, '#8a6a70')
  })
  mist(p, 400, p.by(SUNSHINE, [335, 60, 50]), 0.24, 110)
  mist(p, 590, p.by(SUNSHINE, [300, 45, 22]), 0.4, 60)
  pyramid(p, p.width * 0.62, 130)
  pyramid(p, p.width * 0.9, 240)
  p.seed(2)
  dunes(p, HORIZON + 5, 12, p.by([36, 82, 82], [338, 42, 30]))
  colonnade(p, [p.width * 0.3, HORIZON + 50], 7, 4, p.by([20, 48, 68], [322, 40, 20]))
  dunes(p, HORIZON + 65, 20, p.by([36, 80, 76], [325, 42, 21]))
  mist(p, HORIZON + 70, p.by(SUNSHINE, [12, 70, 50]), 0.16)
  dunes(p, HORIZON + 150, 30, p.by([33, 76, 70], [305, 40, 14]))
  p.bothSides((side) => {
    p.seed(side + 21)
    colonnade(
      p,
      [side ? 20 : 62, 960],
      side ? 32 : 38,
      side ? 2 : 1,
      p.by([20, 44, 65], [290, 36, 11]),
    )
    crystals(p, [135, 950], 105, 0.25, [38, 85, 46])
    bank(p, 905, 620, p.by([20, 56, 58], [285, 45, 7]), ink(sunlight(p), 0.35))
    for (let i = 0; i < 40; i++) {
      const x = p.between(0, 460)
      blade(
        p,
        [x, 945 + x * 0.14],
        p.between(30, 85),
        p.between(-25, 30),
        p.by(ink([70 + (i % 5) * 9, 36, 46]), '#0e0716'),
      )
    }
  })
  motes(p, sunlight(p), 45, 450)
}
