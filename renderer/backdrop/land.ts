import { type Fill, HEIGHT, type Hsl, type Painter, type Point, curve, ink } from './painter.ts'

export interface Rock {
  readonly shade: Hsl
  readonly lit: Hsl
  /** What its foot fades into. */
  readonly fog: Hsl
}

/** A peak with spurs running down from it. The faces towards `sun`, an x, are lit. */
export function peak(p: Painter, top: Point, foot: number, rock: Rock, sun: number): void {
  const [x, y] = top
  const reach = (foot - y) * 1.3 * (sun < x ? -1 : 1)
  const spur = (from: Point, share: number, roughness: number) =>
    p.jagged([from, [x + reach * share, foot]], roughness)
  const [far, near] = [spur(top, -1, 0.11), spur(top, 1, 0.11)]
  const face = (one: Point[], other: Point[], colour: Hsl, alpha = 1) =>
    p.shape(
      [...one.toReversed(), ...other],
      p.down(y, foot, [ink(colour, alpha), ink(rock.fog, alpha)]),
    )
  face(far, near, rock.shade)
  face(spur(top, p.between(-0.2, 0.15), 0.24), near, rock.lit)
  for (const i of [3, 6, 9]) {
    const [onNear = top, onFar = top] = [near[i], far[i]]
    face(spur(onNear, i / 22, 0.2), spur(onNear, i / 22 + 0.16, 0.2), rock.shade, 0.6)
    face(spur(onFar, -i / 16, 0.2), spur(onFar, 0.14 - i / 16, 0.2), rock.lit, 0.22)
  }
}

/** Peaks from side to side, up to `height` high, and lowest in the middle. */
export function range(p: Painter, foot: number, height: number, rock: Rock, sun: number): void {
  const peaks = p.across(height * 0.75).map((x): Point => {
    const outward = Math.min(1, Math.abs((2 * x) / p.width - 1))
    return [x, foot - height * p.between(0.7, 1) * (0.5 + 0.5 * outward)]
  })
  for (const top of peaks.toSorted((a, b) => a[1] - b[1])) peak(p, top, foot, rock, sun)
}

/** Ground under a skyline, with light along its edge. */
export function ground(p: Painter, skyline: readonly Point[], colour: Hsl, rim: string): void {
  const top = Math.min(...skyline.map(([, y]) => y))
  const [[left] = [0], [right] = [0]] = [skyline[0], skyline.at(-1)]
  p.line(skyline, 3, rim)
  p.shape(
    [...skyline, [right, HEIGHT], [left, HEIGHT]],
    p.down(top, HEIGHT, [ink(colour), ink(colour, 1, -4)]),
  )
}

/** Low rounded hills from side to side, whose tops lie about `level`. */
export function hills(p: Painter, level: number, swell: number, colour: Hsl, rim: string): void {
  const tops = p.across(170).map((x): Point => [x * 1.1 - 40, level + p.between(-swell, swell)])
  ground(p, curve(tops), colour, rim)
}

/** A box that stands on the middle of its lower edge. */
export function box([x, y]: Point, half: number, height: number, topHalf = half): Point[] {
  return [
    [x - half, y],
    [x - topHalf, y - height],
    [x + topHalf, y - height],
    [x + half, y],
  ]
}

/** A window, which by night is lit. */
export function lamp(p: Painter, [x, y]: Point, half: number, height: number): void {
  p.byNight(() => p.light([x, y - height / 2], height * 4, [32, 95, 55], 0.4))
  p.shape(
    box([x, y], half, height),
    p.down(y - height, y, p.by(['#54629e', '#8fb4dc'], ['#e89a48', '#f7cf85'])),
  )
}

/** Grass along a bank of this `top` and `reach`. */
export function grass(p: Painter, top: number, reach: number, height: number, fill: string): void {
  for (let x = 0; x < reach; x += 6) {
    const root: Point = [x, top + 25 + ((HEIGHT - top) * x) / reach]
    blade(
      p,
      root,
      height * p.between(0.3, 1) * (0.75 + 0.25 * Math.sin(x / 22)),
      p.between(-20, 40),
      fill,
    )
  }
}

