import type { Size } from 'gemfall-core/internal/board'
import { type Art, type BoardStyle, diceFrom, trace } from './art.ts'
import { fill, linear, placed } from './strokes.ts'
import { paintTray, styleOf } from './tray.ts'

/** A cell, counted from the top left. */
export interface Spot {
  readonly x: number
  readonly y: number
}

/** One straight side of the frame. It runs so that the cells are on its left. */
export interface Rail {
  /** The corner at which it starts. */
  readonly x: number
  readonly y: number
  /** Quarter turns clockwise from one that runs to the right, under its cells. */
  readonly turns: number
  readonly length: number
  /** At its start and its end: 1 at an outer corner, -1 at an inner one. */
  readonly mitres: readonly [number, number]
}

const WAYS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const
/** By `turns`: the light is at the top left. */
const SHADES = ['rgb(0 0 0 / 0.16)', 'rgb(255 255 255 / 0.03)', 'rgb(255 255 255 / 0.09)', '#0002']

export function railsOf(cells: readonly Spot[]): Rail[] {
  const taken = new Set(cells.map(({ x, y }) => `${x} ${y}`))
  return WAYS.flatMap(([dx, dy], turns) =>
    cells.flatMap(({ x, y }): Rail[] => {
      const has = (along: number, out: number): boolean =>
        taken.has(`${x + along * dx - out * dy} ${y + along * dy + out * dx}`)
      const isEdge = (along: number): boolean => has(along, 0) && !has(along, 1)
      if (!isEdge(0) || isEdge(-1)) return []
      let length = 1
      while (isEdge(length)) length++
      const mitres = [has(-1, 1) ? -1 : 1, has(length, 1) ? -1 : 1] as const
      return [{ x: x + (1 - dx - dy) / 2, y: y + (1 - dy + dx) / 2, turns, length, mitres }]
    }),
  )
}

/** Paints each rail from its start, in units of so many cells. */
function alongRails(
  ctx: CanvasRenderingContext2D,
  rails: readonly Rail[],
  unit: number,
  paint: (rail: Rail, length: number, place: number) => void,
): void {
  for (const [place, rail] of rails.entries())
    placed(ctx, [rail.x, rail.y], (rail.turns * Math.PI) / 2, unit, () =>
      paint(rail, rail.length / unit, place),
    )
}

function paintRails(
  ctx: CanvasRenderingContext2D,
  style: BoardStyle,
  rails: readonly Rail[],
  width: number,
): void {
  alongRails(ctx, rails, width, ({ mitres: [start, end], turns }, length, place) => {
    // A little over the mitre, or the ground would show through the joint.
    trace(ctx, [
      [-0.04, 0],
      [length + 0.04, 0],
      [length + end + 0.04, 1],
      [-start - 0.04, 1],
    ])
    ctx.clip()
    fill(ctx, linear(ctx, [0, 0], [0, 1], style.moulding))
    ctx.save()
    style.paintRail?.(ctx, length, diceFrom(place))
    ctx.restore()
    ctx.fillStyle = SHADES[turns] ?? ''
    if (style.paintRail) ctx.fillRect(-2, 0, length + 4, 1)
  })
  alongRails(ctx, rails, width, ({ mitres: [start], turns }) => {
    if (start < 0) return
    placed(ctx, [-0.42, 0.42], (-turns * Math.PI) / 2, 0.7, () => style.paintCorner?.(ctx))
  })
}

interface Shape {
  readonly cells?: readonly Spot[]
  /** Of the frame, if it is narrower than the margin. */
  readonly width?: number
  /** It has no ground. */
  readonly hollow?: boolean
}

/** A board in its frame, which has `margin` cells of room on each side. */
export function frameArt(size: Size, margin: number, shape: Shape = {}): Art {
  const { cols, rows } = size
  const { width = margin, hollow } = shape
  const cells =
    shape.cells ??
    Array.from({ length: cols * rows }, (_, i) => ({ x: i % cols, y: Math.floor(i / cols) }))
  return {
    width: cols + 2 * margin,
    height: rows + 2 * margin,
    paint(brush) {
      const { ctx } = brush
      const style = styleOf(brush)
      const rails = railsOf(cells)
      ctx.translate(-cols / 2, -rows / 2)
      for (const { x, y } of cells)
        ctx.roundRect(x - width, y - width, 1 + 2 * width, 1 + 2 * width, width * 0.8)
      // Only the frame's corners are round, and not each cell's.
      alongRails(ctx, rails, 1, (_, length) => ctx.rect(0.5, 0, length - 1, width))
      ctx.clip()
      ctx.fillStyle = style.ground
      ctx.fill()
      paintRails(ctx, style, rails, width)
      if (hollow) return
      ctx.beginPath()
      for (const { x, y } of cells) ctx.rect(x, y, 1, 1)
      ctx.clip()
      paintTray(ctx, style, size)
    },
  }
}
