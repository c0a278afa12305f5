// What the sets have in common. Each fills a colour's own cut, so a board reads alike in all of them.
import { COLOURS, type Colour } from 'gemfall-core/internal/board'
import type { Brush, Cut, Point } from '../art.ts'
import { CUTS } from '../cuts.ts'
import { tone } from '../palette.ts'
import { type Context, fill, stroke } from '../strokes.ts'

/** With fewer pixels to a cell, fine lines would only muddy the colour. */
export const FINE_PX = 26

/** The colour whose cut this is. The wild's star is nobody's. */
export function ownerOf(cut: Cut): Colour | undefined {
  return COLOURS.find((colour) => CUTS[colour] === cut)
}

export function reachOf({ outline }: Cut): { top: number; bottom: number } {
  const heights = outline.map(([, y]) => y)
  return { top: Math.min(...heights), bottom: Math.max(...heights) }
}

function addOutline(ctx: Context, { outline, heart }: Cut, soft: number, share: number): void {
  const corners = outline.map(([x, y]): Point => [
    heart[0] + (x - heart[0]) * share,
    heart[1] + (y - heart[1]) * share,
  ])
  for (const [i, [x, y]] of corners.entries()) {
    const towards = (step: number): Point => {
      const [toX, toY] = corners.at((i + step) % corners.length) ?? [x, y]
      const part = Math.min(0.5, (soft * share) / Math.hypot(toX - x, toY - y))
      return [x + (toX - x) * part, y + (toY - y) * part]
    }
    ctx[i === 0 ? 'moveTo' : 'lineTo'](...towards(-1))
    ctx.quadraticCurveTo(x, y, ...towards(1))
  }
  ctx.closePath()
}

/** The cut with its corners eased over `soft`, and shrunk to a `share` of its size. */
export function traceCut(ctx: Context, cut: Cut, soft: number, share = 1): void {
  ctx.beginPath()
  addOutline(ctx, cut, soft, share)
}

/** The shadow, the edge and the ground colour. All that follows is clipped to the gem. */
export function paintBody(
  { ctx, px, highContrast }: Brush,
  cut: Cut,
  colour: Colour | null,
  soft: number,
  ground: string | CanvasGradient = tone(colour),
): void {
  ctx.save()
  traceCut(ctx, cut, soft)
  ctx.shadowColor = 'rgb(0 0 10 / 0.6)'
  ctx.shadowBlur = px * 0.05
  ctx.shadowOffsetY = px * 0.025
  stroke(ctx, highContrast ? '#fff' : tone(colour, -1), highContrast ? 0.085 : 0.036)
  ctx.restore()
  if (highContrast) stroke(ctx, '#000', 0.03)
  fill(ctx, ground)
  ctx.clip()
}

/** Light or shade that falls in from the edge, the way that `[x, y]` points. */
export function fallIn(
  { ctx, px }: Brush,
  cut: Cut,
  soft: number,
  colour: string,
  [x, y]: Point,
  blur: number,
): void {
  ctx.save()
  ctx.beginPath()
  ctx.rect(-1, -1, 2, 2)
  addOutline(ctx, cut, soft, 1.04)
  ctx.shadowColor = colour
  ctx.shadowBlur = px * blur
  ctx.shadowOffsetX = px * x
  ctx.shadowOffsetY = px * y
  ctx.fillStyle = '#000'
  ctx.fill('evenodd')
  ctx.restore()
}

/** Makes it look round, with the light at the top left. */
export function paintRoundness(brush: Brush, cut: Cut, colour: Colour | null, soft: number): void {
  fallIn(brush, cut, soft, tone(colour, -0.9, 0.85), [-0.04, -0.07], 0.13)
  fallIn(brush, cut, soft, tone(colour, 0.7, 0.7), [0.025, 0.04], 0.06)
}

/** A wet highlight, just inside the edge that faces the light. */
export function paintGloss({ ctx }: Brush, cut: Cut, soft: number, alpha: number): void {
  ctx.save()
  traceCut(ctx, cut, soft * 1.6, 0.76)
  const [x, y] = cut.heart
  const light = ctx.createLinearGradient(x - 0.17, y - 0.22, x - 0.04, y - 0.05)
  light.addColorStop(0, `rgb(255 255 255 / ${alpha})`)
  light.addColorStop(1, 'rgb(255 255 255 / 0)')
  stroke(ctx, light, 0.055)
  ctx.restore()
}
