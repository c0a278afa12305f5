import type { Colour } from 'gemfall-core/internal/board'
import { type Cut, type GemSet, type Point, trace } from '../art.ts'
import { tone } from '../palette.ts'
import {
  type Context,
  disc,
  fill,
  haze,
  line,
  linear,
  oval,
  placed,
  points,
  radial,
  stroke,
} from '../strokes.ts'
import { ownerOf, paintBody, paintRoundness, reachOf } from './body.ts'

const SOFT = 0.07

type Shell = (ctx: Context, cut: Cut, colour: Colour | null) => void

/** Ribs that fan out from a hinge at the foot, crossed by the lines of its growth. */
const scallop: Shell = (ctx, cut, colour) => {
  const { top, bottom } = reachOf(cut)
  const hinge: Point = [0, bottom - 0.03]
  for (const rib of [6, -6, 5, -5, 4, -4, 3, -3, 2, -2, 1, -1, 0]) {
    placed(ctx, hinge, rib * 0.215, 1, () => {
      trace(ctx, points(0, 0, 0.108, -1, -0.108, -1))
      const ridge = ctx.createConicGradient(-Math.PI / 2 - 0.11, 0, 0)
      for (const [at, light] of [
        [0, -0.35],
        [0.012, 0.35],
        [0.024, 0],
        [0.035, -0.55],
      ] as const)
        ridge.addColorStop(at, tone(colour, light))
      fill(ctx, ridge)
    })
  }
  for (const [share, width] of [
    [0.42, 0.03],
    [0.62, 0.06],
    [0.82, 0.025],
  ] as const) {
    disc(ctx, ...hinge, (bottom - top) * share)
    stroke(ctx, tone(colour, 0.8, 0.4), width)
  }
  haze(ctx, hinge, 0.3, '#fff4e4', 0.9)
}

/** Whorls that wind up to a point, each with a row of beads. */
const whelk: Shell = (ctx, cut, colour) => {
  const { top, bottom } = reachOf(cut)
  for (const share of [1.15, 0.72, 0.47, 0.28]) {
    const y = top + (bottom - top) * share
    const sag = (x: number, up = 0): Point => [x, y - up - x * 0.22 - x * x * 0.55]
    const seam = Array.from({ length: 21 }, (_, i) => sag(i / 20 - 0.5))
    trace(ctx, [...seam, [0.5, -0.6], [-0.5, -0.6]])
    const shades = [tone(colour, -0.4), tone(colour, 0.3), tone(colour, -0.25)]
    fill(ctx, linear(ctx, [-0.06, y - 0.3 * share - 0.05], [0, y], shades))
    line(ctx, seam)
    stroke(ctx, tone(colour, -0.9), 0.036)
    line(
      ctx,
      seam.map(([x]) => sag(x, 0.02)),
    )
    stroke(ctx, tone(colour, 0.75), 0.026)
    for (let x = -0.45; x < 0.5; x += 0.09 * share + 0.02) {
      disc(ctx, ...sag(x, 0.05 + 0.07 * share), 0.008 + 0.014 * share)
      fill(ctx, tone(colour, 0.75))
    }
  }
  const mouth: Point = [0.11, bottom - 0.135]
  oval(ctx, mouth, 0.135, 0.068, -0.45)
  fill(
    ctx,
    radial(ctx, [0.08, mouth[1] - 0.04], 0.16, [
      tone(colour, -1),
      tone(colour, -0.4),
      tone(colour, 0.5),
    ]),
  )
  stroke(ctx, tone(colour, 0.8), 0.026)
}

const urchin: Shell = (ctx, _cut, colour) => {
  for (let ray = 0; ray < 12; ray++) {
    placed(ctx, [0, 0], (ray * Math.PI) / 6, 1, () => {
      if (ray % 2) {
        trace(ctx, points(0, 0, 0.06, -0.5, -0.06, -0.5))
        fill(ctx, tone(colour, -0.5, 0.8))
      }
      for (let out = 0.11; out < 0.42; out += ray % 2 ? 0.05 : 0.04 + out * 0.18) {
        const radius = ray % 2 ? 0.008 : 0.008 + out * 0.075
        disc(ctx, 0, -out, radius)
        fill(ctx, tone(colour, ray % 2 ? 0.4 : 0.8))
        if (ray % 2 === 0) stroke(ctx, tone(colour, -0.6, 0.6), 0.008)
      }
    })
  }
  disc(ctx, 0, 0, 0.05)
  fill(ctx, tone(colour, -0.9))
  stroke(ctx, tone(colour, 0.6), 0.018)
}

const nautilus: Shell = (ctx, _cut, colour) => {
  const at = (turn: number): Point => {
    const radius = 0.5 * Math.exp(-0.135 * turn)
    return [Math.cos(turn) * radius - 0.03, Math.sin(turn) * radius + 0.02]
  }
  haze(ctx, [0.16, -0.12], 0.3, '#ffc2e2', 0.5)
  haze(ctx, [-0.16, 0.14], 0.3, '#a8f0f0', 0.5)
  for (let turn = -2; turn < 16; turn += 0.42) {
    const [x, y] = at(turn + 0.35)
    ctx.beginPath()
    ctx.moveTo(...at(turn))
    ctx.quadraticCurveTo(x * 0.72, y * 0.72, ...at(turn + 2 * Math.PI))
    stroke(ctx, tone(colour, -0.6, 0.6), 0.012)
  }
  line(
    ctx,
    Array.from({ length: 120 }, (_, i) => at(1.5 + i * 0.18)),
  )
  stroke(ctx, tone(colour, -0.85), 0.022)
}

const SHELLS: Readonly<Record<Colour, Shell>> = {
  1: scallop,
  2: scallop,
  3: urchin,
  4: scallop,
  5: whelk,
  6: whelk,
  7: nautilus,
}

export const paint: GemSet = (brush, cut, colour) => {
  const { ctx } = brush
  const [x, y] = cut.heart
  paintBody(
    brush,
    cut,
    colour,
    SOFT,
    radial(ctx, cut.heart, 0.5, [tone(colour, 0.2), tone(colour, -0.1)]),
  )
  SHELLS[ownerOf(cut) ?? 3](ctx, cut, colour)
  paintRoundness(brush, cut, colour, SOFT)
  haze(ctx, [x - 0.11, y - 0.13], 0.2, '#ffffff', 0.4)
}
