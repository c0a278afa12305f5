import { mist, motes, shafts } from '../air.ts'
import { bank, blade, ground } from '../land.ts'
import { HEIGHT, type Hsl, type Painter, type Point, ink } from '../painter.ts'

const GLADE: Hsl = [160, 65, 52]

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
  const stops = [ink(colour, 1, -1), ink(colour), ink(colour, 1, 4)]
  p.shape([...side(-1), ...side(1).toReversed()], p.blend([x - half, 0], [x + half, 0], stops))
}

function canopy(p: Painter, depth: number, leaf: number, colour: Hsl): void {
  for (const x of p.across(leaf / 9)) {
    const y = p.between(0, 1) ** 2 * depth * (0.7 + 0.3 * Math.sin(x / 70 + depth))
    const fill = ink(colour, 1, p.between(-1, 3))
    p.at([x, y], p.between(0, 3), () => p.oval([0, 0], leaf * p.between(0.6, 1.2), fill, 0.42))
  }
}

function toadstool(p: Painter, root: Point, size: number, colour: Hsl): void {
  const { ctx } = p
  p.at(root, p.between(-0.15, 0.3), () => {
    p.light([0, -size], size * 1.7, colour, 0.4)
    blade(p, [0, 0], size * 1.2, 0, ink(colour, 1, 6))
    p.oval([0, -size], size * 0.5, ink(colour, 1, 20), 0.16)
    ctx.beginPath()
    ctx.ellipse(0, -size, size * 0.52, size * 0.36, 0, Math.PI, 0)
    ctx.fillStyle = p.down(-size * 1.36, -size, [ink(colour), ink(colour, 1, -20)])
    ctx.fill()
    for (const share of [-0.3, -0.12, 0.08, 0.28])
      p.oval([size * share, -size * p.between(1.07, 1.24)], size * 0.04, ink(colour, 0.8, 30), 0.7)
  })
}

/** An old wood, lit by toadstools and fireflies. */
export function grove(p: Painter): void {
  p.band(0, HEIGHT, ['#06222a', '#0c4546', '#17695a', '#0b3a3c'])
  p.light([p.width * 0.3, 480], 700, GLADE, 0.24)
  for (const [depth, lightness] of [22, 15, 10].entries()) {
    const colour: Hsl = [174 + depth * 6, 62, lightness]
    const foot = 730 + depth * 65
    for (const x of p.across(130 + depth * 130)) tree(p, x, foot, 9 + depth * 10, colour)
    const floor = p.across(200).map((x): Point => [x * 1.1 - 40, foot + p.between(-18, 8)])
    ground(p, p.jagged(floor, 0.05), colour, ink(GLADE, 0.2))
    canopy(p, 300 - depth * 70, 15 + depth * 5, colour)
    mist(p, foot, GLADE, 0.16)
  }
  shafts(p, [p.width * 0.12, -220], -0.3, 0.3, [120, 60, 66])
  p.bothSides((side) => {
    p.seed(side + 2)
    tree(p, 5, 960, 55, [192, 62, 5])
    const colour: Hsl = side ? [185, 80, 44] : [150, 70, 42]
    for (const [x, size] of [
      [95, 170],
      [175, 105],
      [45, 80],
      [300, 60],
    ] as const)
      toadstool(p, [x, 925 + x * 0.16], size, colour)
    bank(p, 900, 600, [192, 62, 6], ink(GLADE, 0.3))
    for (let x = 0; x < 520; x += 7)
      blade(p, [x, 935 + x * 0.15], p.between(25, 90), p.between(-25, 35), '#031114')
  })
  canopy(p, 90, 32, [192, 62, 5])
  motes(p, [75, 90, 58], 22, 300)
}
