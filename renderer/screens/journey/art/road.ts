// The trail, which turns to steps on a cliff, and to a bridge or stepping stones over water.
import { type Spot, type Trail, pathOf } from '../trail.ts'
import { type Frame, type Terrain, footingAt, inFrame } from './ground.ts'
import { STONE } from './parts/built.ts'
import { type Pen, tone } from './pen.ts'
import type { Place } from './place.ts'

export interface Pace {
  readonly spot: Spot
  /** In degrees, clockwise from the right. */
  readonly heading: number
  /** The stop that it leads to, from 1. */
  readonly towards: number
  readonly way: 'road' | 'steps' | 'bridge' | 'stones'
}

const PACE = 8

export function pacesOf(
  { road, sea }: Place,
  trail: Trail,
  frame: Frame,
  terrain: Terrain,
): Pace[] {
  const line = trail.line.map((spot) => inFrame(frame, spot))
  const paces: Pace[] = []
  let along = 0
  for (const [index, [x, y]] of line.entries()) {
    const [toX, toY] = line[index + 1] ?? [x, y]
    const length = Math.hypot(toX - x, toY - y)
    const heading = (Math.atan2(toY - y, toX - x) * 180) / Math.PI
    const towards = trail.marks.filter((mark) => mark <= index).length + 1
    for (; along < length; along += PACE) {
      const spot: Spot = [x + ((toX - x) * along) / length, y + ((toY - y) * along) / length]
      const footing = footingAt(terrain, spot)
      const crossing = road.stones?.includes(towards) ? 'stones' : 'bridge'
      const way =
        typeof footing === 'object'
          ? 'road'
          : footing === 'cliff' && sea.kind !== 'air'
            ? 'steps'
            : crossing
      paces.push({ spot, heading, towards, way })
    }
    along -= length
  }
  return paces
}

/** Through the paces of one way, and a pace further at each end. */
function runsOf(paces: readonly Pace[], way: Pace['way']): string {
  const isOn = (index: number): boolean =>
    [-1, 0, 1].some((step) => paces[index + step]?.way === way)
  return paces
    .map(({ spot }, i) => (isOn(i) ? `${i > 0 && isOn(i - 1) ? 'L' : 'M'}${spot.join()}` : ''))
    .join('')
}

export function paintRoad(p: Pen, { road: { colour, kind } }: Place, paces: readonly Pace[]): void {
  const [road, bridge] = [runsOf(paces, 'road'), runsOf(paces, 'bridge')]
  p.at(4, 14, 1, () => p.line('#1c104030', 20, bridge))
  p.line(tone(colour, -0.3), 25, road)
  p.line(colour, 21, road)
  for (const [i, { spot, heading, way }] of paces.entries()) {
    const across = (draw: () => void): void => p.at(...spot, 1, draw, heading)
    const varied = p.between(-0.12, 0.12)
    if (way === 'stones') {
      if (i % 4 > 0) continue
      p.oval('#ffffff88', spot[0], spot[1] + 5, 17, 9)
      p.oval(tone(STONE, -0.35), spot[0], spot[1] + 3, 13, 8)
      p.oval(tone(STONE, 0.45), spot[0], spot[1] - 1, 13, 7)
    } else if (way === 'steps') {
      across(() => p.flat(tone(colour, i % 2 ? 0.25 : -0.05), 'M-4-12h8v24h-8z'))
    } else if (way === 'bridge' || (kind === 'rail' && i % 2 === 0)) {
      across(() => p.flat(tone(kind === 'paved' ? colour : '#cf9455', varied), 'M-3-12h6v24h-6z'))
    } else if (kind === 'paved' && i % 2 === 0) {
      across(() => p.line(tone(colour, -0.18), 1.2, `M0-10v20M0 ${i % 4 ? 3 : -3}h15`))
    } else if (kind === 'earth' && i % 2 === 0) {
      across(() => p.oval(tone(colour, varied * 2.5), 0, p.between(-7, 7), 3, 2))
    }
  }
  for (const side of [-1, 1]) {
    const beside = (by: number, lift: number): Pace[] =>
      paces.map((pace) => {
        const turn = (pace.heading * Math.PI) / 180
        const [x, y] = pace.spot
        return {
          ...pace,
          spot: [x - Math.sin(turn) * by * side, y + Math.cos(turn) * by * side - lift],
        }
      })
    if (kind === 'rail') {
      p.line('#e2e0f2', 2.2, pathOf(beside(6, 1).map(({ spot }) => spot)))
      continue
    }
    const posts = beside(12, 0).filter(({ way }, i) => way === 'bridge' && i % 3 === 0)
    p.line('#6b4430', 2.6, posts.map(({ spot }) => `M${spot.join()}v-11`).join(''))
    p.line('#ffe9b8', 1.8, runsOf(beside(12, 10), 'bridge'))
  }
}
