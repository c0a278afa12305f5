import type { Colour } from 'gemfall-core/internal/board'
import { type GemSet, type Point, around, trace } from '../art.ts'
import { tone } from '../palette.ts'
import {
  type Context,
  disc,
  fill,
  haze,
  leaf,
  line,
  oval,
  placed,
  points,
  radial,
  scatter,
  stroke,
} from '../strokes.ts'
import { ownerOf, paintBody, paintRoundness } from './body.ts'

const SOFT = 0.085

interface Fruit {
  readonly skin: (ctx: Context, colour: Colour | null) => void
  /** Where its stalk stands, and the way that each leaf points. */
  readonly sprig?: readonly [at: Point, ...turns: number[]]
  /** It is cut open, and so has no shine. */
  readonly flat?: true
}

function freckles(ctx: Context, [x, y]: Point, colour: string): void {
  for (const [dx, dy] of scatter(30, 0.34)) {
    disc(ctx, x + dx, y + dy, 0.008)
    fill(ctx, colour)
  }
}

/** Lines that part at the top and swell outwards. */
function streaks(ctx: Context, top: number, colour: string): void {
  for (const x of [-0.42, -0.26, -0.09, 0.09, 0.26, 0.42]) {
    ctx.beginPath()
    ctx.moveTo(0, top)
    ctx.bezierCurveTo(x * 0.3 - x * top, top + 0.15, x * 1.15, 0.2, x * 0.7, 0.42)
    stroke(ctx, colour, 0.02)
  }
}

const apple: Fruit = {
  sprig: [[0, -0.21], -0.5],
  skin(ctx, colour) {
    haze(ctx, [0.14, 0.02], 0.3, '#ffa04a', 0.5)
    freckles(ctx, [0, 0.05], tone(colour, 0.6, 0.7))
    haze(ctx, [0, -0.22], 0.14, '#68042c', 0.8)
    ctx.beginPath()
    ctx.arc(0, -0.33, 0.14, 0.9, Math.PI - 0.9)
    stroke(ctx, tone(colour, -0.9), 0.024)
  },
}

const BERRIES = points(
  0,
  0.28,
  -0.1,
  0.12,
  0.1,
  0.12,
  -0.27,
  -0.1,
  0.27,
  -0.1,
  -0.18,
  -0.22,
  0.18,
  -0.22,
  0,
  -0.24,
  -0.17,
  -0.02,
  0.17,
  -0.02,
  0,
  -0.04,
)

const blueberries: Fruit = {
  flat: true,
  sprig: [[0, -0.29], -0.35, Math.PI + 0.35],
  skin(ctx, colour) {
    disc(ctx, 0, 0, 0.6)
    fill(ctx, tone(colour, -0.6))
    for (const [x, y] of BERRIES) {
      disc(ctx, x, y, 0.118)
      const shades = [tone(colour, 0.5), tone(colour), tone(colour, -0.6)]
      fill(ctx, radial(ctx, [x - 0.04, y - 0.045], 0.18, shades))
      stroke(ctx, tone(colour, -1, 0.7), 0.012)
      placed(ctx, [x + 0.02, y + 0.025], x * 9, 1, () => trace(ctx, around(10, [0.036, 0.017])))
      fill(ctx, tone(colour, -0.95))
    }
  },
}

const lime: Fruit = {
  flat: true,
  skin(ctx, colour) {
    trace(ctx, around(6, [0.355]))
    fill(ctx, tone(colour, 0.8))
    stroke(ctx, tone(colour, 0.8), 0.02)
    for (let part = 0; part < 6; part++) {
      placed(ctx, [0, 0], ((part + 0.5) * Math.PI) / 3, 1, () => {
        const flesh = radial(ctx, [0, 0], 0.32, [tone(colour, 0.4), tone(colour, -0.05)])
        trace(ctx, points(0, -0.075, 0.105, -0.255, -0.105, -0.255))
        fill(ctx, flesh)
        stroke(ctx, flesh, 0.05)
        for (const x of [-0.05, 0, 0.05]) {
          oval(ctx, [x, -0.2 + (x ? 0 : 0.04)], 0.008, 0.04, x * 6)
          fill(ctx, tone(colour, 0.65))
        }
      })
    }
  },
}

