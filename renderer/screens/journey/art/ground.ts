// The sky, the sea, the lands and their streams. All here is measured in the parts' units.
import { type Spot, pathOf, spotsIn, through } from '../trail.ts'
import { cloud, twinkle } from './parts/nature.ts'
import { type Colour, type Pen, tone } from './pen.ts'
import type { Place, Soil } from './place.ts'

/** The field is where the stops stand. The picture runs on above and below it, behind the buttons. */
export interface Frame {
  readonly width: number
  readonly height: number
  readonly top: number
  readonly bottom: number
}

export const inFrame = ({ width, height }: Frame, [x, y]: Spot): Spot => [
  (x * width) / 100,
  (y * height) / 100,
]

export const isNear = (spots: readonly Spot[], [x, y]: Spot, reach: number): boolean =>
  spots.some((spot) => (spot[0] - x) ** 2 + (spot[1] - y) ** 2 < reach ** 2)

interface Plot {
  readonly soil: Soil
  readonly drop: number
  readonly edge: readonly Spot[]
}

export interface Terrain {
  readonly horizon: number
  readonly plots: readonly Plot[]
  readonly streams: readonly (readonly Spot[])[]
}

const STREAM = 22

export function terrainOf(p: Pen, place: Place, frame: Frame): Terrain {
  const course = (list: string, steps: number, closed: boolean): Spot[] =>
    through(spotsIn(list), steps, closed).map((spot) => inFrame(frame, spot))
  return {
    horizon: frame.height * 0.13,
    plots: place.lands.map(([soil, drop, outline]) => ({
      soil,
      drop: (drop * frame.height) / 100,
      edge: course(outline, 6, true).map(([x, y]) => [
        x + p.between(-3, 3),
        y + p.between(-2.5, 2.5),
      ]),
    })),
    streams: place.streams.map((list) => course(list, 14, false)),
  }
}

function holds(edge: readonly Spot[], x: number, y: number): boolean {
  let inside = false
  let last = edge.at(-1) ?? [0, 0]
  for (const next of edge) {
    const share = (y - last[1]) / (next[1] - last[1])
    if (next[1] > y !== last[1] > y && x < last[0] + share * (next[0] - last[0])) inside = !inside
    last = next
  }
  return inside
}

export type Footing = Soil | 'cliff' | 'stream' | 'sea'

export function footingAt({ plots, streams }: Terrain, [x, y]: Spot): Footing {
  if (streams.some((stream) => isNear(stream, [x, y], STREAM * 0.9))) return 'stream'
  for (const { soil, drop, edge } of plots.toReversed()) {
    if (holds(edge, x, y)) return drop < 0 ? 'stream' : soil
    if (drop > 0 && holds(edge, x, y - drop)) return 'cliff'
  }
  return 'sea'
}

function sky(p: Pen, place: Place, { width, top }: Frame, horizon: number): void {
  const [colour, pointed] = place.hills
  p.shining(() => {
    p.fill(p.down(top, horizon, place.sky[p.night ? 1 : 0]), `M0 ${top}H${width}V${horizon + 1}H0z`)
    const [x, y] = [width * 0.37, Math.max(top * 0.3, horizon - 150)]
    p.glow(p.night ? '#8f9cff' : '#fff2b0', x, y, 150)
    if (p.night) p.fill('#fff6d6', `M${x} ${y - 22}a22 22 0 1 0 20 30a19 19 0 0 1-20-30`)
    else p.oval('#fffbe0', x, y, 24)
  })
  for (let x = 0; x < width; x += p.night ? 14 : 190) {
    const [y, size] = [p.between(top + 10, horizon - 30), p.between(0.6, 1.3)]
    if (p.night) twinkle(p, x, y, size ** 3 * 2.4)
    else p.at(x + p.between(0, 90), y + 20, size, () => cloud(p, true))
  }
  for (const [height, haze] of [
    [78, 0.45],
    [44, 0.15],
  ] as const) {
    for (let x = -40; x < width + 80; x += p.between(70, 150)) {
      const [high, half] = [height * p.between(0.5, 1), p.between(80, 130)]
      const pull = half * (1 - pointed) * 0.5
      const side = (way: number): string =>
        `M0 0H${way * half}C${way * half * 0.6} ${-high * 0.3} ${way * pull} ${-high} 0 ${-high}z`
      p.at(x, horizon + 1, 1, () => {
        p.fill(tone(colour, haze), side(-1) + side(1))
        p.fill(tone(colour, haze - 0.16 * pointed), side(1))
      })
    }
  }
}

