import type { BoardStyle, Dice, Point } from '../art.ts'
import { type Context, disc, fill, line, points, radial, square, stroke } from '../strokes.ts'

/** Lines that wander to the right, across a strip one unit high. */
function grain(ctx: Context, from: Point, length: number, dice: Dice, strength: number): void {
  const [swell, phase] = [0.02 + dice() * 0.06, dice() * 6]
  const wave = 3 / Math.min(length, 5)
  for (let y = 0; y < 1; y += 0.04 + dice() * 0.11) {
    const steps = Math.ceil(length * wave * 4)
    line(
      ctx,
      Array.from({ length: steps + 1 }, (_, i): Point => {
        const x = (i / steps) * length
        return [from[0] + x, from[1] + y + Math.sin(x * wave + phase + y * 2.5) * swell]
      }),
    )
    const shade =
      dice() < 0.6 ? `rgb(10 3 0 / ${strength * 2.4})` : `rgb(255 190 120 / ${strength})`
    stroke(ctx, shade, (0.008 + dice() * 0.022) * (length > 1 ? 2.5 : 1))
  }
}

/** An inlaid games table, with brass at its corners. */
export const style: BoardStyle = {
  ground: '#20120b',
  cell: '#5a3822',
  trim: '#c98f52',
  moulding: [
    '#1a0d06',
    '#d9ab62',
    '#5c3318',
    '#8a5429',
    '#9a6234',
    '#84502a',
    '#6b3d1d',
    '#3a1e0d',
  ],
  paintCell(ctx, odd, dice) {
    square(ctx, 0.5, 0)
    fill(ctx, odd ? '#382113' : '#24140c')
    stroke(ctx, '#120904', 0.02)
    ctx.clip()
    if (odd) ctx.rotate(Math.PI / 2)
    grain(ctx, [-0.5, -0.5], 1, dice, 0.065)
  },
  paintRail: (ctx, length, dice) => grain(ctx, [-1, 0.25], length + 2, dice, 0.13),
  paintCorner(ctx) {
    square(ctx, 0.75, 0.3)
    fill(ctx, radial(ctx, [-0.4, -0.4], 1.6, ['#ffe9a8', '#d09c45', '#7d5218']))
    stroke(ctx, '#2c1708', 0.08)
    disc(ctx, 0, 0, 0.24)
    fill(ctx, '#f6d98e')
    stroke(ctx, '#6b4412', 0.07)
    line(ctx, points(-0.14, 0.14, 0.14, -0.14))
    stroke(ctx, '#6b4412', 0.07)
  },
}
