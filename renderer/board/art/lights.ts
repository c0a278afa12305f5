import type { Colour, Size } from 'gemfall-core/internal/board'
import { type Art, artBy, figures, glow, trace } from './art.ts'
import { tone } from './palette.ts'

// Each colour has its own picture: the canvas renderer would cache a copy for every tint.

export const haloArt = artBy((colour: Colour | null) => ({
  width: 1.4,
  height: 1.4,
  paint: ({ ctx }) =>
    glow(ctx, 0.7, [
      tone(colour, 0.9),
      tone(colour, 0.25, 0.7),
      tone(colour, 0, 0.25),
      tone(colour, 0, 0),
    ]),
}))

export const shardArt = artBy((colour: Colour | null) => ({
  width: 0.22,
  height: 0.22,
  paint({ ctx }) {
    trace(ctx, [
      [0, -0.11],
      [0.09, 0.07],
      [-0.08, 0.1],
    ])
    ctx.fillStyle = tone(colour, 0.1)
    ctx.fill()
    trace(ctx, [
      [0, -0.11],
      [0.01, 0.04],
      [-0.08, 0.1],
    ])
    ctx.fillStyle = tone(colour, 0.65)
    ctx.fill()
  },
}))

/** One cell's length of a beam, to be stretched. */
export const beamArt = artBy((colour: Colour | null) => ({
  width: 1,
  height: 1,
  paint({ ctx }) {
    const gradient = ctx.createLinearGradient(0, -0.5, 0, 0.5)
    const edge = [tone(colour, 0, 0), tone(colour, 0.1, 0.45), tone(colour, 0.6, 0.9)]
    for (const [i, stop] of [...edge, '#fff', ...edge.toReversed()].entries()) {
      gradient.addColorStop(i / 6, stop)
    }
    ctx.fillStyle = gradient
    ctx.fillRect(-0.6, -0.5, 1.2, 1)
    const ends = ctx.createLinearGradient(-0.5, 0, 0.5, 0)
    for (const place of [0, 0.08, 0.92, 1]) ends.addColorStop(place, place % 1 ? '#000' : '#0000')
    ctx.globalCompositeOperation = 'destination-in'
    ctx.fillStyle = ends
    ctx.fillRect(-0.6, -0.6, 1.2, 1.2)
  },
}))

export const RING_CELLS = 3

export const ringArt = artBy((colour: Colour | null) => ({
  width: RING_CELLS,
  height: RING_CELLS,
  paint({ ctx }) {
    const clear = tone(colour, 0, 0)
    const faint = [0.06, 0.14, 0.3, 0.6].map((alpha) => tone(colour, 0.2, alpha))
    glow(ctx, RING_CELLS / 2, [
      clear,
      clear,
      clear,
      clear,
      ...faint,
      '#fff',
      tone(colour, 0.3, 0.5),
      clear,
    ])
  },
}))

/** Under each tile of the group that is pointed at. */
export const plateArt = artBy((colour: Colour | null) => ({
  width: 1,
  height: 1,
  paint({ ctx, highContrast }) {
    ctx.beginPath()
    ctx.roundRect(-0.475, -0.475, 0.95, 0.95, 0.16)
    ctx.fillStyle = tone(colour, 0.25, 0.42)
    ctx.fill()
    ctx.lineWidth = 0.045
    ctx.strokeStyle = highContrast ? '#fff' : tone(colour, 0.6)
    ctx.stroke()
  },
}))

export const SELECTION_ART: Art = {
  width: 1.3,
  height: 1.3,
  paint({ ctx, px }) {
    ctx.beginPath()
    ctx.roundRect(-0.47, -0.47, 0.94, 0.94, 0.17)
    ctx.fillStyle = 'rgb(255 225 60 / 0.12)'
    ctx.fill()
    ctx.shadowColor = ctx.strokeStyle = '#ffe13c'
    ctx.shadowBlur = px * 0.14
    ctx.lineWidth = 0.055
    ctx.stroke()
  },
}

/** How many cells high floating points are: larger where cells are small. */
export function pointsHeight({ cols, rows }: Size): number {
  return Math.max(0.56, Math.min(cols, rows) / 15)
}

const sizedGlyph = artBy((key: `${number} ${string}`) => {
  const [height, glyph = ''] = key.split(' ')
  const size = Number(height)
  return { width: size, height: size * 1.1, paint: (brush) => figures(brush, glyph, size) }
})

/** One character of floating points. */
export function glyphArt(glyph: string, board: Size): Art {
  return sizedGlyph(`${pointsHeight(board)} ${glyph}`)
}
