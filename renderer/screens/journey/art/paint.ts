import { type Spot, trailOf } from '../trail.ts'
import {
  type Frame,
  type Terrain,
  footingAt,
  inFrame,
  isNear,
  paintLands,
  paintSea,
  terrainOf,
} from './ground.ts'
import { type Paper, type Part, Pen } from './pen.ts'
import { type Place, type Thing, WAKES_AT, starsIn, wakingsOf, wokenBy } from './place.ts'
import { type Pace, pacesOf, paintRoad } from './road.ts'

interface Standing {
  readonly part: Part
  readonly spot: Spot
  readonly size: number
  /** The waking that it waits for, from 0. */
  readonly waking: number
  readonly atSea?: boolean
}

const [LAMPS, BLOOM] = [0, 1]
/** Between one wild thing and the next. */
const ROOM = 34
const ASLEEP = '#868cb0'

/** One beside each stretch of the road, as near to its middle as there is ground. */
function lampsAlong(
  { road }: Place,
  paces: readonly Pace[],
  terrain: Terrain,
  taken: readonly Spot[],
): Standing[] {
  return [...new Set(paces.map(({ towards }) => towards))].flatMap((stop) => {
    const stretch = paces.filter(({ towards }) => towards === stop)
    const spots = stretch.slice(6, -6).map(({ spot: [x, y], heading }): Spot => {
      const turn = (heading * Math.PI) / 180
      const side = Math.cos(turn) < 0 ? -19 : 19
      return [x + Math.sin(turn) * side, y - Math.cos(turn) * side]
    })
    const firm = spots.filter(
      (spot) =>
        typeof footingAt(terrain, spot) === 'object' && !isNear(taken, [spot[0], spot[1] - 16], 52),
    )
    const spot = firm[firm.length >> 1]
    return spot ? { part: road.lamp, spot, size: 1, waking: LAMPS } : []
  })
}

/** Wild things, wherever they have level ground and hide nothing. */
function strew(
  p: Pen,
  place: Place,
  frame: Frame,
  terrain: Terrain,
  isFree: (spot: Spot) => boolean,
): Standing[] {
  const wild: Standing[] = []
  for (let y = terrain.horizon * 0.5; y < frame.bottom + ROOM; y += ROOM * 0.7)
    for (let x = 0; x < frame.width + ROOM; x += ROOM) {
      const spot: Spot = [x + p.between(-14, 14), y + p.between(-10, 10)]
      const footing = footingAt(terrain, spot)
      const atSea = footing === 'sea' && spot[1] > terrain.horizon + 14
      const { wild: parts = [], lush = 0 } = atSea
        ? place.sea
        : typeof footing === 'object'
          ? footing
          : {}
      if (parts.length === 0 || p.between(0, 1) > lush || !isFree(spot)) continue
      const reach = atSea ? 36 : 12
      const around: Spot[] = [
        [-reach, 0],
        [reach, 0],
        [0, -reach],
        [0, reach / 2],
      ]
      if (around.some(([dx, dy]) => footingAt(terrain, [spot[0] + dx, spot[1] + dy]) !== footing))
        continue
      // What is further off is smaller.
      const size = p.between(0.75, 1.1) * (0.8 + (0.3 * y) / frame.height)
      wild.push({ part: p.pick(parts), spot, size, waking: BLOOM, atSea })
    }
  return wild
}

/** Drains the colour from all but a patch round each of `woken`, whose third figure is its reach. */
function lull(
  p: Pen,
  frame: Frame,
  depth: number,
  woken: readonly (readonly [number, number, number])[],
): void {
  const { ctx } = p
  const tall = (100 * (frame.bottom - frame.top)) / frame.height
  const veil = new OffscreenCanvas(200, Math.ceil(tall)).getContext('2d')
  if (!veil) return
  veil.fillStyle = ASLEEP
  veil.fillRect(0, 0, 200, tall + 1)
  veil.translate(0, (-100 * frame.top) / frame.height)
  veil.globalCompositeOperation = 'destination-out'
  for (const [x, y, reach] of woken) {
    const patch = veil.createRadialGradient(2 * x, y, reach * 0.5, 2 * x, y, reach)
    patch.addColorStop(0, '#000')
    patch.addColorStop(1, '#0000')
    veil.fillStyle = patch
    veil.fillRect(2 * x - reach, y - reach, 2 * reach, 2 * reach)
  }
  for (const [blend, strength] of [
    ['color', 1],
    ['screen', p.night ? 0.06 : 0.3],
  ] as const) {
    ctx.globalCompositeOperation = blend
    ctx.globalAlpha = depth * strength
    ctx.drawImage(veil.canvas, 0, frame.top, frame.width, frame.bottom - frame.top)
  }
}

