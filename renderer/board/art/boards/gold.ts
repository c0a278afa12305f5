import { type BoardStyle, around, trace } from '../art.ts'
import { disc, fill, haze, leaf, oval, placed, radial, spaced, square, stroke } from '../strokes.ts'

const GILT = ['#fffbe0', '#ffd558', '#a86a0c']

/** Buttoned velvet in a gilded frame, set with jewels. */
export const style: BoardStyle = {
  ground: '#1f0716',
  cell: '#5c1c3c',
  trim: '#f0c24a',
  moulding: [
    '#5e3604',
    '#fff2b8',
    '#c88d1c',
    '#a86c0e',
    '#b87c14',
    '#c88d1c',
    '#ffe68e',
    '#8a560a',
  ],
  paintCell(ctx, odd) {
    square(ctx, 0.5, 0)
    fill(
      ctx,
      radial(
        ctx,
        [-0.08, -0.1],
        0.75,
        odd ? ['#420f2b', '#320b21', '#190511'] : ['#300a20', '#240818', '#14040e'],
      ),
    )
    stroke(ctx, 'rgb(240 194 74 / 0.2)', 0.012)
    // Each of the four cells that meet there paints the same stud, so that none is cut off.
    for (const at of around(4, [Math.SQRT1_2], 0.5)) {
      placed(ctx, at, 0, 1, () => trace(ctx, around(8, [0.075, 0.026])))
      fill(ctx, '#b98a2c')
    }
  },
  paintRail(ctx, length) {
    const marks = spaced(length, 2.7)
    for (const [i, x] of marks.entries()) {
      for (const way of [0, Math.PI]) {
        for (const [out, turn, size] of [
          [0.25, 0.35, 0.6],
          [0.25, -0.35, 0.6],
          [0.55, 0, 0.7],
        ] as const)
          placed(ctx, [x + Math.cos(way) * out, 0.5], way + turn, size, () =>
            leaf(ctx, '#fff3bd', '#d49a22'),
          )
      }
      oval(ctx, [x, 0.5], 0.3, 0.23)
      const jewel = i % 2 ? ['#bfe0ff', '#2f6fe8', '#12287a'] : ['#ffc4cc', '#e02448', '#68042c']
      fill(ctx, radial(ctx, [x - 0.08, 0.44], 0.36, jewel))
      stroke(ctx, '#ffeaa0', 0.07)
    }
  },
  paintCorner(ctx) {
    haze(ctx, [0, 0], 1.1, '#3a2000', 0.8)
    for (const [x, y] of around(8, [0.48])) {
      disc(ctx, x, y, 0.2)
      fill(ctx, radial(ctx, [x - 0.06, y - 0.06], 0.28, GILT))
    }
    disc(ctx, 0, 0, 0.36)
    fill(ctx, radial(ctx, [-0.12, -0.12], 0.55, ['#fff', '#f1e8f5', '#9a8cb0']))
    stroke(ctx, '#7a4a06', 0.05)
  },
}