function cliffs(p: Pen, { soil, drop, edge }: Plot, floats: boolean): void {
  const xs = edge.map(([x]) => x)
  const [left, right] = [Math.min(...xs), Math.max(...xs)]
  const middle = (left + right) / 2
  // Land that floats has a root, which narrows to a point.
  const feet = edge.map(([x, y]): Spot => {
    const inward = 1 - Math.abs(x - middle) / (right - middle)
    return floats
      ? [x + (middle - x) * 0.12, y + drop * (0.45 + inward * p.between(1, 1.9))]
      : [x, y + drop * p.between(0.92, 1.08)]
  })
  if (!floats) p.fill('#1c104024', `${pathOf(feet.map(([x, y]) => [x + 9, y + 7]))}z`)
  const faces = edge.map((from, i) => {
    const next = (i + 1) % edge.length
    return [from, edge[next] ?? from, feet[next] ?? from, feet[i] ?? from] as const
  })
  for (const face of faces.toSorted((a, b) => a[0][1] + a[1][1] - b[0][1] - b[1][1])) {
    const [[x, y], [toX, toY], , [, foot]] = face
    // Outlines run clockwise, so a face that runs to the right is turned away.
    if (toX > x) continue
    const facing = Math.sin(Math.atan((toY - y) / (toX - x)))
    const colour = tone(soil.cliff, facing * 0.3 + p.between(-0.09, 0.09))
    if (!floats) p.line(tone(colour, -0.2), 1, `${pathOf(face)}z`)
    p.fill(p.down(y, foot, [tone(colour, 0.08), tone(colour, -0.28)]), pathOf(face))
    const seam = drop * p.between(0.35, 0.7)
    if (drop > 16 && !floats)
      p.line(tone(colour, -0.3), 1.3, `M${x} ${y + seam}L${toX} ${toY + seam}`)
  }
}

function land(p: Pen, plot: Plot, floats: boolean): void {
  const { soil, drop, edge } = plot
  const shape = `${pathOf(edge)}z`
  const ys = edge.map(([, y]) => y)
  if (drop > 0) {
    cliffs(p, plot, floats)
    p.at(0, 5, 1, () => p.flat(tone(soil.top, -0.22), shape))
  }
  p.line(drop > 0 ? tone(soil.top, 0.4) : tone(soil.cliff, 0.4), drop > 0 ? 3 : 7, shape)
  p.fill(
    p.down(Math.min(...ys), Math.max(...ys), [tone(soil.top, 0.2), tone(soil.top, -0.04)]),
    shape,
  )
  p.ctx.save()
  p.ctx.clip(new Path2D(shape))
  if (drop < 0) p.at(0, 2, 1, () => p.line(tone(soil.top, -0.2), 7, shape))
  const patches = Math.min(90, (Math.max(...ys) - Math.min(...ys)) / 5)
  for (let i = 0; i < patches; i++) {
    const [x, y] = p.pick(edge)
    const [toX, toY] = p.pick(edge)
    const [share, size] = [p.between(0.1, 0.9), p.between(14, 52)]
    const patch = p.pick(['#fffbe01c', `${soil.cliff}17`])
    p.oval(patch, x + (toX - x) * share, y + (toY - y) * share, size, size * 0.3)
  }
  p.ctx.restore()
}

const foamOf = ({ sea }: Place): Colour => (sea.kind === 'lava' ? '#ffe27a' : '#ffffff')

export function paintSea(p: Pen, place: Place, frame: Frame, { horizon, plots }: Terrain): void {
  const { far, near, kind } = place.sea
  const glowers = kind === 'lava' && p.night ? -0.6 : 0
  sky(p, place, frame, horizon)
  p.shining(() => {
    p.fill(
      p.down(horizon, frame.bottom, [tone(far, glowers), tone(near, glowers / 3)]),
      `M0 ${horizon}H${frame.width}V${frame.bottom + 9}H0z`,
    )
    for (const { drop, edge } of kind === 'air' ? [] : plots)
      p.at(0, drop, 1, () => {
        for (const [width, alpha] of [
          [76, '14'],
          [40, '26'],
          [13, 'aa'],
        ] as const)
          p.line(foamOf(place) + alpha, width, `${pathOf(edge)}z`)
      })
  }, kind === 'lava')
}

export function paintLands(p: Pen, place: Place, { plots, streams }: Terrain): void {
  const { near, kind } = place.sea
  const foam = foamOf(place)
  p.seed(2)
  for (const plot of plots) land(p, plot, kind === 'air')
  p.shining(() => {
    for (const stream of streams) {
      const shape = pathOf(stream)
      p.line(tone(near, -0.3), STREAM + 5, shape)
      p.line(tone(near, 0.12), STREAM, shape)
      p.line(tone(near, 0.45), STREAM / 2, shape)
      for (const side of [-6, 0, 6])
        p.at(side, side, 1, () => p.line(`${foam}bb`, 1.6, shape, [12 + side, 22]))
      const [x = 0, y = 0] = stream.at(-1) ?? []
      p.puffs(tone(foam, 0.1), [x - 11, y + 5, 7], [x + 11, y + 5, 7], [x, y + 6, 9])
    }
  }, kind === 'lava')
}