/** A limb that thins from `girth` to a twig along its course. */
export function limb(p: Painter, course: readonly Point[], girth: number, fill: string): void {
  for (let i = 1; i < course.length; i++)
    p.line(course.slice(i - 1, i + 1), 1.5 + girth * (1 - i / course.length), fill)
}

/** A bank in the foreground that slopes from the edge of the picture down to its bottom. */
export function bank(p: Painter, top: number, reach: number, colour: Hsl, rim: string): void {
  const corners: Point[] = [
    [-20, top],
    [reach * 0.45, top + (HEIGHT - top) * 0.4],
    [reach, HEIGHT + 10],
  ]
  ground(p, p.jagged(corners, 0.13), colour, rim)
}

export function pine(p: Painter, [x, y]: Point, height: number, fill: Fill): void {
  const tiers = Math.round(5 + height / 30)
  const side = (way: number) =>
    Array.from({ length: tiers }, (_, i): Point[] => {
      const share = (i + 1) / tiers
      const out = way * height * 0.2 * share * p.between(0.7, 1.15)
      const level = y - height * (1 - share * 0.92)
      return [
        [x + out, level + p.between(0, height * 0.02)],
        [x + out * (i === tiers - 1 ? 0.08 : 0.4), level - height * 0.012],
      ]
    }).flat()
  p.shape([[x, y - height], ...side(1), [x, y + height * 0.4], ...side(-1).toReversed()], fill)
}

/** A six-sided crystal that stands on the origin, darker at its root. */
function crystal(p: Painter, length: number, colour: Hsl): void {
  const half = length * p.between(0.1, 0.14)
  const tip: Point = [half * p.between(-0.3, 0.3), -length]
  const edges = [-1, -0.4, 0.45, 1].map((share, i): Point => [
    half * share,
    half * (i % 3 === 0 ? 1.5 : 1.9) - length,
  ])
  for (const [i, lighter] of [-14, -2, 9].entries()) {
    const [a = tip, b = tip] = edges.slice(i)
    const stops = [
      ink(colour, 1, lighter),
      ink(colour, 1, lighter / 2 - colour[2] * p.by(0.24, 0.72)),
    ]
    p.shape([a, b, [b[0] * 0.7, 0], [a[0] * 0.7, 0]], p.down(-length, 0, stops))
    p.shape([a, tip, b], ink(colour, 1, lighter + 9))
    if (i > 0)
      p.line(
        [tip, a, [a[0] * 0.7, 0]],
        1.2,
        p.down(-length, 0, [ink(colour, 0.8, 35), p.by('#fff0', '#0000')]),
      )
  }
}

/** Crystals that fan out from one root, in their own glow. */
export function crystals(p: Painter, root: Point, size: number, turn: number, colour: Hsl): void {
  const [hue, saturation] = colour
  const lightness = colour[2] + p.by(22, 0)
  p.at(root, turn, () => {
    p.light([0, -size * 0.45], size * 1.35, p.by([hue, 100, 92], colour), 0.42)
    for (const lean of [0, -0.36, 0.4, -0.78, 0.82, -0.18, 0.3]) {
      const inFront = lean !== 0 && Math.abs(lean) < 0.33
      const length = size * (inFront ? 0.42 : 1 - Math.abs(lean) * 0.6) * p.between(0.85, 1.1)
      p.at([lean * size * 0.16, 0], lean + p.between(-0.08, 0.08), () =>
        crystal(p, length, [hue + p.between(-12, 12), saturation, lightness]),
      )
    }
  })
}

/** A blade of grass or weed that bends as it rises. */
export function blade(p: Painter, [x, y]: Point, height: number, bend: number, fill: string): void {
  const { ctx } = p
  const half = 1.5 + height * 0.022
  ctx.beginPath()
  ctx.moveTo(x - half, y)
  ctx.quadraticCurveTo(x - half, y - height * 0.65, x + bend, y - height)
  ctx.quadraticCurveTo(x + half, y - height * 0.6, x + half, y)
  ctx.fillStyle = fill
  ctx.fill()
}
