import type { GemSet } from '../art.ts'
import { tone } from '../palette.ts'
import { radial, stroke } from '../strokes.ts'
import { FINE_PX, paintBody, traceCut } from './body.ts'

const SOFT = 0.07

/** Two glowing tubes, one inside the other, on smoked glass. */
export const paint: GemSet = (brush, cut, colour) => {
  const { ctx, px } = brush
  const isSmall = px < FINE_PX
  ctx.save()
  paintBody(brush, cut, colour, SOFT, '#0a0618')
  ctx.fillStyle = radial(ctx, cut.heart, 0.45, [
    tone(colour, 0, isSmall ? 0.9 : 0.4),
    tone(colour, 0, isSmall ? 0.6 : 0.12),
  ])
  ctx.fill()
  ctx.restore()
  for (const [share, width] of [
    [0.91, 0.064],
    [0.42, 0.044],
  ] as const) {
    ctx.save()
    traceCut(ctx, cut, SOFT, share)
    ctx.shadowColor = tone(colour)
    for (const blur of [0.11, 0.05]) {
      ctx.shadowBlur = px * blur
      stroke(ctx, tone(colour, 0.05), width)
    }
    ctx.restore()
    stroke(ctx, tone(colour, 0.35), width * 0.6)
    if (!isSmall) stroke(ctx, tone(colour, 0.88), width * 0.28)
  }
}
