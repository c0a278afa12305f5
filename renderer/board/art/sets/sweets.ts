import type { GemSet } from '../art.ts'
import { tone } from '../palette.ts'
import { disc, fill, haze, placed, radial } from '../strokes.ts'
import { paintBody, paintGloss, paintRoundness } from './body.ts'

const SOFT = 0.09
const ARMS = 5

/** Boiled sweets, with a swirl of cream. Straight stripes would suggest a special. */
export const paint: GemSet = (brush, cut, colour) => {
  const { ctx } = brush
  const [x, y] = cut.heart
  paintBody(
    brush,
    cut,
    colour,
    SOFT,
    radial(ctx, cut.heart, 0.5, [tone(colour, 0.1), tone(colour, -0.1)]),
  )
  for (let arm = 0; arm < ARMS; arm++) {
    placed(ctx, cut.heart, (arm * 2 * Math.PI) / ARMS, 1, () => {
      ctx.beginPath()
      ctx.moveTo(0, 0)
      ctx.bezierCurveTo(0.1, -0.17, 0.42, -0.16, 0.56, 0.2)
      ctx.lineTo(0.5, 0.34)
      ctx.bezierCurveTo(0.38, -0.04, 0.14, -0.1, 0, 0)
      fill(ctx, (colour ?? 7) === 7 ? '#b5c4ee' : tone(colour, 0.7))
    })
  }
  paintRoundness(brush, cut, colour, SOFT)
  haze(ctx, [x - 0.1, y - 0.13], 0.22, '#ffffff', 0.35)
  paintGloss(brush, cut, SOFT, 0.95)
  disc(ctx, x + 0.13, y + 0.14, 0.022)
  fill(ctx, 'rgb(255 255 255 / 0.75)')
}
