// What a place is made of. Its ground stretches with the window; what stands on it keeps its shape.
import type { Catalogue } from '../../../text/en/index.ts'
import type { Colour, Part } from './pen.ts'

/** `turn` is for a wheel, which is there asleep too. All else that moves arrives when it wakes. */
export type Motion = 'turn' | 'sail' | 'float' | 'hop' | 'pulse'

/** A negative size mirrors it. `lift` raises it off the ground, in the part's own units. */
export type Thing = readonly [
  part: Part,
  x: number,
  y: number,
  size?: number,
  motion?: Motion,
  lift?: number,
]

export interface Soil {
  readonly top: Colour
  readonly cliff: Colour
  /** Strewn over it, wherever there is room. */
  readonly wild: readonly Part[]
  /** The share of that room which they take. */
  readonly lush: number
}

/** `drop` is the height of its cliffs; a pond's is negative. */
export type Land = readonly [soil: Soil, drop: number, outline: string]

export interface Waking {
  readonly name: keyof Catalogue['map']['wakings']
  readonly things: readonly Thing[]
}

export interface Place {
  /** From overhead to the horizon, by day and by night. */
  readonly sky: readonly [day: readonly Colour[], night: readonly Colour[]]
  /** The far hills: their colour, and how pointed they are, from 0 to 1. */
  readonly hills: readonly [Colour, number]
  /** What the lands stand in, or float over. */
  readonly sea: Pick<Soil, 'wild' | 'lush'> & {
    readonly far: Colour
    readonly near: Colour
    readonly kind: 'water' | 'lava' | 'air'
  }
  /** Each is drawn over those before it. */
  readonly lands: readonly Land[]
  readonly streams: readonly string[]
  /** For `trailOf`. */
  readonly trail: string
  readonly road: {
    readonly colour: Colour
    readonly kind: 'earth' | 'paved' | 'rail'
    /** The stretches that cross water by stepping stones, by the stop that each leads to, from 1. */
    readonly stones?: readonly number[]
    readonly lamp: Part
  }
  /** They light up with the lamps. */
  readonly things: readonly Thing[]
  /** What happens to all that is wild, after the lamps. */
  readonly bloom: Waking['name']
  /** After the lamps and the bloom. The last is the landmark. */
  readonly wakings: readonly [Waking, Waking, Waking, Waking]
}

/** The stars of a place's thirty at which each of its wakings comes. */
export const WAKES_AT = [1, 5, 10, 16, 23, 30] as const

export const wakingsOf = ({ bloom, wakings }: Place): Waking[] => [
  { name: 'lamps', things: [] },
  { name: bloom, things: [] },
  ...wakings,
]

export const starsIn = (stars: readonly number[]): number =>
  stars.reduce((sum, count) => sum + count, 0)

/** How many wakings have come, given the stars of each stop. */
export const wokenBy = (stars: readonly number[]): number =>
  WAKES_AT.filter((needed) => needed <= starsIn(stars)).length
