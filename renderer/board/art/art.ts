import type { Colour, Size } from 'gemfall-core/internal/board'
import type { Look } from '../../state/settings.ts'

export interface Cut {
  /** Clockwise, in cells from the middle of the cell. */
  readonly outline: readonly Point[]
  /** What the inner face shrinks towards. */
  readonly heart: Point
}

/** Paints a plain gem, which fills its cut. */
export type GemSet = (brush: Brush, cut: Cut, colour: Colour | null) => void

/** Gives numbers from 0 to 1, the same ones each time that a picture is painted. */
export type Dice = () => number

/** A board's frame, ground and cells. */
export interface BoardStyle {
  /** Also the page's `--tray`. Dark, as all of the ground is. */
  readonly ground: string
  /** A cell in a small picture of a level. */
  readonly cell: string
  /** Outlines on the ground, and the countdown. */
  readonly trim: string
  /** The frame's colours, from its inner edge to its outer. */
  readonly moulding: readonly string[]
  /** In cells, from the top left corner. */
  paintGround?(ctx: CanvasRenderingContext2D, size: Size, dice: Dice): void
  /** Round the origin. `odd` are the checkerboard's lighter squares. */
  paintCell(ctx: CanvasRenderingContext2D, odd: boolean, dice: Dice): void
  /** One side of the frame, in its own widths: y is 0 at the cells and 1 outside. */
  paintRail?(ctx: CanvasRenderingContext2D, length: number, dice: Dice): void
  /** Round the origin, in the same units. */
  paintCorner?(ctx: CanvasRenderingContext2D): void
}

/** What a player has chosen of what they have earned. `null` is what everybody has. */
export interface Outfit {
  readonly gemSet: GemSet | null
  readonly boardStyle: BoardStyle | null
}

export type BoardLook = Look & Outfit

export interface Brush extends BoardLook {
  /** Scaled so that one unit is one cell, with the origin in the middle of the picture. */
  readonly ctx: CanvasRenderingContext2D
  /** Pixels to a cell. Shadows and type ignore the context's scale, or snap badly under it. */
  readonly px: number
}

/** A picture made in code, so that it can be drawn again, sharp, at any size. */
export interface Art {
  /** In cells. */
  readonly width: number
  readonly height: number
  /** It paints every pixel, so it can be copied where another picture must be blended. */
  readonly opaque?: boolean
  /** One of a series of large pictures, shown one at a time. A stage keeps only the latest. */
  readonly passing?: boolean
  paint(brush: Brush): void
}

/** Gives the same object for the same argument, so that pictures can be cached by identity. */
export function artBy<Key>(make: (key: Key) => Art): (key: Key) => Art {
  const made = new Map<Key, Art>()
  return (key) => {
    const art = made.get(key) ?? make(key)
    made.set(key, art)
    return art
  }
}

export function paintArt(art: Art, px: number, look: BoardLook): HTMLCanvasElement {
  const canvas = document.createElement('canvas')
  canvas.width = Math.max(1, Math.round(art.width * px))
  canvas.height = Math.max(1, Math.round(art.height * px))
  const ctx = canvas.getContext('2d', { alpha: !art.opaque })
  if (ctx) {
    ctx.setTransform(px, 0, 0, px, canvas.width / 2, canvas.height / 2)
    ctx.lineJoin = 'round'
    ctx.lineCap = 'round'
    art.paint({ ctx, px, ...look })
  }
  return canvas
}

export function diceFrom(seed: number): Dice {
  let state = (seed + 1) * 7_654_321
  return () => (state = (state * 48_271 + 11) % 2_147_483_647) / 2_147_483_647
}

export type Point = readonly [x: number, y: number]

export function trace(ctx: CanvasRenderingContext2D, points: readonly Point[]): void {
  ctx.beginPath()
  for (const [x, y] of points) ctx.lineTo(x, y)
  ctx.closePath()
}

/** Points round a circle from the top, clockwise, taking the radii in turn. */
export function around(count: number, radii: readonly number[], turn = 0): Point[] {
  return Array.from({ length: count }, (_, i) => {
    const angle = ((i + turn) / count) * 2 * Math.PI
    const radius = radii[i % radii.length] ?? 0
    return [Math.sin(angle) * radius, -Math.cos(angle) * radius]
  })
}

/** A round light that runs through these colours from the middle outwards. */
export function glow(
  ctx: CanvasRenderingContext2D,
  radius: number,
  stops: readonly string[],
): void {
  const gradient = ctx.createRadialGradient(0, 0, 0, 0, 0, radius)
  for (const [i, stop] of stops.entries()) gradient.addColorStop(i / (stops.length - 1), stop)
  ctx.fillStyle = gradient
  ctx.fillRect(-radius, -radius, radius * 2, radius * 2)
}

/** Type with a dark edge, `size` cells high, centred on the origin. `fill` runs from top to bottom. */
export function figures(
  { ctx, px }: Brush,
  text: string,
  size: number,
  fill: readonly string[] = ['#fff', '#fff'],
  widest = 100,
): void {
  ctx.save()
  ctx.scale(1 / px, 1 / px)
  ctx.font = `600 ${size * px}px "Fredoka Latin", sans-serif`
  ctx.textAlign = 'center'
  ctx.lineWidth = size * px * 0.24
  ctx.strokeStyle = '#1a0f33'
  const foot = size * px * 0.35
  const gradient = ctx.createLinearGradient(0, -foot, 0, foot)
  for (const [i, stop] of fill.entries()) gradient.addColorStop(i / (fill.length - 1), stop)
  ctx.fillStyle = gradient
  ctx.strokeText(text, 0, foot, widest * px)
  ctx.fillText(text, 0, foot, widest * px)
  ctx.restore()
}
