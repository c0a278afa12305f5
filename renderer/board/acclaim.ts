import { COLOURS, type Cell, type Colour, type Size } from 'gemfall-core/internal/board'
import type { Cleared, WaveEvent } from 'gemfall-core/internal/rules'
import type { Magnitude } from '../sound/magnitude.ts'
import { glyphArt, pointsHeight, praiseArt } from './art/lettering.ts'
import { RAYS_CELLS, raysArt, sparkArt } from './art/lights.ts'
import { RAINBOW } from './art/palette.ts'
import { easeOut, hump, overshoot, progress } from './easing.ts'
import { type Effect, ring, thinned } from './effects.ts'

// What is made of a wave for its size: its points, and from there sparks, light and praise.

/** From this magnitude on, a wave is celebrated in the middle of the board. */
export const RARE = 2

const SHOWN_MS: Record<Magnitude, number> = { 0: 700, 1: 800, 2: 900, 3: 1100, 4: 1350 }
const SPARKS: Record<Magnitude, number> = { 0: 0, 1: 9, 2: 18, 3: 30, 4: 44 }
const POP_MS = 190
const FADE_MS = 200

const centreOf = ({ cols, rows }: Size): Cell => ({
  col: (cols - 1) / 2,
  row: (rows - 1) / 2,
})

/** The cleared cell nearest the middle of what was matched, which may lie in several places. */
function middleOf(cleared: readonly Cleared[]): Cell {
  const cells = cleared.filter(({ delay }) => delay === 0).map(({ cell }) => cell)
  const mean = (part: keyof Cell) => cells.reduce((sum, cell) => sum + cell[part], 0) / cells.length
  const middle = { col: mean('col'), row: mean('row') }
  const away = (cell: Cell) => Math.hypot(cell.col - middle.col, cell.row - middle.row)
  return cells.toSorted((a, b) => away(a) - away(b))[0] ?? middle
}

function commonestColour(cleared: readonly Cleared[]): Colour | null {
  const count = (colour: Colour) => cleared.filter(({ tile }) => tile.colour === colour).length
  return COLOURS.toSorted((a, b) => count(b) - count(a))[0] ?? null
}

/** Type springs up, holds and fades, in the same times however long it stays. */
function entrance(p: number, duration: number, calm: boolean): { scale: number; alpha: number } {
  return {
    scale: calm ? 1 : overshoot(0.15 + 0.85 * progress(p * duration, 0, POP_MS)),
    alpha: Math.min(1, ((1 - p) * duration) / FADE_MS),
  }
}

/** `+12`, rising from a place and kept inside the board. */
function floatingPoints(
  points: number,
  near: Cell,
  at: number,
  size: Size,
  magnitude: Magnitude,
  calm: boolean,
): Effect {
  const height = pointsHeight(size, magnitude)
  const glyphs = Array.from(`+${points}`, (glyph) => glyphArt(glyph, size, magnitude))
  const fit = Math.min(1, (size.cols * 0.9) / (glyphs.length * height * 0.58))
  const pitch = height * 0.58 * fit
  const margin = (glyphs.length * pitch) / 2 - 0.3
  const climb = height * (magnitude < RARE ? 1.3 : 0.12)
  const col = Math.min(size.cols - 1 - margin, Math.max(margin, near.col))
  const row = Math.min(size.rows - 0.5 - height * 0.6 - climb, near.row)
  const duration = SHOWN_MS[magnitude]
  return {
    at,
    duration,
    depth: magnitude < RARE ? 3 : 4,
    room: { col, row: row + climb / 2, cols: glyphs.length * pitch, rows: height + climb },
    draw(pen, p) {
      const { scale, alpha } = entrance(p, duration, calm)
      const rise = calm ? 0 : easeOut(p) * climb
      for (const [i, art] of glyphs.entries()) {
        const offset = (i - (glyphs.length - 1) / 2) * pitch * scale
        pen(art, col + offset, row + rise, { scale: scale * fit, alpha })
      }
    },
  }
}

