import type { Colour } from 'gemfall-core/internal/board'
import { type Brush, type Cut, type Point, around, trace } from './art.ts'
import { STAR } from './cuts.ts'
import { RAINBOW, tone } from './palette.ts'

const FACE = 0.55
/** Towards the light, which is at the top left. */
const LIGHT: Point = [-0.6, -0.8]

function paintBase({ ctx, px, highContrast }: Brush, cut: Cut, colour: Colour | null): void {
  ctx.save()
  trace(ctx, cut.outline)
  ctx.shadowColor = 'rgb(0 0 10 / 0.6)'
  ctx.shadowBlur = px * 0.05
  ctx.shadowOffsetY = px * 0.025
  ctx.lineWidth = highContrast ? 0.085 : 0.045
  ctx.strokeStyle = highContrast ? '#fff' : tone(colour, -1)
  ctx.stroke()
  ctx.shadowColor = 'transparent'
  ctx.lineWidth = highContrast ? 0.03 : 0.045
  ctx.strokeStyle = highContrast ? '#000' : 'rgb(8 4 24 / 0.55)'
  ctx.stroke()
  ctx.fillStyle = tone(colour)
  ctx.fill()
  ctx.restore()
}

function paintFacet(
  { ctx }: Brush,
  corners: readonly [Point, Point, Point, Point],
  colour: Colour | null,
): void {
  const [a, b, innerB, innerA] = corners
  const [dx, dy] = [b[0] - a[0], b[1] - a[1]]
  const facing = (dy * LIGHT[0] - dx * LIGHT[1]) / Math.hypot(dx, dy)
  const light = facing > 0 ? facing * 0.55 : facing * 0.7
  const middle: Point = [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2]
  // Three triangles of slightly different shade read as a finer cut than one flat facet.
  const parts = [
    [[a, middle, innerA], 0.06],
    [[middle, b, innerB], -0.14],
    [[middle, innerB, innerA], -0.02],
  ] as const
  for (const [triangle, shift] of parts) {
    trace(ctx, triangle)
    ctx.fillStyle = ctx.strokeStyle = tone(colour, light + shift)
    ctx.lineWidth = 0.006
    ctx.fill()
    ctx.stroke()
  }
}

function paintFace({ ctx }: Brush, face: readonly Point[], colour: Colour | null): void {
  const gradient = ctx.createLinearGradient(-0.2, -0.22, 0.2, 0.26)
  gradient.addColorStop(0, tone(colour, -0.18))
  gradient.addColorStop(0.5, tone(colour, 0.04))
  gradient.addColorStop(1, tone(colour, 0.42))
  ctx.save()
  trace(ctx, face)
  ctx.fillStyle = gradient
  ctx.fill()
  ctx.lineWidth = 0.012
  ctx.strokeStyle = tone(colour, 0.75, 0.75)
  ctx.stroke()
  ctx.clip()
  trace(ctx, [
    [-0.4, 0.3],
    [0.3, -0.4],
    [0.17, -0.4],
    [-0.4, 0.17],
  ])
  ctx.fillStyle = 'rgb(255 255 255 / 0.2)'
  ctx.fill()
  ctx.restore()
}

function paintGlint({ ctx, px }: Brush, face: readonly Point[]): void {
  const lit = ([x, y]: Point) => x * LIGHT[0] + y * LIGHT[1]
  ctx.save()
  ctx.translate(...face.reduce((best, corner) => (lit(corner) > lit(best) ? corner : best)))
  trace(ctx, around(8, [0.11, 0.022]))
  ctx.shadowColor = ctx.fillStyle = '#fff'
  ctx.shadowBlur = px * 0.05
  ctx.fill()
  ctx.restore()
}

/** `facetColour` lets the wild take another colour on each facet. */
function paintFaceted(
  brush: Brush,
  cut: Cut,
  colour: Colour | null,
  facetColour: (facet: number) => Colour | null = () => colour,
): void {
  const { outline, heart } = cut
  const inward = ([x, y]: Point): Point => [
    heart[0] + (x - heart[0]) * FACE,
    heart[1] + (y - heart[1]) * FACE,
  ]
  const face = outline.map(inward)
  paintBase(brush, cut, colour)
  for (const [i, a] of outline.entries()) {
    const b = outline[(i + 1) % outline.length] ?? a
    paintFacet(brush, [a, b, inward(b), inward(a)], facetColour(i))
  }
  paintFace(brush, face, colour)
  paintGlint(brush, face)
}

/** A plain gem of the set in use. */
export function paintStone(brush: Brush, cut: Cut, colour: Colour | null): void {
  const paint = brush.gemSet ?? paintFaceted
  brush.ctx.save()
  paint(brush, cut, colour)
  brush.ctx.restore()
}

/** The wild's star, with a colour to each point. */
export function paintStar(brush: Brush): void {
  const { ctx, gemSet } = brush
  if (!gemSet) {
    paintFaceted(brush, STAR, null, (facet) => RAINBOW[((facet + 1) >> 1) % RAINBOW.length] ?? null)
    return
  }
  for (const [i, colour] of RAINBOW.entries()) {
    ctx.save()
    trace(ctx, [[0, 0], ...around(6, [1], i - 0.5).slice(0, 2)])
    ctx.clip()
    gemSet(brush, STAR, colour)
    ctx.restore()
  }
}
