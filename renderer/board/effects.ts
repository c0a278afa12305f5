import type { Cell, Colour, Size } from 'gemfall-core/internal/board'
import type { Blast, Cleared, WaveEvent } from 'gemfall-core/internal/rules'
import { RING_CELLS, beamArt, haloArt, ringArt, shardArt } from './art/lights.ts'
import { easeIn, easeOut, hump, progress } from './easing.ts'
import type { Pen } from './pen.ts'

/** Something that is only seen: a function of how far through its span the time is. */
export interface Effect {
  readonly at: number
  readonly duration: number
  /** Higher is drawn later. Tiles are at 0. */
  readonly depth: number
  /** Of figures, which cannot be read through others: the middle of their way, and its size. */
  readonly room?: Cell & Size
  draw(pen: Pen, p: number): void
}

/** The effect as far as it has come by a time: nothing, if it has not begun. */
export function cutShort(effect: Effect, time: number): Effect[] {
  const share = progress(time, effect.at, effect.duration)
  const draw: Effect['draw'] = (pen, p) => effect.draw(pen, p * share)
  return share > 0 ? [{ ...effect, duration: effect.duration * share, draw }] : []
}

/** Whether the later one's figures would be drawn over the earlier one's. */
export function covers(later: Effect, earlier: Effect): boolean {
  const [a, b] = [later.room, earlier.room]
  if (!a || !b || later.depth < earlier.depth) return false
  return (
    Math.abs(a.col - b.col) < (a.cols + b.cols) / 2 &&
    Math.abs(a.row - b.row) < (a.rows + b.rows) / 2
  )
}

// A wave may clear the whole board. These keep its cost near that of a large ordinary one.
const MAX_SHARDS = 160
const MAX_HALOS = 20
const MAX_BLASTS = 10
const MAX_ARCS = 18

/** At most `limit` of the items, evenly spread. */
export function thinned<T>(items: readonly T[], limit: number): readonly T[] {
  const step = Math.ceil(items.length / limit)
  return items.filter((_, index) => index % step === 0)
}

function shards({ tile, cell }: Cleared, at: number, count: number): Effect {
  const art = shardArt(tile.colour)
  const flights = Array.from({ length: count }, (_, i) => {
    const angle = ((i + Math.random()) / count) * 2 * Math.PI
    const speed = 0.6 + Math.random() * 0.9
    const spin = (Math.random() - 0.5) * 12
    return {
      x: Math.cos(angle) * speed,
      y: Math.sin(angle) * speed,
      spin,
      size: 0.55 + Math.random() * 0.6,
    }
  })
  return {
    at: at + 50,
    duration: 480,
    depth: 2,
    draw(pen, p) {
      const out = 0.15 + easeOut(p)
      for (const { x, y, spin, size } of flights) {
        pen(art, cell.col + x * out, cell.row + y * out - 0.9 * p * p, {
          scale: size * (1 - 0.5 * p),
          rotation: spin * (p + 1),
          alpha: 1 - p ** 3,
        })
      }
    },
  }
}

function halo(
  colour: Colour | null,
  { col, row }: Cell,
  at: number,
  duration: number,
  scale = 1,
): Effect {
  return {
    at,
    duration,
    depth: -1,
    draw: (pen, p) => pen(haloArt(colour), col, row, { scale, alpha: hump(Math.sqrt(p)) }),
  }
}

export function ring(
  colour: Colour | null,
  { col, row }: Cell,
  at: number,
  radius: number,
  duration = 360,
): Effect {
  return {
    at,
    duration,
    depth: 1,
    draw: (pen, p) =>
      pen(ringArt(colour), col, row, {
        scale: ((0.2 + 0.8 * easeOut(p)) * radius * 2) / RING_CELLS,
        alpha: 1 - easeIn(p),
      }),
  }
}

/** Light that shoots along the line from `a` to `b`, starting at `source`, then thins away. */
function beam(
  colour: Colour | null,
  source: Cell,
  a: Cell,
  b: Cell,
  at: number,
  width: number,
): Effect {
  const rotation = Math.atan2(a.row - b.row, b.col - a.col)
  return {
    at,
    duration: 340,
    depth: 1,
    draw(pen, p) {
      const reach = easeOut(Math.min(1, 0.1 + p * 3.5))
      const col = source.col + ((a.col + b.col) / 2 - source.col) * reach
      const row = source.row + ((a.row + b.row) / 2 - source.row) * reach
      const scale = Math.hypot(b.col - a.col, b.row - a.row) * reach
      pen(beamArt(colour), col, row, {
        scale,
        scaleY: width * (1 - easeIn(p)),
        rotation,
        alpha: 1 - p ** 3,
      })
    },
  }
}

function blastEffects({ shape, origin, colour, cells, delay }: Blast, waveAt: number): Effect[] {
  const at = waveAt + delay
  const [first = origin] = cells
  const last = cells.at(-1) ?? origin
  switch (shape) {
    case 'row': {
      const ends = [
        { ...first, col: -1 },
        { ...last, col: last.col + 1 },
      ] as const
      return [beam(colour, { ...first, col: origin.col }, ...ends, at, 1)]
    }
    case 'column': {
      const ends = [
        { ...first, row: -1 },
        { ...last, row: last.row + 1 },
      ] as const
      return [beam(colour, { ...first, row: origin.row }, ...ends, at, 1)]
    }
    case 'ring': {
      const far = cells.map(({ col, row }) => Math.hypot(col - origin.col, row - origin.row))
      return [ring(colour, origin, at, Math.max(...far) + 0.8), halo(6, origin, at, 300, 2)]
    }
    case 'arcs':
      return [
        ...thinned(cells, MAX_ARCS).map((cell) => beam(colour, origin, origin, cell, at, 0.26)),
        halo(null, origin, at, 380, 1.8),
      ]
  }
}

/** What each gem and special of a wave does, whatever the wave's size. */
export function waveEffects({ at, cleared, made, blasts }: WaveEvent): Effect[] {
  const broken = thinned(
    cleared.filter(({ into, tile }) => !into && !tile.obstacle),
    MAX_SHARDS / 2,
  )
  const each = Math.min(10, Math.floor(MAX_SHARDS / broken.length))
  return [
    ...broken.map((one) => shards(one, at + one.delay, each)),
    ...thinned(cleared, MAX_HALOS).map(({ tile, cell, delay }) =>
      halo(tile.colour, cell, at + delay, 280),
    ),
    ...thinned(blasts, MAX_BLASTS).flatMap((blast) => blastEffects(blast, at)),
    ...made.flatMap(({ tile, cell }) => [
      halo(tile.colour, cell, at + 80, 420, 1.6),
      ring(tile.colour, cell, at + 120, 1.1),
    ]),
  ]
}