/** Stars that leave the cleared gems, away from the heart of the wave, and twinkle out. */
function sparks({ cleared, at }: WaveEvent, heart: Cell, size: Size, magnitude: Magnitude): Effect {
  const unit = pointsHeight(size, 0) / 0.56
  const sources = thinned(cleared, SPARKS[magnitude])
  const flights = Array.from({ length: SPARKS[magnitude] }, (_, i) => {
    const { cell = heart, tile } = sources[i % sources.length] ?? {}
    const angle =
      Math.atan2(cell.row - heart.row, cell.col - heart.col) + 2.4 * (Math.random() - 0.5)
    const reach = unit * (0.5 + Math.random() * (0.6 + 0.25 * magnitude))
    return {
      art: sparkArt(
        magnitude === 4 ? (RAINBOW[i % RAINBOW.length] ?? null) : (tile?.colour ?? null),
      ),
      cell,
      x: Math.cos(angle) * reach,
      y: Math.sin(angle) * reach,
      start: Math.random() * 0.35,
      scale: unit * (0.6 + Math.random() * (0.5 + 0.15 * magnitude)),
    }
  })
  return {
    at: at + 60,
    duration: SHOWN_MS[magnitude] - 100,
    depth: 2,
    draw(pen, p) {
      for (const { art, cell, x, y, start, scale } of flights) {
        const own = progress(p, start, 0.65)
        pen(art, cell.col + x * easeOut(own), cell.row + y * easeOut(own) + 0.3 * own, {
          scale: scale * hump(own),
          rotation: own * x,
        })
      }
    },
  }
}

/** The points of a wave, unless it is rare, and its sparks. */
export function acclaim(
  wave: WaveEvent,
  size: Size,
  magnitude: Magnitude,
  calm: boolean,
): Effect[] {
  const heart = middleOf(wave.cleared)
  const floats = wave.points > 0 && magnitude < RARE
  return [
    ...(floats ? [floatingPoints(wave.points, heart, wave.at, size, magnitude, calm)] : []),
    ...(magnitude > 0 && !calm ? [sparks(wave, heart, size, magnitude)] : []),
  ]
}

/** A word over its points, in the middle of the board. */
export function praise(
  word: string,
  { points, at }: { readonly points: number; readonly at: number },
  size: Size,
  magnitude: Magnitude,
  calm: boolean,
): Effect[] {
  const { col, row } = centreOf(size)
  const art = praiseArt(word, size, magnitude)
  const below = { col, row: row - pointsHeight(size, magnitude) * 0.5 }
  const duration = SHOWN_MS[magnitude]
  return [
    floatingPoints(points, below, at, size, magnitude, calm),
    {
      at: at + 70,
      duration: duration - 70,
      depth: 4,
      draw: (pen, p) =>
        pen(
          art,
          col,
          row + art.height * (0.34 + (calm ? 0 : 0.1 * easeOut(p))),
          entrance(p, duration, calm),
        ),
    },
  ]
}

/** The light of a rare wave: a sunburst behind the gems, and a ring unless it has its own. */
export function blaze(
  { cleared, blasts, at }: WaveEvent,
  size: Size,
  magnitude: Magnitude,
): Effect[] {
  const centre = centreOf(size)
  const colour = magnitude === 4 ? null : commonestColour(cleared)
  const reach = Math.max(size.cols, size.rows) * (0.3 + 0.13 * magnitude)
  return [
    {
      at,
      duration: SHOWN_MS[magnitude] * 0.8,
      depth: -2,
      draw: (pen, p) =>
        pen(raysArt(colour), centre.col, centre.row, {
          scale: ((0.55 + 0.45 * easeOut(p)) * 2 * reach) / RAYS_CELLS,
          rotation: p * 0.45,
          alpha: hump(Math.sqrt(p)),
        }),
    },
    ...(blasts.some(({ shape }) => shape === 'ring')
      ? []
      : [ring(colour, middleOf(cleared), at + 40, reach, 480)]),
  ]
}
