import { patternKinds } from './patterns.ts'
import { TERMS } from './terms.ts'

/** Each term has a weight at this many stages of a game, from an empty board to a full one. */
export const KNOTS = 4
/** Moves are previewed with the nearest of this many blends of the knots. */
const BLENDS = 9

/** The weights for one position. Between two knots a weight slides from one to the other. */
export class Weights {
  /** By knot, then term. */
  readonly terms = new Float64Array(KNOTS * TERMS)
  /** By kind of pattern, then knot. */
  readonly kinds: Float32Array
  /** By tiles left outside the saved colour: the knot before, plus the way to the next. */
  readonly stage: Float64Array
  private readonly blends: Float32Array[] = []

  /** `thousandths` is by term, then knot. */
  constructor(thousandths: readonly number[], fullTiles: number) {
    const fitted = thousandths.map((weight) => weight / 1000)
    fitted.forEach(
      (weight, i) => (this.terms[(i % KNOTS) * TERMS + Math.floor(i / KNOTS)] = weight),
    )
    // The square root puts the knots closer together near the end, where play changes fastest.
    this.stage = Float64Array.from(
      { length: Math.floor(fullTiles) + 1 },
      (_, tiles) => (KNOTS - 1) * Math.min(0.999, Math.sqrt(tiles / (fullTiles * 0.8))),
    )
    const { terms } = patternKinds()
    this.kinds = new Float32Array(terms.length * KNOTS)
    terms.forEach((counted, kind) => {
      for (const term of counted) {
        for (let knot = 0; knot < KNOTS; knot++)
          this.kinds[kind * KNOTS + knot]! += fitted[term * KNOTS + knot]!
      }
    })
  }

  blendAt(tiles: number): number {
    return Math.floor((this.stage[tiles]! * BLENDS) / (KNOTS - 1))
  }

  /** By kind of pattern. */
  blend(index: number): Float32Array {
    return (this.blends[index] ??= this.makeBlend(((index + 0.5) * (KNOTS - 1)) / BLENDS))
  }

  private makeBlend(stage: number): Float32Array {
    const { kinds } = this
    const knot = Math.floor(stage)
    const blend = new Float32Array(kinds.length / KNOTS)
    for (let kind = 0, at = knot; kind < blend.length; kind++, at += KNOTS) {
      blend[kind] = kinds[at]! + (stage - knot) * (kinds[at + 1]! - kinds[at]!)
    }
    return blend
  }
}

export type Goal = 'score' | 'clear'

/** Weights fitted on random square boards of one size and number of colours. */
export interface Model {
  readonly goal: Goal
  readonly side: number
  readonly colours: number
  /** In thousandths, by term, then knot. */
  readonly weights: readonly number[]
}
