import { type BoardStyle, type Point, around, trace } from '../art.ts'
import { disc, fill, line, linear, oval, points, spaced, square, stroke } from '../strokes.ts'

/** Sunlight in deep water, with a rope round it. */
export const style: BoardStyle = {
  ground: '#05202e',
  cell: '#17566a',
  trim: '#4fc9d1',
  moulding: ['#03141c', '#6b5330', '#4c3a20', '#1f7f8c', '#0b4452'],
  paintGround(ctx, { cols, rows }, dice) {
    ctx.rect(0, 0, cols, rows)
    fill(ctx, linear(ctx, [0, 0], [0, rows], ['#093b4a', '#052535', '#041626']))
    for (let x = -1; x < cols; x += 1 + dice() * 1.4) {
      const wide = 0.2 + dice() * 0.6
      trace(ctx, points(x, 0, x + wide, 0, x + wide * 2.5 + rows * 0.3, rows, x + rows * 0.3, rows))
      fill(ctx, linear(ctx, [0, 0], [0, rows * 0.9], ['#8ff5f016', '#8ff5f000']))
    }
    for (let x = 0.1; x < cols; x += 0.25 + dice() * 0.7) {
      const [high, phase] = [rows * (0.1 + dice() * 0.2), dice() * 6]
      const side = (way: number): Point[] =>
        spaced(1, 0.07).map((up) => [
          x + Math.sin(up * 6 + phase) * 0.1 + way * 0.08 * (1 - up),
          rows + 0.1 - up * high,
        ])
      trace(ctx, [...side(-1), ...side(1).toReversed()])
      fill(ctx, '#0b4444aa')
    }
  },
  paintCell(ctx, odd, dice) {
    square(ctx, 0.48, 0.24)
    fill(ctx, odd ? 'rgb(120 235 240 / 0.05)' : 'rgb(0 10 24 / 0.14)')
    if (dice() > 0.3) return
    disc(ctx, -0.45, -0.44, 0.025 + dice() * 0.035)
    stroke(ctx, 'rgb(170 245 250 / 0.35)', 0.012)
  },
  paintRail(ctx, length) {
    for (const x of spaced(length + 2, 0.46)) {
      oval(ctx, [x - 1, 0.44], 0.46, 0.19, -0.85)
      fill(ctx, linear(ctx, [0, 0.05], [0, 0.85], ['#a88450', '#f6e2b0', '#dcbd80', '#8f6c3c']))
      stroke(ctx, '#4c3418', 0.05)
      line(ctx, points(x - 1.17, 0.62, x - 0.83, 0.25))
      stroke(ctx, '#8f6c3c88', 0.03)
    }
  },
  paintCorner(ctx) {
    disc(ctx, 0, 0, 0.72)
    fill(ctx, '#0f5f6e')
    trace(ctx, around(10, [0.56, 0.22], 0.4))
    stroke(ctx, '#ff8466', 0.16)
    fill(ctx, '#ff9a78')
    for (const [x, y] of [...around(5, [0.36], 0.2), ...around(5, [0.16], 0.2)]) {
      disc(ctx, x, y, 0.045)
      fill(ctx, '#ffe9d6')
    }
  },
}
