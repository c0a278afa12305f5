import { type GemSet, around, diceFrom, trace } from '../art.ts'
import { tone } from '../palette.ts'
import { disc, fill, haze, linear, placed, radial, stroke } from '../strokes.ts'
import { FINE_PX, paintBody, traceCut } from './body.ts'

const SOFT = 0.02
const PETALS = 6
const LEAD = '#1c1826'

/** A rose window in each, with the sun behind it. */
export const paint: GemSet = (brush, cut, colour) => {
  const { ctx, px, numbers } = brush
  // Dark leads would hide a number, or the colour of a small gem.
  const isFaint = numbers || px < 1.6 * FINE_PX
  const dice = diceFrom(colour ?? 0)
  const lead = (): void => {
    stroke(ctx, tone(colour, isFaint ? -0.5 : -1), 0.024)
    if (!isFaint) stroke(ctx, `${LEAD}aa`, 0.013)
  }
  paintBody(brush, cut, colour, SOFT)
  ctx.save()
  ctx.translate(...cut.heart)
  for (let pane = 0; pane < 2 * PETALS; pane++) {
    const light = (pane % 2 ? -0.32 : 0) + dice() * 0.14
    trace(ctx, [[0, 0], ...around(2 * PETALS, [0.7], pane).slice(0, 2)])
    fill(ctx, radial(ctx, [0, 0], 0.5, [tone(colour, light + 0.3), tone(colour, light - 0.1)]))
    if (pane % 2) lead()
  }
  for (let petal = 0; petal < PETALS; petal++) {
    placed(ctx, [0, 0], (petal * 2 * Math.PI) / PETALS, 1, () => {
      const light = petal % 2 ? 0.12 : 0.34
      ctx.beginPath()
      ctx.moveTo(0, 0)
      ctx.bezierCurveTo(0.12, -0.13, 0.1, -0.22, 0, -0.29)
      ctx.bezierCurveTo(-0.1, -0.22, -0.12, -0.13, 0, 0)
      fill(ctx, linear(ctx, [0, 0], [0, -0.29], [tone(colour, light + 0.45), tone(colour, light)]))
      lead()
    })
  }
  disc(ctx, 0, 0, 0.062)
  fill(ctx, radial(ctx, [-0.02, -0.02], 0.09, [tone(colour, 0.7), tone(colour)]))
  lead()
  haze(ctx, [-0.14, -0.16], 0.28, '#ffffff', 0.25)
  ctx.restore()
  traceCut(ctx, cut, SOFT)
  stroke(ctx, isFaint ? tone(colour) : LEAD, 0.055)
  stroke(ctx, linear(ctx, [-0.3, -0.4], [0.3, 0.4], [tone(colour, 0.75), tone(colour, -0.1)]), 0.03)
}
