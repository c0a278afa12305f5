import type { Board, Cell, Size } from 'gemfall-core/internal/board'
import { beamArt, sparkArt } from './art/lights.ts'
import { easeIn, easeOut, hump, overshoot, progress } from './easing.ts'
import type { Effect } from './effects.ts'
import type { Pen, Pose } from './pen.ts'

// How a whole board comes and goes, and the light that crosses it. All of it is only seen: each
// tile is in its cell all along.

export const LEAVE_MS = 600
export type Leaving = 'fly' | 'drop'

/** When a cell has its turn, from 0 to 1. */
type Order = (cell: Cell) => number
/** How a cell's pictures are drawn, so far through its own turn. */
type Flight = (cell: Cell, p: number) => Cell & Omit<Pose, 'scaleY'>

export interface Passage {
  readonly at: number
  readonly duration: number
  /** The share of the duration that one cell takes. */
  readonly each: number
  readonly order: Order
  readonly flight: Flight
}

/** A pen that draws whatever belongs to a cell where the passage has taken it. */
export function carried(pen: Pen, passage: Passage, time: number): Pen {
  const { at, duration, each, order, flight } = passage
  const whole = progress(time, at, duration)
  return (art, col, row, pose = {}) => {
    const own = progress(whole, order({ col, row }) * (1 - each), each)
    const { scale = 1, rotation, alpha = 1, ...place } = flight({ col, row }, own)
    const { scale: width = 1, scaleY: height = width } = pose
    pen(art, place.col, place.row, {
      scale: scale * width,
      scaleY: scale * height,
      rotation,
      alpha: alpha * (pose.alpha ?? 1),
    })
  }
}

function geometryOf({ cols, rows }: Size) {
  const [midCol, midRow] = [(cols - 1) / 2, (rows - 1) / 2]
  const slant: Order = ({ col, row }) => (col + rows - 1 - row) / Math.max(1, cols + rows - 2)
  const outwards: Order = ({ col, row }) =>
    Math.hypot(col - midCol, row - midRow) / Math.max(1, Math.hypot(midCol, midRow))
  /** A cell, turned about the middle of the board and taken so many times as far from it. */
  const swung = ({ col, row }: Cell, angle: number, far: number): Cell => {
    const [x, y] = [(col - midCol) * far, (row - midRow) * far]
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)]
    return { col: midCol + x * cos - y * sin, row: midRow + x * sin + y * cos }
  }
  return { slant, outwards, swung }
}

const fade = (at: number, duration: number, alpha: (p: number) => number): Passage => ({
  at,
  duration,
  each: 1,
  order: () => 0,
  flight: (cell, p) => ({ ...cell, alpha: alpha(p) }),
})

function patternsFor(size: Size): Pick<Passage, 'order' | 'flight'>[] {
  const { cols, rows } = size
  const { slant, outwards, swung } = geometryOf(size)
  const along = ({ col, row }: Cell): number => (row % 2 === 0 ? cols - 1 - col : col) / cols
  return [
    // A whirl that opens from the middle.
    {
      order: outwards,
      flight: (cell, p) => ({
        ...swung(cell, 1.7 * (1 - p) ** 2, easeOut(p)),
        scale: overshoot(p),
        rotation: -3 * (1 - p) ** 2,
      }),
    },
    // Rows that roll in from either side by turns.
    {
      order: (cell) => 0.6 * along(cell) + (0.4 * cell.row) / rows,
      flight({ col, row }, p) {
        const away = (row % 2 === 0 ? -1 : 1) * (1 - p) ** 3
        return { col: col + away * cols, row, rotation: away * 7, alpha: progress(p, 0, 0.2) }
      },
    },
    // A shower from the top corner.
    {
      order: (cell) => 1 - slant(cell),
      flight: ({ col, row }, p) => ({
        col: col - 2.5 * (1 - p) ** 2,
        row: row + 3.5 * (1 - p) ** 3,
        scale: 1 + 1.1 * (1 - p) ** 2,
        rotation: -2 * (1 - p) ** 2,
        alpha: progress(p, 0, 0.25),
      }),
    },
  ]
}