const pineapple: Fruit = {
  sprig: [[0, -0.27], -0.55, Math.PI + 0.55, -1.1, Math.PI + 1.1, -Math.PI / 2],
  skin(ctx, colour) {
    for (let across = -2; across < 2; across++) {
      for (let down = -2; down < 2; down++) {
        placed(ctx, [(across - down) * 0.0975, (across + down + 1) * 0.11], 0, 1, () => {
          trace(ctx, points(0, -0.11, 0.0975, 0, 0, 0.11, -0.0975, 0))
          fill(ctx, radial(ctx, [0, -0.03], 0.13, [tone(colour, 0.45), tone(colour, -0.15)]))
          stroke(ctx, tone(colour, -0.7), 0.014)
          line(ctx, points(-0.018, 0.02, 0, -0.005, 0.018, 0.02))
          stroke(ctx, tone(colour, -0.9), 0.012)
        })
      }
    }
  },
}

const fig: Fruit = {
  sprig: [[0, -0.28], -0.15],
  skin(ctx, colour) {
    streaks(ctx, -0.36, tone(colour, -0.6, 0.55))
    freckles(ctx, [0, 0.14], tone(colour, 0.7, 0.7))
  },
}

const pear: Fruit = {
  sprig: [[0, -0.33], Math.PI + 0.1],
  skin(ctx, colour) {
    haze(ctx, [0.12, 0.2], 0.26, '#f0442a', 0.45)
    freckles(ctx, [0, 0.12], tone(colour, -0.8, 0.6))
  },
}

const coconut: Fruit = {
  flat: true,
  skin(ctx, colour) {
    disc(ctx, 0, 0, 0.375)
    stroke(ctx, '#7a4a2a', 0.085)
    for (const [x, y] of around(36, [0.34, 0.35])) {
      line(ctx, points(x, y, x * 1.15 - y * 0.06, y * 1.15 + x * 0.06))
      stroke(ctx, '#b98555', 0.012)
    }
    disc(ctx, 0, 0, 0.33)
    fill(ctx, '#fff')
    disc(ctx, 0, 0, 0.225)
    fill(ctx, radial(ctx, [0.06, 0.08], 0.34, ['#fff', tone(colour), tone(colour, -0.5)]))
  },
}

const FRUITS: Readonly<Record<Colour, Fruit>> = {
  1: apple,
  2: blueberries,
  3: lime,
  4: pineapple,
  5: fig,
  6: pear,
  7: coconut,
}

function paintSprig(ctx: Context, [[x, y], ...turns]: NonNullable<Fruit['sprig']>): void {
  line(ctx, points(x, y, x + 0.01, y - 0.06, x - 0.015, y - 0.11))
  stroke(ctx, '#7a4a22', 0.04)
  for (const turn of turns)
    placed(ctx, [x, y - 0.03], turn, turns.length > 1 ? 0.19 : 0.23, () =>
      leaf(ctx, '#a6e85a', '#2c7d26'),
    )
}

/** Each colour is the fruit that fits its shape. */
export const paint: GemSet = (brush, cut, colour) => {
  const { ctx } = brush
  const owner = ownerOf(cut)
  const fruit = owner && FRUITS[owner]
  const [x, y] = cut.heart
  ctx.save()
  paintBody(brush, cut, colour, SOFT)
  paintRoundness(brush, cut, colour, SOFT)
  fruit?.skin(ctx, colour)
  if (!fruit?.flat) {
    haze(ctx, [x - 0.11, y - 0.08], 0.2, '#ffffff', 0.45)
    oval(ctx, [x - 0.14, y - 0.07], 0.026, 0.065, 0.5)
    fill(ctx, 'rgb(255 255 255 / 0.75)')
  }
  ctx.restore()
  if (fruit?.sprig) paintSprig(ctx, fruit.sprig)
}
