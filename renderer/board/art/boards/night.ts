import { type BoardStyle, type Point, around, trace } from '../art.ts'
import { disc, fill, haze, line, placed, spaced, square, stroke } from '../strokes.ts'

const SILVER = '#e9edff'

/** The Milky Way, in a frame of blue enamel with the constellations on it. */
export const style: BoardStyle = {
  ground: '#070a22',
  cell: '#2c3474',
  trim: '#a9b4ff',
  moulding: [
    '#c9d0f5',
    '#161c5c',
    '#222b86',
    '#28329a',
    '#222b86',
    '#161c5c',
    '#aab3e6',
    '#4a5190',
  ],
  paintGround(ctx, { cols, rows }, dice) {
    const onBand = (wide: number): Point => {
      const along = dice()
      return [cols * along, rows * (0.95 - along * 0.9 + (dice() + dice() - 1) * wide)]
    }
    for (const colour of ['#6a2cb0', '#1d5fb8', '#a82c86', '#1c86a0'])
      for (let cloud = 0; cloud < 4; cloud++)
        haze(ctx, onBand(0.2), rows * (0.15 + dice() * 0.25), colour, 0.15)
    for (let star = 0; star < cols * rows * 9; star++) {
      disc(ctx, ...(star % 2 ? onBand(0.3) : onBand(1.3)), 0.005 + dice() ** 4 * 0.016)
      fill(ctx, `rgb(225 232 255 / ${0.25 + dice() * 0.5})`)
    }
  },
  paintCell(ctx, odd, dice) {
    square(ctx, 0.5, 0.15)
    if (odd) fill(ctx, 'rgb(170 185 255 / 0.04)')
    if (dice() > 0.16) return
    ctx.translate(-0.5, -0.5)
    haze(ctx, [0, 0], 0.14, '#a9b4ff', 0.35)
    trace(ctx, around(8, [0.085, 0.014]))
    fill(ctx, '#dfe5ffcc')
  },
  paintRail(ctx, length, dice) {
    const stars = spaced(length, 1.1).map((x): Point => [
      x + dice() * 0.5 - 0.25,
      0.3 + dice() * 0.3,
    ])
    for (const [i, at] of stars.entries()) {
      line(ctx, stars.slice(i, i + 2))
      if (i % 5 < 4) stroke(ctx, '#a9b4ff88', 0.03)
      placed(ctx, at, 0, 0.14 + dice() ** 2 * 0.2, () => trace(ctx, around(8, [1, 0.3])))
      fill(ctx, i % 3 ? SILVER : '#ffe9a3')
    }
  },
  paintCorner(ctx) {
    disc(ctx, 0, 0, 0.6)
    fill(ctx, '#161c5c')
    stroke(ctx, SILVER, 0.08)
    disc(ctx, 0, 0, 0.4)
    fill(ctx, '#ffeeb8')
    disc(ctx, 0.17, -0.1, 0.33)
    fill(ctx, '#161c5c')
  },
}
