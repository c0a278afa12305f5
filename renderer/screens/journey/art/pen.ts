import { Rng } from 'gemfall-core/internal/base'

/** `#rgb` or `#rrggbb`, with or without an alpha. */
export type Colour = string

/** Draws one thing, standing on the origin. A cottage is some 60 units wide. */
export type Part = (p: Pen, awake: boolean) => void

export type Paper = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D

const SUN = [255, 250, 225]
const SHADE = [34, 18, 74]
/** How much of its red, green and blue a thing shows by night. */
const MOONLIGHT = [0.47, 0.5, 0.74]
/** Dimmed colours turn to mud unless they are deepened first. */
const DEEPER = 0.4

function channels(colour: Colour): number[] {
  const digits = colour.length > 5 ? colour.slice(1) : colour.slice(1).replace(/./g, '$&$&')
  return (digits.match(/../g) ?? []).map((pair) => parseInt(pair, 16))
}

/** Towards sunlight, up to 1, or towards a violet shade, down to -1. */
export function tone(colour: Colour, light: number): Colour {
  const towards = light > 0 ? SUN : SHADE
  const mixed = channels(colour).map(
    (value, i) => value + ((towards[i] ?? value) - value) * Math.abs(light),
  )
  return `#${mixed.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`
}

/** Draws in the colours of the day, and dims them itself by night. Shapes are SVG's path data. */
export class Pen {
  readonly ctx: Paper
  readonly night: boolean
  #shining = 0
  #rng = new Rng(1)

  constructor(ctx: Paper, night: boolean) {
    ctx.lineCap = ctx.lineJoin = 'round'
    this.ctx = ctx
    this.night = night
  }

  /** So that what one thing draws, awake or asleep, does not change the next. */
  seed(seed: number): void {
    this.#rng = new Rng(seed)
  }

