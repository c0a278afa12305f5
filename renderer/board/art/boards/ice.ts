import { type BoardStyle, around, trace } from '../art.ts'
import { fill, flake, haze, line, linear, points, square, stroke } from '../strokes.ts'
import { crack } from './crack.ts'

/** A frozen lake at dusk. It is black ice, so that a level's frost stands out on it. */
export const style: BoardStyle = {
  ground: '#0a1830',
  cell: '#27426e',
  trim: '#8fcdf5',
  moulding: ['#2a5c94', '#f2fcff', '#a9dcf7', '#7fbde8', '#c9ecfc', '#4f8cc6'],
  paintGround(ctx, { cols, rows }, dice) {
    haze(ctx, [0, 0], cols * 0.8, '#2a62a8', 0.35)
    haze(ctx, [cols, rows], cols * 0.7, '#1f7a96', 0.28)
    for (let count = 0; count < (cols * rows) / 7; count++) {
      const way = dice() * 7
      const main = crack([dice() * cols, dice() * rows], way, 3, 0.4, dice)
      for (const each of [main, crack(main[3] ?? [0, 0], way + 1, 1.2, 0.3, dice)]) {
        line(ctx, each)
        stroke(ctx, 'rgb(140 200 255 / 0.035)', 0.08)
        stroke(ctx, 'rgb(190 230 255 / 0.13)', 0.012)
      }
    }
  },
  paintCell(ctx, odd, dice) {
    square(ctx, 0.485, 0.06)
    fill(ctx, odd ? linear(ctx, [-0.5, -0.5], [0.3, 0.3], ['#b4e0ff17', '#b4e0ff06']) : '#00041226')
    if (dice() < 0.12) flake(ctx, -0.42, -0.42, 0.06, 'rgb(210 240 255 / 0.35)')
  },
  paintRail(ctx, length, dice) {
    for (let x = -1; x < length + 1;) {
      const wide = 0.7 + dice() * 1.8
      const tip = x + wide * dice()
      trace(ctx, points(x, 1, tip, 0.1, x + wide, 1))
      fill(ctx, dice() < 0.5 ? 'rgb(255 255 255 / 0.42)' : 'rgb(30 95 175 / 0.3)')
      stroke(ctx, 'rgb(255 255 255 / 0.55)', 0.035)
      x += wide
    }
  },
  paintCorner(ctx) {
    trace(ctx, around(6, [0.74]))
    fill(ctx, '#3c7cc4')
    stroke(ctx, '#e6f8ff', 0.07)
    flake(ctx, 0, 0, 0.46, '#fff')
    for (const [x, y] of around(6, [0.36])) flake(ctx, x, y, 0.15, '#fff')
  },
}
