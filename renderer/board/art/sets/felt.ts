import { type GemSet, around, diceFrom } from '../art.ts'
import { tone } from '../palette.ts'
import { disc, fill, haze, line, points, radial, stroke } from '../strokes.ts'
import { FINE_PX, fallIn, paintBody, traceCut } from './body.ts'

const SOFT = 0.1
const CHECK = 0.15

/** Little cushions of gingham, each stitched round and buttoned. */
export const paint: GemSet = (brush, cut, colour) => {
  const { ctx, px } = brush
  const dice = diceFrom(colour ?? 0)
  const isPale = colour === 4 || (colour ?? 7) === 7
  const thread = isPale ? tone(colour, -0.9) : '#fff8ea'
  paintBody(brush, cut, colour, SOFT, tone(colour, isPale ? 0.2 : 0.1))
  ctx.fillStyle = tone(colour, -0.6, 0.2)
  for (let at = -3.25 * CHECK; at < 0.5; at += CHECK) {
    ctx.fillRect(at, -0.5, CHECK / 2, 1)
    ctx.fillRect(-0.5, at, 1, CHECK / 2)
  }
  for (let fibre = 0; fibre < (px < FINE_PX ? 0 : 160); fibre++) {
    const [x, y] = [dice() - 0.5, dice() - 0.5]
    line(ctx, points(x, y, x + (dice() - 0.5) * 0.07, y + (dice() - 0.5) * 0.07))
    stroke(ctx, tone(colour, fibre % 2 ? 0.7 : -0.7, 0.22), 0.005)
  }
  fallIn(brush, cut, SOFT, tone(colour, -0.9, 0.7), [-0.02, -0.04], 0.12)
  traceCut(ctx, cut, SOFT, 0.8)
  stroke(ctx, tone(colour, -0.8, 0.3), 0.036)
  ctx.setLineDash([0.05, 0.052])
  stroke(ctx, thread, 0.021)
  ctx.setLineDash([])

  ctx.translate(...cut.heart)
  haze(ctx, [0.01, 0.025], 0.19, '#14061e', 0.5)
  disc(ctx, 0, 0, 0.115)
  fill(ctx, radial(ctx, [-0.05, -0.06], 0.2, [tone(colour, 0.75), tone(colour, 0.2)]))
  stroke(ctx, tone(colour, -0.7), 0.01)
  disc(ctx, 0, 0, 0.082)
  stroke(ctx, tone(colour, -0.3, 0.6), 0.012)
  for (const [x, y] of around(4, [0.042], 0.5)) {
    disc(ctx, x, y, 0.017)
    fill(ctx, tone(colour, -1))
    line(ctx, points(0, 0, x, y))
    stroke(ctx, thread, 0.013)
  }
}
