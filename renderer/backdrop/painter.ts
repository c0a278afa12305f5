import { Rng } from 'gemfall-core/internal/base'

export type Point = readonly [x: number, y: number]
/** Hue in degrees; saturation and lightness in percent. */
export type Hsl = readonly [hue: number, saturation: number, lightness: number]
export type Fill = string | CanvasGradient

/** A picture is this many units high, and as wide as the window's shape makes it. */
export const HEIGHT = 1000

export function ink([hue, saturation, lightness]: Hsl, alpha = 1, lighter = 0): string {
  return `hsl(${hue} ${saturation}% ${Math.max(0, lightness + lighter)}% / ${alpha})`
}

/** The strokes that sceneries are made of. Its dice are seeded, so a scenery is the same each time. */
export class Painter {
  readonly ctx: OffscreenCanvasRenderingContext2D
  readonly width: number
  readonly day: boolean
  #rng = new Rng(1)
  #dayParts = 0

  constructor(ctx: OffscreenCanvasRenderingContext2D, day: boolean) {
    const scale = ctx.canvas.height / HEIGHT
    ctx.scale(scale, scale)
    ctx.lineCap = ctx.lineJoin = 'round'
    this.ctx = ctx
    this.day = day
    this.width = ctx.canvas.width / scale
  }

  /** One drawing serves both: this picks its colours, in the order of CSS's `light-dark`. */
  by<T>(day: T, night: T): T {
    return this.day ? day : night
  }

  /** Its dice are thrown by day too, so that all else stands where it does by night. */
  byNight(paint: () => void): void {
    this.ctx.save()
    this.ctx.beginPath()
    if (this.day) this.ctx.clip()
    paint()
    this.ctx.restore()
  }

  /** It has dice of its own, for the same reason. */
  byDay(paint: () => void): void {
    if (!this.day) return
    const rng = this.#rng
    this.seed(++this.#dayParts)
    paint()
    this.#rng = rng
  }

  /** A wider picture throws more dice. Seeding a part anew keeps that from changing its shape. */
  seed(seed: number): void {
    this.#rng = new Rng(seed)
  }

  between(low: number, high: number): number {
    return low + ((high - low) * this.#rng.below(10_001)) / 10_000
  }

  /** Places from one side to the other, about `gap` apart. */
  across(gap: number): number[] {
    const length = Math.ceil(this.width / gap) + 2
    return Array.from({ length }, (_, i) => (i - 0.5 + this.between(-0.35, 0.35)) * gap)
  }

  /** Paints once from the left edge and once, mirrored, from the right: the board hides the middle. */
  bothSides(paint: (side: 0 | 1) => void): void {
    paint(0)
    this.ctx.save()
    this.ctx.transform(-1, 0, 0, 1, this.width, 0)
    paint(1)
    this.ctx.restore()
  }

  /** Paints with the origin at a point, turned clockwise. */
  at([x, y]: Point, turn: number, paint: () => void): void {
    this.ctx.save()
    this.ctx.translate(x, y)
    this.ctx.rotate(turn)
    paint()
    this.ctx.restore()
  }

  /** What is painted within adds to the light that is there. By day that would bleach it, so it only tints. */
  shining(paint: () => void): void {
    this.ctx.save()
    if (!this.day) this.ctx.globalCompositeOperation = 'lighter'
    paint()
    this.ctx.restore()
  }

  blend(from: Point, to: Point, stops: readonly string[]): CanvasGradient {
    return spread(this.ctx.createLinearGradient(...from, ...to), stops)
  }

  down(top: number, bottom: number, stops: readonly string[]): CanvasGradient {
    return this.blend([0, top], [0, bottom], stops)
  }

  /** The whole width, running through these colours downwards. */
  band(top: number, bottom: number, stops: readonly string[]): void {
    this.ctx.fillStyle = this.down(top, bottom, stops)
    this.ctx.fillRect(0, top, this.width, bottom - top)
  }

  shape(points: readonly Point[], fill: Fill): void {
    this.#trace(points)
    this.ctx.fillStyle = fill
    this.ctx.fill()
  }

  line(points: readonly Point[], width: number, fill: Fill): void {
    this.#trace(points)
    this.ctx.lineWidth = width
    this.ctx.strokeStyle = fill
    this.ctx.stroke()
  }

  oval([x, y]: Point, radius: number, fill: Fill, tall = 1): void {
    this.ctx.beginPath()
    this.ctx.ellipse(x, y, radius, radius * tall, 0, 0, 2 * Math.PI)
    this.ctx.fillStyle = fill
    this.ctx.fill()
  }

  /** A soft oval of mist or of shadow. */
  haze([x, y]: Point, radius: number, colour: Hsl, strength: number, tall = 1): void {
    const { ctx } = this
    const stops = [1, 0.66, 0.34, 0.13, 0.03, 0].map((share) => ink(colour, share * strength))
    ctx.save()
    ctx.transform(1, 0, 0, tall, x, y)
    ctx.fillStyle = spread(ctx.createRadialGradient(0, 0, 0, 0, 0, radius), stops)
    ctx.fillRect(-radius, -radius, 2 * radius, 2 * radius)
    ctx.restore()
  }

  light(place: Point, radius: number, colour: Hsl, strength: number, tall = 1): void {
    this.shining(() => this.haze(place, radius, colour, strength, tall))
  }

  /** A broken line through these points: each part is halved `depth` times, and its middle pushed aside. */
  jagged(points: readonly Point[], roughness: number, depth = 4): Point[] {
    if (depth === 0) return [...points]
    const finer = points.flatMap(([x, y], i): Point[] => {
      const next = points[i + 1]
      if (!next) return [[x, y]]
      const [dx, dy] = [next[0] - x, next[1] - y]
      const push = this.between(-roughness, roughness)
      return [
        [x, y],
        [x + dx / 2 - dy * push, y + dy / 2 + dx * push],
      ]
    })
    return this.jagged(finer, roughness, depth - 1)
  }

  #trace(points: readonly Point[]): void {
    this.ctx.beginPath()
    for (const point of points) this.ctx.lineTo(...point)
  }
}

/** A smooth line from the first of these points to the last, drawn towards those between. */
export function curve(points: readonly Point[], depth = 4): Point[] {
  if (depth === 0) return [...points]
  const cut = points.flatMap(([x, y], i) =>
    [points[i - 1], points[i + 1]].map(([toX, toY] = [x, y]): Point => [
      x + (toX - x) / 4,
      y + (toY - y) / 4,
    ]),
  )
  return curve(cut, depth - 1)
}

function spread(gradient: CanvasGradient, stops: readonly string[]): CanvasGradient {
  for (const [i, stop] of stops.entries()) gradient.addColorStop(i / (stops.length - 1), stop)
  return gradient
}