/**
 * How a board comes in, within `duration`. A `grand` one has a pattern, which follows from its gems.
 * Any other is there to be studied, so its gems come up in their cells, and soon.
 */
export function arrival(
  board: Board,
  { at, duration }: { readonly at: number; readonly duration: number },
  manner: 'grand' | 'brief' | 'calm',
): Passage {
  if (manner === 'calm') return fade(at, duration / 2, (p) => p)
  const patterns = patternsFor(board)
  const sum = board.tiles.reduce((total, tile) => total + (tile?.colour ?? 0), 0)
  const pattern = manner === 'grand' ? patterns[sum % patterns.length] : undefined
  if (pattern) return { at: at + duration * 0.1, duration: duration * 0.7, each: 0.55, ...pattern }
  const flight: Flight = (cell, p) => ({ ...cell, scale: overshoot(p) })
  return { at, duration: duration / 2, each: 0.5, order: geometryOf(board).slant, flight }
}

/** At its end nothing is left to see. */
export function departure(size: Size, at: number, manner: Leaving | 'calm'): Passage {
  if (manner === 'calm') return fade(at, LEAVE_MS, (p) => 1 - p)
  const { outwards, swung } = geometryOf(size)
  const span = { at, duration: LEAVE_MS, each: 0.6 }
  if (manner === 'fly') {
    return {
      ...span,
      order: (cell) => 1 - outwards(cell),
      flight: (cell, p) => ({
        ...swung(
          cell,
          -0.7 * easeIn(p),
          1 - 0.12 * hump(p) + (0.9 / (0.2 + outwards(cell))) * p ** 3,
        ),
        scale: 1 + 0.8 * easeIn(p),
        rotation: 2.5 * easeIn(p),
        alpha: 1 - progress(p, 0.65, 0.35),
      }),
    }
  }
  return {
    ...span,
    order: ({ col, row }) => (0.75 * col) / size.cols + (0.25 * row) / size.rows,
    flight: ({ col, row }, p) => ({
      col,
      row: row - size.rows * p * (1.25 * p - 0.25),
      rotation: ((col + row) % 2 === 0 ? 1 : -1) * easeIn(p),
      alpha: 1 - progress(p, 0.75, 0.25),
    }),
  }
}

/** The share of a ripple for which one gem is lit. */
const LIT = 0.35

/** A front of light from the top left corner. `light` lights each gem as much as `share` says. */
export function ripple(
  size: Size,
  at: number,
  duration: number,
  light: (pen: Pen, share: (cell: Cell) => number) => void,
): Effect {
  const { slant } = geometryOf(size)
  return {
    at,
    duration,
    depth: 1,
    draw: (pen, p) => light(pen, (cell) => hump(progress(p, slant(cell) * (1 - LIT), LIT))),
  }
}

/** A bar of gold with stars in its wake, which keeps pace with a ripple of the same span. */
export function sweep({ cols, rows }: Size, at: number, duration: number): Effect {
  const length = (cols + rows) * Math.SQRT1_2
  const stars = Array.from({ length: cols + rows + 12 }, () => ({
    col: Math.random() * (cols - 1),
    row: Math.random() * (rows - 1),
  }))
  const { slant } = geometryOf({ cols, rows })
  return {
    at,
    duration,
    depth: 1,
    draw(pen, p) {
      const out = (((p - LIT / 2) / (1 - LIT) - 0.5) * (cols + rows - 2)) / 2
      pen(beamArt(4), (cols - 1) / 2 + out, (rows - 1) / 2 - out, {
        scale: length * 1.2,
        scaleY: length * 0.2,
        rotation: -Math.PI / 4,
        alpha: 0.6 * Math.sqrt(hump(p)),
      })
      for (const star of stars) {
        const own = progress(p, LIT / 3 + slant(star) * 0.55, 0.33)
        pen(sparkArt(4), star.col, star.row + 0.4 * own, { scale: 1.5 * hump(own), rotation: own })
      }
    },
  }
}