  between(low: number, high: number): number {
    return low + ((high - low) * this.#rng.below(1001)) / 1000
  }

  pick<T>(among: readonly T[]): T {
    return among[this.#rng.below(among.length)] as T
  }

  ink(colour: Colour, strength = 1): string {
    const [r = 0, g = 0, b = 0, alpha = 255] = channels(colour)
    const dim = this.night ? 1 - this.#shining : 0
    const grey = (r + g + b) / 3
    const rgb = [r, g, b].map((value, i) => {
      const moonlit = (value + (value - grey) * DEEPER) * (MOONLIGHT[i] ?? 1)
      return value + (moonlit - value) * dim
    })
    return `rgb(${rgb.map(Math.round).join(' ')} / ${(alpha / 255) * strength})`
  }

  /** A gradient from one height to another. */
  down(top: number, bottom: number, colours: readonly Colour[]): CanvasGradient {
    const gradient = this.ctx.createLinearGradient(0, top, 0, bottom)
    for (const [i, colour] of colours.entries())
      gradient.addColorStop(i / (colours.length - 1), this.ink(colour))
    return gradient
  }

  fill(paint: Colour | CanvasGradient, shape: string): void {
    this.ctx.fillStyle = typeof paint === 'string' ? this.ink(paint) : paint
    this.ctx.fill(new Path2D(shape))
  }

  line(colour: Colour, width: number, shape: string, dashes: readonly number[] = []): void {
    this.ctx.strokeStyle = this.ink(colour)
    this.ctx.lineWidth = width
    this.ctx.setLineDash(dashes)
    this.ctx.stroke(new Path2D(shape))
  }

  /** An outlined shape that reaches `half` to each side of the origin, and is lit from the left. */
  solid(colour: Colour, half: number, shape: string): void {
    const gradient = this.ctx.createLinearGradient(-half, 0, half, 0)
    gradient.addColorStop(0, this.ink(tone(colour, 0.28)))
    gradient.addColorStop(0.58, this.ink(colour))
    gradient.addColorStop(0.62, this.ink(tone(colour, -0.16)))
    gradient.addColorStop(1, this.ink(tone(colour, -0.28)))
    this.line(tone(colour, -0.55), 1.8, shape)
    this.fill(gradient, shape)
  }

  /** An outlined shape of one colour. */
  flat(colour: Colour, shape: string): void {
    this.line(tone(colour, -0.55), 1.8, shape)
    this.fill(colour, shape)
  }

  oval(colour: Colour, x: number, y: number, radius: number, tall = radius): void {
    this.ctx.beginPath()
    this.ctx.ellipse(x, y, radius, tall, 0, 0, 2 * Math.PI)
    this.ctx.fillStyle = this.ink(colour)
    this.ctx.fill()
  }

  /** Balls that merge into one mass, such as a tree's crown: an x, a y and a radius for each. */
  puffs(colour: Colour, ...balls: (readonly [number, number, number])[]): void {
    for (const [x, y, r] of balls) this.oval(tone(colour, -0.5), x, y, r + 0.9)
    for (const [x, y, r] of balls) {
      this.oval(tone(colour, -0.2), x, y, r)
      this.oval(colour, x - r * 0.09, y - r * 0.13, r * 0.84)
      this.oval(tone(colour, 0.22), x - r * 0.25, y - r * 0.38, r * 0.45, r * 0.36)
    }
  }

  /** A box that stands on the middle of its front edge, and shows its top and its right side. */
  block(colour: Colour, x: number, y: number, width: number, height: number, deep = 6): void {
    const [right, top] = [x + width / 2, y - height]
    this.flat(tone(colour, -0.28), `M${right} ${y}l${deep} ${-deep}v${-height}l${-deep} ${deep}z`)
    this.flat(tone(colour, 0.35), `M${right} ${top}l${deep} ${-deep}h${-width}l${-deep} ${deep}z`)
    this.flat(colour, `M${right} ${y}V${top}h${-width}V${y}z`)
  }

  shadow(radius: number): void {
    this.oval('#1c10402e', radius * 0.2, 0, radius, radius * 0.3)
  }

  /** Draws with the origin moved, at a scale, and turned clockwise by so many degrees. */
  at(x: number, y: number, scale: number, draw: () => void, turn = 0): void {
    this.ctx.save()
    this.ctx.translate(x, y)
    this.ctx.rotate((turn * Math.PI) / 180)
    // A negative scale mirrors it.
    this.ctx.scale(scale, Math.abs(scale))
    draw()
    this.ctx.restore()
  }

  /** Draws `count` times, each turned further about the origin. */
  around(count: number, draw: (index: number) => void): void {
    for (let i = 0; i < count; i++) this.at(0, 0, 1, () => draw(i), (360 * i) / count)
  }

  /** What is drawn within has its own light, which the night does not dim; or that share of it. */
  shining(draw: () => void, shines: boolean | number = true): void {
    const was = this.#shining
    this.#shining = Math.max(was, Number(shines))
    draw()
    this.#shining = was
  }

  /** Light that falls on what is already drawn. It is faint by day. */
  glow(colour: Colour, x: number, y: number, radius: number): void {
    const { ctx } = this
    const gradient = ctx.createRadialGradient(x, y, 0, x, y, radius)
    this.shining(() => {
      for (const [i, share] of [1, 0.5, 0.2, 0.05, 0].entries())
        gradient.addColorStop(i / 4, this.ink(colour, share * (this.night ? 0.6 : 0.3)))
    })
    ctx.globalCompositeOperation = 'lighter'
    ctx.fillStyle = gradient
    ctx.fillRect(x - radius, y - radius, 2 * radius, 2 * radius)
    ctx.globalCompositeOperation = 'source-over'
  }

  /** A window or a doorway with a round top, which stands on x and y. */
  pane(lit: boolean, x: number, y: number, half: number, height: number): void {
    const shape = `M${x - half} ${y}v${half - height}a${half} ${half} 0 0 1 ${2 * half} 0V${y}z`
    if (lit) this.glow('#ffb347', x, y - height / 2, height * 2.2)
    this.shining(() => this.flat(lit ? '#ffdc73' : '#3a2c5c', shape), lit)
  }
}