/** All of a place that stands still, as the stars of its ten stops have woken it. It fills the canvas. */
export function paintPlace(
  ctx: Paper,
  place: Place,
  frame: Frame,
  stars: readonly number[],
  night: boolean,
): void {
  const scale = ctx.canvas.width / frame.width
  ctx.setTransform(scale, 0, 0, scale, 0, -frame.top * scale)
  const p = new Pen(ctx, night)
  const trail = trailOf(place.trail)
  const terrain = terrainOf(p, place, frame)
  const paces = pacesOf(place, trail, frame, terrain)
  const woken = wokenBy(stars)
  const wakings = wakingsOf(place)

  const stand = (things: readonly Thing[], waking: number) =>
    things.map(([part, x, y, size = 1, motion]) => ({
      part,
      spot: inFrame(frame, [x, y]),
      size,
      waking,
      motion,
    }))
  const placed = [
    ...stand(place.things, LAMPS),
    ...wakings.flatMap(({ things }, index) => stand(things, index)),
  ]
  const road = paces.map(({ spot }) => spot)
  const stops = trail.stops.map((spot) => inFrame(frame, spot))
  const isFree = ([x, y]: Spot): boolean =>
    !isNear(road, [x, y - 14], 34) &&
    !isNear(stops, [x, y - 26], 62) &&
    placed.every(({ spot, size, waking }) => {
      const reach = Math.abs(size) * (waking === WAKES_AT.length - 1 ? 90 : 50)
      return !isNear([spot, [spot[0], spot[1] - reach * 0.7]], [x, y - 8], reach)
    })
  const lamps = lampsAlong(
    place,
    paces,
    terrain,
    placed.map(({ spot }) => spot),
  )
  const wild = strew(p, place, frame, terrain, isFree)
  const standing: Standing[] = [
    ...placed.filter(({ motion }) => !motion),
    ...lamps,
    ...wild.filter(({ atSea }) => !atSea),
  ]

  const paint = (things: readonly Standing[]): void => {
    for (const [index, { part, spot, size, waking }] of things
      .toSorted((a, b) => a.spot[1] - b.spot[1])
      .entries()) {
      p.seed(index)
      const awake = waking < woken
      p.at(...spot, size, () => p.shining(() => part(p, awake), awake && 0.25))
    }
  }
  paintSea(p, place, frame, terrain)
  paint(wild.filter(({ atSea }) => atSea))
  paintLands(p, place, terrain)
  // By night the road is easy to follow, and a stop that is won warms the ground about it.
  p.shining(() => paintRoad(p, place, paces), 0.35)
  if (night)
    for (const [i, stop] of stops.entries()) if (stars[i]) p.glow('#ff9a3d70', ...stop, 190)
  paint(standing)

  if (woken === WAKES_AT.length) return
  const total = starsIn(stars)
  lull(p, frame, 0.9 - 0.5 * (total / 30) ** 2, [
    ...trail.stops.flatMap(([x, y], i) =>
      stars[i] ? [[x, y - 4, 20 + 6 * stars[i] + total / 2] as const] : [],
    ),
    ...lamps
      .slice(0, woken > 0 ? undefined : 0)
      .map(
        ({ spot: [x, y] }) => [(100 * x) / frame.width, (100 * y) / frame.height - 4, 5] as const,
      ),
    ...wakings
      .slice(0, woken)
      .flatMap(({ things }) => things.map(([, x, y]) => [x, y - 4, 14] as const)),
  ])
}
