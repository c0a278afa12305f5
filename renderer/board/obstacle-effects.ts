import type { Cell } from 'gemfall-core/internal/board'
import type { WaveEvent } from 'gemfall-core/internal/rules'
import { type Debris, RELIC_ART, debrisArt } from './art/obstacles.ts'
import { easeIn, easeOut, hump } from './easing.ts'
import { type Effect, ring, thinned } from './effects.ts'

/** How the pieces fly: how many, how far out, how far down (or up), and how fast they turn. */
interface Flight {
  readonly count: number
  readonly reach: number
  readonly drop: number
  readonly spin: number
  readonly duration: number
}

const FLIGHTS: Readonly<Record<Debris, Flight>> = {
  frost: { count: 9, reach: 0.95, drop: 0.15, spin: 0, duration: 380 },
  rock: { count: 7, reach: 0.6, drop: 1.7, spin: 5, duration: 520 },
  relic: { count: 10, reach: 1, drop: -0.9, spin: 2, duration: 700 },
  cage: { count: 6, reach: 0.9, drop: 1.2, spin: 11, duration: 520 },
  moss: { count: 9, reach: 0.65, drop: -0.35, spin: 3, duration: 680 },
}
const MAX_BREAKS = 20

function scatter(kind: Debris, { col, row }: Cell, at: number): Effect {
  const { count, reach, drop, spin, duration } = FLIGHTS[kind]
  const pieces = Array.from({ length: count }, (_, i) => ({
    angle: ((i + Math.random()) / count) * 2 * Math.PI,
    size: 0.7 + Math.random() * 0.5,
  }))
  return {
    at,
    duration,
    depth: 2,
    draw(pen, p) {
      for (const { angle, size } of pieces) {
        const out = 0.25 + reach * size * easeOut(p)
        pen(
          debrisArt(kind),
          col + Math.sin(angle) * out,
          row + Math.cos(angle) * out - drop * p * p,
          {
            scale: size,
            rotation: angle + spin * p,
            alpha: 1 - p ** 3,
          },
        )
      }
    },
  }
}

/** A relic is not broken: it is held up, and taken. */
function raise({ col, row }: Cell, at: number): Effect {
  return {
    at,
    duration: 600,
    depth: 3,
    draw: (pen, p) =>
      pen(RELIC_ART, col, row + 0.6 * easeOut(p), {
        scale: 1 + 0.6 * hump(p),
        alpha: 1 - easeIn(p),
      }),
  }
}

/** Each obstacle that a wave hits breaks in a way of its own. */
export function obstacleEffects({ at, cleared, struck = [] }: WaveEvent): Effect[] {
  const taken = cleared.flatMap(({ tile: { obstacle }, cell, delay }) =>
    obstacle ? [{ obstacle, cell, delay }] : [],
  )
  return thinned([...taken, ...struck], MAX_BREAKS).flatMap(({ obstacle, cell, delay }) => [
    scatter(obstacle, cell, at + delay),
    ...(obstacle === 'relic' ? [ring(4, cell, at + delay, 1.3), raise(cell, at + delay)] : []),
  ])
}
