import { mist, motes, stars, water } from '../air.ts'
import { SUNSHINE, WHITE, butterflies, clouds, sun } from '../day.ts'
import { bank, box, grass, hills, lamp, limb } from '../land.ts'
import { HEIGHT, type Hsl, type Painter, type Point, curve, ink } from '../painter.ts'

const POND = 720
const BLOSSOM: Hsl = [338, 46, 68]
const MOON: Hsl = [40, 55, 80]
const bark = (p: Painter): string => p.by('#86606c', '#160f26')

/** Its eaves sweep up at the ends. */
function roof([x, y]: Point, half: number, height: number): Point[] {
  const side = (way: number): Point[] => [
    ...curve(
      [
        [x + way * half * 0.12, y - height],
        [x + way * half * 0.5, y - height * 0.25],
        [x + way * half, y - height * 0.3],
      ],
      3,
    ),
    [x + way * half * 0.8, y],
  ]
  return [...side(-1).toReversed(), ...side(1)]
}

function pagoda(p: Painter, [x, y]: Point): void {
  p.line(
    [
      [x, y],
      [x, y - 255],
    ],
    3,
    p.by('#5d7896', '#25264e'),
  )
  for (let i = 0; i < 5; i++) {
    p.shape(box([x, y - i * 40], 32 - i * 4, 40), p.by('#e8705e', '#34305c'))
    lamp(p, [x, y - i * 40 - 14], 3, 9)
    p.shape(roof([x, y - i * 40 - 28], 66 - i * 7, 26), p.by('#5d7896', '#25264e'))
  }
}

function bridge(p: Painter, x: number): void {
  const arch = (up: number) =>
    curve(
      [
        [x - 170, POND - up],
        [x, POND - 105 - up],
        [x + 170, POND - up],
      ],
      3,
    )
  p.line(arch(0), 13, p.by('#c8484a', '#4a1d35'))
  for (const up of [15, 28]) p.line(arch(up), 3.5, p.by('#ec6458', '#8c3644'))
  for (const [i, post] of arch(0).entries())
    if (i % 3 === 1) p.shape(box(post, 2.5, 36), p.by('#ec6458', '#8c3644'))
}

function lantern(p: Painter, [x, y]: Point, size: number): void {
  const stone = p.blend(
    [x - size * 3, 0],
    [x + size * 3, 0],
    p.by(['#84849e', '#a8a6b8', '#eee8e2'], ['#090a1a', '#14152c', '#4c4866']),
  )
  const tier = (up: number, half: number, height: number, topHalf = half) =>
    p.shape(box([x, y - up * size], half * size, height * size, topHalf * size), stone)
  tier(0, 2.4, 1.2, 1.5)
  tier(1, 1, 4.2, 0.8)
  tier(5, 1, 0.8, 2.3)
  tier(5.7, 2.3, 0.5)
  tier(6.1, 1.55, 2.8)
  lamp(p, [x, y - 6.6 * size], size * 0.9, size * 1.7)
  tier(6.1, 0.1, 2.8)
  tier(7.5, 1, 0.16)
  p.shape(roof([x, y - 8.7 * size], size * 3.6, size * 2.2), stone)
  p.oval([x, y - 11.3 * size], size * 0.55, stone, 1.2)
}

/** A cloud of petals, paler above, where the light falls on it. */
function blossom(p: Painter, [x, y]: Point, size: number, colour: Hsl): void {
  const [hue, saturation, lightness] = p.by<Hsl>([colour[0] + 4, 90, 84], colour)
  p.haze([x, y], size * 1.5, [hue - 15, saturation - 8, lightness - p.by(9, 24)], 0.7, 0.7)
  for (let i = 0; i < 36; i++) {
    const [angle, out] = [p.between(0, 7), Math.sqrt(p.between(0, 1))]
    const down = Math.sin(angle) * out
    p.oval(
      [x + Math.cos(angle) * out * size, y + down * size * 0.6],
      size * p.between(0.05, 0.12),
      ink([hue, saturation, lightness], 0.85, p.between(-8, 8) - down * 12),
      0.8,
    )
  }
}

