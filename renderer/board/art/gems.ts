import type { Colour, Special, Tile } from 'gemfall-core/internal/board'
import { type Art, type Brush, type Point, artBy, figures, glow, trace } from './art.ts'
import { CUTS, STAR } from './cuts.ts'
import { MOSS_ART, RELIC_ART, rockArt } from './obstacles.ts'
import { tone } from './palette.ts'
import { paintStar, paintStone } from './stone.ts'

export type Gem = Pick<Tile, 'colour' | 'special' | 'obstacle' | 'hard'>

const ARROW: readonly Point[] = [
  [-0.026, -0.026],
  [-0.026, -0.34],
  [-0.095, -0.33],
  [0, -0.475],
  [0.095, -0.33],
  [0.026, -0.34],
]

function paintNumber(brush: Brush, colour: Colour, [x, y]: Point, size: number): void {
  if (!brush.numbers) return
  brush.ctx.translate(x, y)
  figures(brush, String(colour), size)
}

function paintLine(brush: Brush, colour: Colour): void {
  const { ctx, px } = brush
  glow(ctx, 0.5, [tone(colour, 0.6), tone(colour, 0.5, 0.7), tone(colour, 0.3, 0)])
  paintStone(brush, CUTS[colour], colour)
  const quarter = (points: readonly Point[]) => points.map(([x, y]): Point => [-y, x])
  const [right, down] = [quarter(ARROW), quarter(quarter(ARROW))]
  ctx.save()
  trace(ctx, [...ARROW, ...right, ...down, ...quarter(down)])
  ctx.lineWidth = 0.04
  ctx.strokeStyle = tone(colour, -1)
  ctx.stroke()
  ctx.shadowColor = ctx.fillStyle = '#fff'
  ctx.shadowBlur = px * 0.05
  ctx.fill()
  ctx.restore()
}

function paintBomb(brush: Brush, colour: Colour): void {
  const { ctx, px } = brush
  const cut = CUTS[colour]
  ctx.save()
  ctx.beginPath()
  ctx.arc(0, 0, 0.44, 0, 2 * Math.PI)
  ctx.shadowColor = '#ff9d2e'
  ctx.shadowBlur = px * 0.08
  ctx.fillStyle = '#170a1c'
  ctx.fill()
  ctx.lineWidth = 0.04
  ctx.strokeStyle = '#ffb347'
  ctx.stroke()
  ctx.restore()
  ctx.save()
  ctx.scale(0.8, 0.8)
  ctx.translate(-cut.heart[0], -cut.heart[1] * 0.7)
  paintStone(brush, cut, colour)
  ctx.restore()
  glow(ctx, 0.19, ['#fff', '#fff3b0', 'rgb(255 170 50 / 0.75)', 'rgb(255 120 30 / 0)'])
}

const plain = artBy((colour: Colour) => ({
  width: 1,
  height: 1,
  paint(brush) {
    paintStone(brush, CUTS[colour], colour)
    paintNumber(brush, colour, CUTS[colour].heart, 0.48)
  },
}))

function special(paint: (brush: Brush, colour: Colour) => void): (colour: Colour) => Art {
  return artBy((colour: Colour) => ({
    width: 1,
    height: 1,
    paint(brush) {
      paint(brush, colour)
      paintNumber(brush, colour, [0.3, 0.28], 0.38)
    },
  }))
}

const BY_SPECIAL = { line: special(paintLine), bomb: special(paintBomb) }

const WILD: Art = {
  width: 1,
  height: 1,
  paint(brush) {
    glow(brush.ctx, 0.5, ['#fff', 'rgb(255 255 255 / 0.7)', 'rgb(255 255 255 / 0)'])
    paintStar(brush)
    glow(brush.ctx, 0.2, ['#fff', 'rgb(255 255 255 / 0)'])
  },
}

export function gemArt({ colour, special: kind, obstacle, hard }: Gem): Art {
  if (obstacle === 'rock') return rockArt(hard === true)
  if (obstacle) return obstacle === 'relic' ? RELIC_ART : MOSS_ART
  if (colour === null || kind === 'wild') return WILD
  return kind ? BY_SPECIAL[kind](colour) : plain(colour)
}

/** A special where its colour does not matter. */
export function specialArt(kind: Special): Art {
  return gemArt({ colour: kind === 'line' ? 2 : 1, special: kind })
}

/** The gem's outline filled with light: laid over it, it makes a flash. */
export const flashArt = artBy((colour: Colour | null) => ({
  width: 1,
  height: 1,
  paint({ ctx }) {
    trace(ctx, (colour ? CUTS[colour] : STAR).outline)
    ctx.fillStyle = tone(colour, 0.85)
    ctx.fill()
  },
}))
