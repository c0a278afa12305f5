// Each obstacle has an outline and a brightness of its own, so that none depends on its colour.

import { type Art, type Brush, type Point, around, artBy, glow, trace } from './art.ts'
import {
  type Context,
  disc,
  fill,
  flake,
  linear,
  points,
  scatter,
  square,
  stroke,
} from './strokes.ts'

/** Rock and moss leave room for frost to show round them. */
const WITHIN_FROST = 0.88

const cellArt = (paint: (brush: Brush) => void): Art => ({ width: 1, height: 1, paint })

function downwards(ctx: Context, stops: readonly string[], reach = 0.45): CanvasGradient {
  return linear(ctx, [-reach / 2, -reach], [reach / 2, reach], stops)
}

/** One layer is a dim pane with a thin rim. Two have a thick white frame, with rime in its corners. */
export const frostArt = artBy((layers: number) =>
  cellArt(({ ctx }) => {
    const thick = layers > 1
    square(ctx, thick ? 0.45 : 0.47, 0.11)
    fill(ctx, downwards(ctx, thick ? ['#b4dcf0', '#7fb2d6'] : ['#5b8fb8', '#35608f']))
    stroke(ctx, thick ? '#fff' : '#b7e4ff', thick ? 0.08 : 0.03)
    ctx.clip()
    for (const streak of [
      points(-0.5, -0.12, -0.12, -0.5, 0.06, -0.5, -0.5, 0.06),
      points(0.5, 0.14, 0.14, 0.5, 0.24, 0.5, 0.5, 0.24),
    ]) {
      trace(ctx, streak)
      fill(ctx, 'rgb(255 255 255 / 0.22)')
    }
    if (!thick) {
      flake(ctx, -0.34, -0.34, 0.075, '#e6f7ff')
      flake(ctx, 0.35, 0.35, 0.06, '#e6f7ff')
      return
    }
    for (let corner = 0; corner < 4; corner++) {
      trace(ctx, points(0.5, 0.5, 0.14, 0.44, 0.31, 0.36, 0.24, 0.24, 0.36, 0.31, 0.44, 0.14))
      fill(ctx, '#fff')
      ctx.rotate(Math.PI / 2)
    }
  }),
)

/** Frost with no gem on it, as a goal shows it. */
export const FROST_SIGN: Art = cellArt((brush) => {
  brush.ctx.save()
  frostArt(1).paint(brush)
  brush.ctx.restore()
  flake(brush.ctx, 0, 0, 0.27, '#fff')
})

const BOULDER = points(
  -0.45,
  0.2,
  -0.41,
  -0.2,
  -0.2,
  -0.42,
  0.17,
  -0.44,
  0.42,
  -0.22,
  0.46,
  0.22,
  0.3,
  0.43,
  -0.29,
  0.44,
)
const BOULDER_FACES: readonly (readonly [Point[], string])[] = [
  [
    points(-0.41, -0.2, -0.2, -0.42, 0.17, -0.44, 0.2, -0.2, -0.14, -0.1),
    'rgb(255 255 255 / 0.26)',
  ],
  [points(0.17, -0.44, 0.42, -0.22, 0.46, 0.22, 0.24, 0.16, 0.2, -0.2), 'rgb(0 0 0 / 0.14)'],
  [
    points(-0.45, 0.2, -0.17, 0.22, 0.24, 0.16, 0.46, 0.22, 0.3, 0.43, -0.29, 0.44),
    'rgb(0 0 0 / 0.3)',
  ],
  [points(-0.45, 0.2, -0.41, -0.2, -0.14, -0.1, -0.17, 0.22), 'rgb(255 255 255 / 0.08)'],
]

function paintBands(ctx: Context): void {
  for (const y of [-0.17, 0.2]) {
    ctx.beginPath()
    ctx.roundRect(-0.47, y - 0.07, 0.94, 0.14, 0.04)
    fill(ctx, downwards(ctx, ['#f2f4f8', '#9aa1b2']))
    stroke(ctx, '#17151f', 0.025)
    for (const x of [-0.33, 0, 0.33]) {
      disc(ctx, x, y, 0.028)
      fill(ctx, '#2b2936')
    }
  }
}

function paintCracks(ctx: Context): void {
  ctx.beginPath()
  for (const crack of [
    points(0.03, -0.42, -0.05, -0.2, 0.08, -0.03, -0.03, 0.15, 0.04, 0.33),
    points(0.08, -0.03, 0.22, 0.01, 0.3, 0.12),
    points(-0.05, -0.2, -0.2, -0.14),
  ]) {
    for (const [i, [x, y]] of crack.entries()) ctx[i === 0 ? 'moveTo' : 'lineTo'](x, y)
  }
  stroke(ctx, '#211c22', 0.04)
}

/** Hard rock is dark and bound with iron. One hit from breaking, it is pale and cracked. */
export const rockArt = artBy((hard: boolean) =>
  cellArt(({ ctx, highContrast }) => {
    ctx.scale(WITHIN_FROST, WITHIN_FROST)
    trace(ctx, BOULDER)
    fill(ctx, downwards(ctx, hard ? ['#605c6b', '#423f4d'] : ['#a3968c', '#7c7069']))
    stroke(ctx, highContrast ? '#fff' : '#17131c', 0.035)
    for (const [face, shade] of BOULDER_FACES) {
      trace(ctx, face)
      fill(ctx, shade)
    }
    if (hard) paintBands(ctx)
    else paintCracks(ctx)
  }),
)

