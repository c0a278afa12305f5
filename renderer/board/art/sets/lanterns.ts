import type { GemSet } from '../art.ts'
import { tone } from '../palette.ts'
import { type Context, fill, haze, line, linear, points, radial, stroke } from '../strokes.ts'
import { FINE_PX, fallIn, ownerOf, paintBody, reachOf, traceCut } from './body.ts'

const SOFT = 0.07
const BRASS = ['#7a4a12', '#ffe29a', '#d99a2e', '#5e360c']

function paintCap(ctx: Context, y: number, half: number): void {
  ctx.beginPath()
  ctx.roundRect(-half, y - 0.034, 2 * half, 0.068, 0.02)
  fill(ctx, linear(ctx, [-half, 0], [half, 0], BRASS))
  stroke(ctx, '#2a1404', 0.014)
}

/** Paper lanterns, lit from within. */
export const paint: GemSet = (brush, cut, colour) => {
  const { ctx, px } = brush
  const { top, bottom } = reachOf(cut)
  const [x, y] = cut.heart
  ctx.save()
  traceCut(ctx, cut, SOFT)
  ctx.shadowColor = tone(colour, 0.1, 0.9)
  ctx.shadowBlur = px * 0.09
  fill(ctx, tone(colour))
  ctx.shadowColor = 'transparent'
  const paper = [tone(colour, 0.7), tone(colour, 0.2), tone(colour, -0.15), tone(colour, -0.7)]
  paintBody(brush, cut, colour, SOFT, radial(ctx, [x, y + 0.03], 0.5, paper))
  haze(ctx, [x, y + 0.04], 0.26, '#fff0b8', 0.55)
  for (let rib = top + 0.09; rib < bottom; rib += px < FINE_PX ? 0.17 : 0.078) {
    for (const [drop, shade] of [
      [0, tone(colour, -0.9, 0.42)],
      [0.014, tone(colour, 0.7, 0.3)],
    ] as const) {
      ctx.beginPath()
      ctx.moveTo(-0.5, rib * 0.72 + drop)
      ctx.quadraticCurveTo(0, rib * 1.28 + drop, 0.5, rib * 0.72 + drop)
      stroke(ctx, shade, 0.013)
    }
  }
  for (const share of [0.36, 0.72]) {
    ctx.save()
    ctx.scale(share, 1)
    traceCut(ctx, cut, 0.2)
    ctx.restore()
    stroke(ctx, tone(colour, -0.8, 0.3), 0.012)
  }
  fallIn(brush, cut, SOFT, tone(colour, -0.8, 0.7), [0, 0], 0.1)
  ctx.restore()
  if (!ownerOf(cut)) return
  const widthAt = (edge: number): number =>
    0.075 +
    0.28 *
      Math.min(
        0.24,
        Math.max(...cut.outline.map(([cx, cy]) => (Math.abs(cy - edge) < 0.02 ? cx : 0))),
      )
  ctx.beginPath()
  ctx.arc(0, top + 0.01, 0.045, Math.PI, 0)
  stroke(ctx, '#e8b455', 0.018)
  paintCap(ctx, top + 0.035, widthAt(top))
  for (const spread of [-0.03, 0, 0.03]) {
    line(ctx, points(spread * 0.4, bottom - 0.02, spread, Math.min(0.48, bottom + 0.09)))
    stroke(ctx, '#ffcf6a', 0.018)
  }
  paintCap(ctx, bottom - 0.035, widthAt(bottom))
}
