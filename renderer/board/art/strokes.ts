// The small moves that most pictures are made of.
import { type Point, around } from './art.ts'

export type Context = CanvasRenderingContext2D

export function stroke(ctx: Context, colour: string | CanvasGradient, width: number): void {
  ctx.strokeStyle = colour
  ctx.lineWidth = width
  ctx.stroke()
}

export function fill(ctx: Context, colour: string | CanvasGradient): void {
  ctx.fillStyle = colour
  ctx.fill()
}

export function square(ctx: Context, half: number, radius: number): void {
  ctx.beginPath()
  ctx.roundRect(-half, -half, 2 * half, 2 * half, radius)
}

export function disc(ctx: Context, x: number, y: number, radius: number): void {
  ctx.beginPath()
  ctx.arc(x, y, radius, 0, 2 * Math.PI)
}

/** From pairs of numbers, which are easier on the eye than a list of points. */
export function points(...numbers: number[]): Point[] {
  return numbers.flatMap((x, i): Point[] => (i % 2 === 0 ? [[x, numbers[i + 1] ?? 0]] : []))
}

export function flake(ctx: Context, x: number, y: number, radius: number, colour: string): void {
  ctx.beginPath()
  for (const [dx, dy] of around(6, [radius])) {
    ctx.moveTo(x, y)
    ctx.lineTo(x + dx, y + dy)
  }
  stroke(ctx, colour, radius * 0.28)
}

/** Points that fill a disc evenly without falling into rows. */
export function scatter(count: number, radius: number): Point[] {
  return Array.from({ length: count }, (_, i) => {
    const out = radius * Math.sqrt((i + 0.5) / count)
    return [Math.cos(i * 2.4) * out, Math.sin(i * 2.4) * out]
  })
}

export function oval(ctx: Context, [x, y]: Point, wide: number, high: number, turn = 0): void {
  ctx.beginPath()
  ctx.ellipse(x, y, wide, high, turn, 0, 2 * Math.PI)
}

export function line(ctx: Context, through: readonly Point[]): void {
  ctx.beginPath()
  for (const [x, y] of through) ctx.lineTo(x, y)
}

function spread(gradient: CanvasGradient, stops: readonly string[]): CanvasGradient {
  for (const [i, stop] of stops.entries()) gradient.addColorStop(i / (stops.length - 1), stop)
  return gradient
}

export function linear(
  ctx: Context,
  from: Point,
  to: Point,
  stops: readonly string[],
): CanvasGradient {
  return spread(ctx.createLinearGradient(...from, ...to), stops)
}

export function radial(
  ctx: Context,
  middle: Point,
  radius: number,
  stops: readonly string[],
): CanvasGradient {
  return spread(ctx.createRadialGradient(...middle, 0, ...middle, radius), stops)
}

/** A soft patch of light, which fades to nothing. `colour` is six digits of hex. */
export function haze(ctx: Context, at: Point, radius: number, colour: string, alpha: number): void {
  ctx.save()
  ctx.globalAlpha = alpha
  disc(ctx, ...at, radius)
  fill(ctx, radial(ctx, at, radius, [colour, `${colour}66`, `${colour}00`]))
  ctx.restore()
}

/** Paints round a point, turned and scaled. */
export function placed(
  ctx: Context,
  at: Point,
  turn: number,
  size: number,
  paint: () => void,
): void {
  ctx.save()
  ctx.translate(...at)
  ctx.rotate(turn)
  ctx.scale(size, size)
  paint()
  ctx.restore()
}

/** One unit long, from the origin to the right. */
export function leaf(ctx: Context, light: string, dark: string): void {
  ctx.beginPath()
  ctx.moveTo(0, 0)
  ctx.bezierCurveTo(0.2, -0.42, 0.7, -0.34, 1, 0)
  ctx.bezierCurveTo(0.7, 0.34, 0.2, 0.42, 0, 0)
  fill(ctx, linear(ctx, [0, -0.25], [0, 0.3], [light, dark]))
  line(ctx, points(0.05, 0, 0.8, 0))
  stroke(ctx, dark, 0.06)
}

/** About `step` apart, and evenly from one end to the other. */
export function spaced(length: number, step: number): number[] {
  const count = Math.max(1, Math.round(length / step))
  return Array.from({ length: count }, (_, i) => ((i + 0.5) * length) / count)
}
