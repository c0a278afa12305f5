import { mist, motes, shafts } from '../air.ts'
import { SUNSHINE, butterflies, flowers } from '../day.ts'
import { bank, blade, ground } from '../land.ts'
import { HEIGHT, type Hsl, type Painter, type Point, ink } from '../painter.ts'

const glade = (p: Painter): Hsl => p.by([62, 100, 88], [160, 65, 52])

function tree(p: Painter, x: number, foot: number, half: number, colour: Hsl): void {
  const lean = p.between(-50, 50)
  const side = (way: number) =>
    p.jagged(
      [
        [x + lean + way * half * 0.75, -10],
        [x + way * half, foot - half * 3],
        [x + way * half * 1.4, foot - half],
        [x + way * half * 3, foot + half * 0.5],
      ],
      0.035,
      3,
    )
  for (const way of [-1, 1]) {
    const y = p.between(220, 430)
    const tip: Point = [x + way * (110 + half * 4), y - 300]
    const bough = (from: number) =>
      p.jagged([[x + lean / 2, from], [x + way * (70 + half * 2), from - 110], tip], 0.08, 2)
    p.shape([...bough(y), ...bough(y + half * 1.1).toReversed()], ink(colour))
  }
  const stops = [ink(colour, 1, -1), ink(colour), ink(colour, 1, p.by(13, 4))]
  p.shape([...side(-1), ...side(1).toReversed()], p.blend([x - half, 0], [x + half, 0], stops))
}

function canopy(p: Painter, depth: number, leaf: number, colour: Hsl): void {
  for (const x of p.across(leaf / 9)) {
    const y = p.between(0, 1) ** 2 * depth * (0.7 + 0.3 * Math.sin(x / 70 + depth))
    const fill = ink(colour, 1, p.between(-1, 3) * p.by(3, 1))
    p.at([x, y], p.between(0, 3), () => p.oval([0, 0], leaf * p.between(0.6, 1.2), fill, 0.42))
  }
}

/** Masses of leaves, which at night are lost in the dark. Each is paler where the sun is on it. */
function crowns(p: Painter, depth: number, size: number, [hue, saturation, lightness]: Hsl): void {
  for (const x of p.across(size * 0.8)) {
    const y = depth * p.between(0.25, 1)
    for (let i = 0; i < 46; i++) {
      const [angle, out] = [p.between(0, 7), Math.sqrt(p.between(0, 1))]
      const up = -Math.sin(angle) * out
      const fill = ink([hue - up * 16, saturation + 6, lightness], 1, up * 9 + p.between(-2, 4))
      p.at([x + Math.cos(angle) * out * size * 1.3, y - up * size * 0.7], p.between(0, 3), () =>
        p.oval([0, 0], size * p.between(0.18, 0.28), fill, 0.5),
      )
    }
  }
}

/** Patches of sun on the ground. */
function dapple(p: Painter, level: number, size: number): void {
  for (const x of p.across(size * 1.6))
    p.haze(
      [x, level + p.between(0, size * 1.6)],
      size * p.between(0.8, 2.2),
      [60, 100, 86],
      0.9,
      0.16,
    )
}

function toadstool(p: Painter, root: Point, size: number, colour: Hsl): void {
  const { ctx } = p
  p.at(root, p.between(-0.15, 0.3), () => {
    p.byNight(() => p.light([0, -size], size * 1.7, colour, 0.4))
    blade(p, [0, 0], size * 1.2, 0, p.by('#fbf0dc', ink(colour, 1, 6)))
    p.oval([0, -size], size * 0.5, p.by('#ecd2b4', ink(colour, 1, 20)), 0.16)
    ctx.beginPath()
    ctx.ellipse(0, -size, size * 0.52, size * 0.36, 0, Math.PI, 0)
    ctx.fillStyle = p.down(-size * 1.36, -size, [ink(colour), ink(colour, 1, p.by(-12, -20))])
    ctx.fill()
    for (const share of [-0.3, -0.12, 0.08, 0.28])
      p.oval(
        [size * share, -size * p.between(1.07, 1.24)],
        size * 0.04,
        p.by('#fffaf0', ink(colour, 0.8, 30)),
        0.7,
      )
  })
}

/** An old wood, lit by toadstools and fireflies, or by the sun through its leaves. */
export function grove(p: Painter): void {
  p.band(
    0,
    HEIGHT,
    p.by(
      ['#a4e0b4', '#c4eec4', '#eef8c8', '#b4e4a4'],
      ['#06222a', '#0c4546', '#17695a', '#0b3a3c'],
    ),
  )
  p.light([p.width * 0.3, 480], 700, glade(p), 0.24)
  for (const [depth, lightness] of [22, 15, 10].entries()) {
    const colour: Hsl = p.by(
      [128 - depth * 16, 50, 75 - depth * 7],
      [174 + depth * 6, 62, lightness],
    )
    const foot = 730 + depth * 65
    for (const x of p.across(130 + depth * 130))
      tree(
        p,
        x,
        foot,
        9 + depth * 10,
        p.by([150 - depth * 58, 38 - depth * 3, 75 - depth * 8], colour),
      )
    const floor = p.across(200).map((x): Point => [x * 1.1 - 40, foot + p.between(-18, 8)])
    ground(p, p.jagged(floor, 0.05), colour, ink(glade(p), 0.2))
    canopy(p, 300 - depth * 70, 15 + depth * 5, colour)
    p.byDay(() => crowns(p, 330 - depth * 75, 46 + depth * 14, colour))
    p.byDay(() => dapple(p, foot + 22, 30 + depth * 22))
    mist(p, foot, glade(p), 0.16)
  }
  shafts(p, [p.width * 0.12, -220], -0.3, 0.3, p.by(SUNSHINE, [120, 60, 66]))
  p.bothSides((side) => {
    p.seed(side + 2)
    tree(p, 5, 960, 55, p.by([28, 34, 55], [192, 62, 5]))
    const colour: Hsl = p.by(
      side ? [28, 95, 64] : [4, 88, 66],
      side ? [185, 80, 44] : [150, 70, 42],
    )
    for (const [x, size] of [
      [95, 170],
      [175, 105],
      [45, 80],
      [300, 60],
    ] as const)
      toadstool(p, [x, 925 + x * 0.16], size, colour)
    bank(p, 900, 600, p.by([112, 40, 53], [192, 62, 6]), ink(glade(p), 0.3))
    for (let x = 0; x < 520; x += 7)
      blade(
        p,
        [x, 935 + x * 0.15],
        p.between(25, 90),
        p.between(-25, 35),
        p.by(ink([100 + (x % 5) * 8, 42, 48]), '#031114'),
      )
    p.byDay(() => flowers(p, 900, 600))
  })
  canopy(p, 90, 32, p.by([98, 50, 60], [192, 62, 5]))
  p.byDay(() => crowns(p, 70, 80, [98, 52, 62]))
  motes(p, p.by(SUNSHINE, [75, 90, 58]), 22, 300)
  p.byDay(() => butterflies(p, 480, 860, [32, 205, 48, 325]))
}
