import { type BoardStyle, type Point, around, trace } from '../art.ts'
import { type Context, disc, fill, haze, line, linear, radial, spaced, stroke } from '../strokes.ts'
import { crack } from './crack.ts'

function vein(ctx: Context, through: readonly Point[], width: number): void {
  line(ctx, through)
  stroke(ctx, 'rgb(255 60 10 / 0.28)', width * 3.4)
  stroke(ctx, '#ff5a14', width * 1.4)
  stroke(ctx, '#ffd35c', width * 0.55)
}

/** Slabs of basalt, with the fire showing between them. */
export const style: BoardStyle = {
  ground: '#1a0d0e',
  cell: '#4d2a26',
  trim: '#f0703a',
  moulding: ['#ff7a1e', '#3a1410', '#33282b', '#403437', '#2a2023', '#150e10'],
  paintGround(ctx, { cols, rows }, dice) {
    ctx.rect(0, 0, cols, rows)
    fill(ctx, linear(ctx, [0, 0], [0, rows], ['#2a0a0a', '#480f08', '#8a2408']))
    for (const x of spaced(cols, 2))
      haze(ctx, [x, rows * (0.55 + dice() * 0.5)], 1.5, '#ff6a14', 0.45)
  },
  paintCell(ctx, odd, dice) {
    const chip = (): number => 0.34 + dice() * 0.11
    const side = (): number => 0.474 + dice() * 0.016
    const corners = [0, 1, 2, 3].flatMap((turn) => {
      const [cos, sin] = [Math.cos((turn * Math.PI) / 2), Math.sin((turn * Math.PI) / 2)]
      const pair: Point[] = [
        [chip(), -side()],
        [side(), -chip()],
      ]
      return pair.map(([x, y]): Point => [x * cos - y * sin, x * sin + y * cos])
    })
    trace(ctx, corners)
    fill(
      ctx,
      linear(ctx, [-0.3, -0.5], [0.3, 0.5], odd ? ['#2b2124', '#1e1517'] : ['#1d1618', '#140d0f']),
    )
    stroke(ctx, 'rgb(10 2 2 / 0.5)', 0.014)
    for (let pit = 0; pit < 7; pit++) {
      disc(ctx, dice() * 0.8 - 0.4, dice() * 0.8 - 0.4, 0.008 + dice() * 0.016)
      fill(ctx, 'rgb(0 0 0 / 0.35)')
    }
  },
  paintRail(ctx, length, dice) {
    const main = spaced(length + 2, 0.7).map((x): Point => [x - 1, 0.35 + dice() * 0.4])
    for (const from of main)
      if (dice() < 0.4) vein(ctx, crack(from, dice() < 0.5 ? 1.3 : -1.8, 0.6, 0.25, dice), 0.04)
    vein(ctx, main, 0.07)
  },
  paintCorner(ctx) {
    trace(ctx, around(7, [0.76, 0.66]))
    fill(ctx, '#241a1d')
    trace(ctx, around(6, [0.48, 0.4], 0.3))
    fill(ctx, radial(ctx, [0, 0], 0.5, ['#fff3b0', '#ffab2e', '#e8380c']))
    haze(ctx, [0, 0], 0.9, '#ff6a14', 0.4)
  },
}