/** A bough that forks `forks` times more, and flowers as it thins. */
function bough(p: Painter, [x, y]: Point, angle: number, length: number, forks: number): void {
  const end: Point = [x + Math.cos(angle) * length, y + Math.sin(angle) * length]
  p.line(p.jagged([[x, y], end], 0.13, 2), 2 + forks ** 2 * 1.1, bark(p))
  if (forks > 0)
    for (const way of [-1, 1])
      bough(p, end, angle + way * p.between(0.3, 0.8), length * p.between(0.62, 0.85), forks - 1)
  if (forks < 4) blossom(p, end, p.between(30, 48), BLOSSOM)
}

/** Cherry trees and stone lanterns round a pond, under the moon or the spring sun. */
export function garden(p: Painter): void {
  const moon: Point = [p.width - 95, 370]
  const spread = Math.min(1, 0.3 + p.width / 2000)
  p.band(
    0,
    POND,
    p.by(
      ['#96c8f5', '#b4d9f8', '#d6e8fa', '#f8e8f2', '#ffe8e4'],
      ['#0d1234', '#1b2252', '#3a3870', '#6d4c82', '#a86c88'],
    ),
  )
  stars(p, 500, 0.5)
  p.byNight(() => {
    p.light(moon, 380, MOON, 0.26)
    p.oval(moon, 58, p.down(moon[1] - 58, moon[1] + 58, ['#ecdcc0', '#d0a7a4']))
  })
  p.byDay(() => {
    sun(p, moon, 50)
    clouds(p, 220, 450, [290, 55, 92], 400)
  })
  hills(p, 540, 70, p.by([222, 48, 82], [262, 26, 37]), ink(MOON, 0.1))
  mist(p, 610, p.by(WHITE, [320, 35, 60]), p.by(0.5, 0.3))
  hills(p, 635, 35, p.by([150, 34, 72], [246, 30, 27]), ink(MOON, 0.1))
  pagoda(p, [p.width - 105, 700])
  for (const x of p.across(75)) {
    const top = POND - p.between(34, 62)
    p.line(
      [
        [x, POND],
        [x + 4, top],
      ],
      3,
      p.by(bark(p), '#1c1938'),
    )
    for (const aside of [-20, 20, 0])
      blossom(p, [x + aside, top + Math.abs(aside) * 0.6], 22, [322, 28, 50])
  }
  hills(p, POND - 8, 6, p.by([110, 40, 60], [225, 36, 15]), ink(MOON, 0.1))
  bridge(p, 230 + p.width * 0.04)
  water(p, POND, p.by([178, 48, 68], [218, 52, 13]))
  mist(p, POND + 4, p.by(WHITE, [310, 40, 65]), 0.14, 5)
  for (const x of p.across(42)) {
    const near = p.between(0.2, 1)
    const place: Point = [x, POND + near * 270]
    p.oval(place, 8 + near * 30, ink(p.by([125, 42, 34], [172, 36, 0]), 1, p.between(16, 25)), 0.24)
    if (p.between(0, 1) < 0.22)
      for (const turn of [-1.1, 1.1, -0.55, 0.55, 0])
        p.at(place, turn, () =>
          p.oval([0, -9 * near], 4 * near, ink(BLOSSOM, 1, p.by(24, 8) - Math.abs(turn) * 14), 2.6),
        )
  }
  p.bothSides((side) => {
    p.seed(side + 6)
    limb(
      p,
      p.jagged(
        curve(
          [
            [-10, 960],
            [45, 640],
            [-15, 420],
            [0, 250],
          ],
          2,
        ),
        0.05,
        1,
      ),
      70,
      bark(p),
    )
    // The left tree is the lower, as the game's title stands over it.
    bough(p, [-10, side ? 290 : 400], side ? -0.9 : -0.55, 110 * spread, 4)
    bough(p, [-10, side ? 120 : 270], side ? -0.1 : -0.6, 55 * spread, 3)
    lantern(p, [60 + 75 * spread, 935], side ? 15 : 22)
    bank(p, 885, 470, p.by([108, 38, 57], [225, 45, 8]), ink(BLOSSOM, 0.3))
    grass(p, 885, 440, 70, p.by('#5ca45e', '#090d1c'))
  })
  for (const x of p.across(20))
    p.at([x, p.between(150, HEIGHT)], p.between(0, 3), () =>
      p.oval([0, 0], p.between(2.5, 6), ink(BLOSSOM, 0.65, p.by(18, 8)), 0.5),
    )
  motes(p, p.by(SUNSHINE, [40, 90, 62]), 110, 650)
  p.byDay(() => butterflies(p, 560, 880, [48, 36]))
}
