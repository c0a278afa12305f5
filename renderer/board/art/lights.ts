import type { Colour } from 'gemfall-core/internal/board'
import { type Art, around, artBy, glow, trace } from './art.ts'
import { RAINBOW, tone } from './palette.ts'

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
    // White light spread over the whole board would only look grey.
    const own = colour ?? 6
    const clear = tone(own, 0, 0)
    const inside = Array.from({ length: 9 }, () => clear)
    const faint = [0.06, 0.14, 0.3, 0.6].map((alpha) => tone(own, 0.2, alpha))
    glow(ctx, RING_CELLS / 2, [...inside, ...faint, '#fff', tone(own, 0.3, 0.5), clear])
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

export const sparkArt = artBy((colour: Colour | null) => ({
  width: 0.6,
  height: 0.6,
  paint({ ctx }) {
    glow(ctx, 0.22, [tone(colour, 0.6, 0.9), tone(colour, 0.2, 0.3), tone(colour, 0, 0)])
    trace(ctx, around(8, [0.3, 0.045]))
    ctx.fillStyle = tone(colour, 0.85)
    ctx.fill()
  },
}))

export const RAYS_CELLS = 4

/** A sunburst, to be enlarged. With no colour it has them all. */
export const raysArt = artBy((colour: Colour | null) => ({
  width: RAYS_CELLS,
  height: RAYS_CELLS,
  paint({ ctx }) {
    const radius = RAYS_CELLS / 2
    const fan = ctx.createConicGradient(0, 0, 0)
    for (let i = 0; i <= 72; i++) {
      const own = colour ?? RAINBOW[Math.floor(i / 4) % RAINBOW.length] ?? null
      fan.addColorStop(i / 72, tone(own, 0.25, [0, 0.9, 0.9, 0][i % 4]))
    }
    ctx.fillStyle = fan
    ctx.fillRect(-radius, -radius, RAYS_CELLS, RAYS_CELLS)
    ctx.globalCompositeOperation = 'destination-in'
    glow(ctx, radius, ['#000', '#000c', '#0006', '#0000'])
    ctx.globalCompositeOperation = 'source-over'
    glow(ctx, radius * 0.6, [tone(colour, 0.7, 0.9), tone(colour, 0.3, 0.3), tone(colour, 0, 0)])
  },
}))