/** A goblet: the only thing on a board with a waist. */
export const RELIC_ART: Art = cellArt(({ ctx, highContrast }) => {
  const edge = highContrast ? '#fff' : '#4a2500'
  const gold = downwards(ctx, ['#fff6c9', '#ffcf4a', '#c47a08'])
  glow(ctx, 0.5, ['rgb(255 240 190 / 0.6)', 'rgb(255 220 130 / 0.3)', 'rgb(255 220 130 / 0)'])
  for (const side of [-1, 1]) {
    ctx.beginPath()
    ctx.moveTo(side * 0.26, -0.29)
    ctx.bezierCurveTo(side * 0.52, -0.36, side * 0.46, -0.02, side * 0.17, 0.01)
    stroke(ctx, edge, 0.095)
    stroke(ctx, gold, 0.055)
  }
  const cup = new Path2D(
    'M-.29-.38H.29C.3-.1.2.06.06.12V.25C.1.31.23.31.25.43H-.25C-.23.31-.1.31-.06.25V.12C-.2.06-.3-.1-.29-.38Z',
  )
  ctx.fillStyle = gold
  ctx.fill(cup)
  ctx.strokeStyle = edge
  ctx.lineWidth = 0.028
  ctx.stroke(cup)
  ctx.beginPath()
  ctx.ellipse(0, -0.38, 0.29, 0.06, 0, 0, 2 * Math.PI)
  fill(ctx, '#8a4b00')
  stroke(ctx, '#fff3b8', 0.03)
  trace(ctx, points(0, -0.25, 0.09, -0.14, 0, -0.03, -0.09, -0.14))
  fill(ctx, '#19d3d0')
  stroke(ctx, '#4a2500', 0.025)
})

/** In the lowest cell of a column that holds a relic. */
export const EXIT_ART: Art = cellArt(({ ctx }) => {
  trace(ctx, points(-0.15, 0.33, 0.15, 0.33, 0, 0.48))
  stroke(ctx, '#1a0f33', 0.05)
  fill(ctx, '#ffe27a')
})

/** Over its gem, which can still be told between the bars. */
export const CAGE_ART: Art = cellArt(({ ctx }) => {
  square(ctx, 0.44, 0.1)
  for (const x of [-0.16, 0.16]) {
    ctx.moveTo(x, -0.44)
    ctx.lineTo(x, 0.44)
  }
  stroke(ctx, '#0c0a18', 0.1)
  stroke(ctx, downwards(ctx, ['#fff', '#b9c2d8', '#8b93ad']), 0.055)
  for (const [x, y] of around(4, [0.575], 0.5)) {
    disc(ctx, x, y, 0.06)
    fill(ctx, '#e9edf8')
    stroke(ctx, '#0c0a18', 0.025)
  }
})

/** Dark and soft, so that it is never taken for an emerald. */
export const MOSS_ART: Art = cellArt(({ ctx, highContrast }) => {
  ctx.scale(WITHIN_FROST, WITHIN_FROST)
  const tufts = around(12, [0.34, 0.395, 0.395])
  for (const [colour, radius] of [
    [highContrast ? '#fff' : '#0d1f0b', 0.15],
    ['#35591c', 0.125],
  ] as const) {
    for (const [x, y] of tufts) {
      disc(ctx, x, y, radius)
      fill(ctx, colour)
    }
  }
  disc(ctx, 0, 0, 0.38)
  fill(ctx, '#35591c')
  for (const [x, y] of scatter(15, 0.37).toSorted((a, b) => a[1] - b[1])) {
    disc(ctx, x, y + 0.015, 0.105)
    fill(ctx, '#24420f')
    disc(ctx, x - 0.01, y - 0.015, 0.09)
    fill(ctx, downwards(ctx, ['#86ab3a', '#456f1e']))
  }
  for (const [x, y] of scatter(22, 0.4)) {
    disc(ctx, y, x, 0.016)
    fill(ctx, '#d9ee8e')
  }
})

export type Debris = 'frost' | 'rock' | 'relic' | 'cage' | 'moss'

const DEBRIS: Readonly<Record<Debris, readonly [outline: Point[], colour: string]>> = {
  frost: [points(0, -0.19, 0.06, 0.04, 0, 0.17, -0.05, 0), '#e3f6ff'],
  rock: [around(5, [0.14, 0.11, 0.15]), '#968a82'],
  relic: [around(8, [0.17, 0.045]), '#ffe98f'],
  cage: [points(-0.028, -0.19, 0.028, -0.19, 0.028, 0.19, -0.028, 0.19), '#d5dbeb'],
  moss: [points(0, -0.14, 0.08, -0.04, 0.06, 0.07, 0, 0.13, -0.07, 0.05, -0.07, -0.05), '#8fb840'],
}

/** One piece of what has broken. */
export const debrisArt = artBy((kind: Debris) => ({
  width: 0.4,
  height: 0.4,
  paint({ ctx }) {
    const [outline, colour] = DEBRIS[kind]
    trace(ctx, outline)
    fill(ctx, colour)
  },
}))

/** A gap in the tray, as a tip shows it. */
export const HOLE_SIGN: Art = cellArt(({ ctx }) => {
  ctx.setLineDash([0.12, 0.14])
  square(ctx, 0.4, 0.12)
  stroke(ctx, '#bdb6ee', 0.06)
})
