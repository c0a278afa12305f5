import { type BoardStyle, type Point, around } from '../art.ts'
import {
  type Context,
  disc,
  fill,
  haze,
  leaf,
  line,
  placed,
  spaced,
  square,
  stroke,
} from '../strokes.ts'

/** One unit long, curling away from the origin. */
function fern(ctx: Context): void {
  for (let size = 0.27; size > 0.02; size *= 0.87) {
    for (const side of [-1, 1])
      placed(ctx, [0, 0], side * 1.1, size, () => leaf(ctx, '#15402a', '#0e2c1e'))
    ctx.translate(size * 0.5, 0)
    ctx.rotate(0.045)
  }
}

function flower(ctx: Context, petal: string): void {
  for (const [x, y] of around(5, [0.55])) {
    disc(ctx, x, y, 0.42)
    fill(ctx, petal)
    stroke(ctx, 'rgb(60 20 50 / 0.35)', 0.05)
  }
  disc(ctx, 0, 0, 0.3)
  fill(ctx, '#ffc933')
}

/** Ferns in a dark glade, in a frame of bark and ivy. It is far darker than a level's moss. */
export const style: BoardStyle = {
  ground: '#081a14',
  cell: '#24503c',
  trim: '#6fbf73',
  moulding: ['#07110a', '#4b3420', '#5d4228', '#3f2b19', '#22160c'],
  paintGround(ctx, { cols, rows }, dice) {
    haze(ctx, [cols * 0.3, 0], Math.max(cols, rows) * 0.8, '#2c6a3c', 0.3)
    const reach = Math.min(cols, rows) * 0.5
    for (const [x, y] of around(11, [1], 0.3)) {
      const out = 0.53 / Math.max(Math.abs(x), Math.abs(y))
      const root: Point = [cols * (0.5 + x * out), rows * (0.5 + y * out)]
      placed(ctx, root, Math.atan2(-y, -x) - dice() * 0.8, reach * (0.6 + dice() * 0.4), () =>
        fern(ctx),
      )
    }
  },
  paintCell(ctx, odd, dice) {
    square(ctx, 0.48, 0.2)
    fill(ctx, odd ? 'rgb(150 230 160 / 0.05)' : 'rgb(0 8 4 / 0.22)')
    if (dice() < 0.14) haze(ctx, [-0.45, -0.45], 0.07, '#e4ff8a', 0.7)
  },
  paintRail(ctx, length, dice) {
    line(
      ctx,
      spaced(length, 0.3).map((x): Point => [x, 0.5 + Math.sin(x * 1.6) * 0.22]),
    )
    stroke(ctx, '#7ba83e', 0.1)
    for (const [i, x] of spaced(length, 0.62).entries()) {
      const [light, dark] = dice() < 0.5 ? ['#9bdc5c', '#3a8a34'] : ['#5cb85a', '#1f6532']
      const turn = (i % 2 ? 0.45 : -0.45) + dice() * 0.3 - 0.15
      placed(ctx, [x - 0.4, 0.5], turn, 0.75 + dice() * 0.3, () => leaf(ctx, light, dark))
    }
    for (const x of spaced(length, 7))
      placed(ctx, [x + dice() * 2 - 1, 0.5], dice(), 0.38, () => flower(ctx, '#fff4f8'))
  },
  paintCorner: (ctx) => placed(ctx, [0, 0], 0.3, 0.62, () => flower(ctx, '#ffb3d4')),
}
