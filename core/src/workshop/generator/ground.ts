import type { Pattern, Site } from './motifs.ts'
import type { Outline, Spot } from './shapes.ts'

/** How thick an obstacle lies on each cell that has it. */
export type Layer = ReadonlyMap<Site, number>

const AXES = [
  [0, 1],
  [1, 0],
] as const
/** No pattern asks how much deeper than this a cell lies. */
const DEEPEST = 3

const stepsBetween = (a: Spot, b: Spot): number =>
  Math.abs(a.left - b.left) + Math.abs(a.top - b.top)

export function neighboursIn(layer: Layer, site: Site): number {
  return [...layer.keys()].filter((each) => stepsBetween(each, site) === 1).length
}

/** The cells of an outline, to lay patterns on. */
export class Ground {
  readonly outline: Outline
  readonly sites: readonly Site[]
  readonly isLopsided: boolean

  constructor(outline: Outline) {
    this.outline = outline
    const { cols, rows, middle } = outline
    const spots = Array.from({ length: cols * rows }, (_, index) =>
      this.#spotAt(index % cols, Math.floor(index / cols)),
    ).filter((spot) => !outline.isHole(spot))
    this.sites = spots.map((spot) => ({
      ...spot,
      depth: this.#depth(spot.left, spot.top, DEEPEST),
      height: spots.filter(({ left, top }) => left === spot.left && top > spot.top).length,
      down: spot.top - middle,
    }))
    this.isLopsided = spots.some(({ left, top }) => !this.#has(cols - 1 - left, top))
  }

  /** The last obstacle in a nook would be won by luck alone, so none lies there. */
  cover(pattern: Pattern, isThick: boolean): Layer {
    const open = this.sites.filter(
      (site) => pattern(site) > 0 && site.top > 0 && this.#room(site) > 1,
    )
    return new Map(open.map((site) => [site, isThick && this.#room(site) > 2 ? pattern(site) : 1]))
  }

  rows(markOf: (site: Site) => string): string[] {
    const markAt = (left: number, top: number): string => {
      const site = this.sites.find((each) => each.left === left && each.top === top)
      return site ? markOf(site) : '-'
    }
    return Array.from({ length: this.outline.rows }, (_, top) =>
      Array.from({ length: this.outline.cols }, (__, left) => markAt(left, top)).join(' '),
    )
  }

  #spotAt(left: number, top: number): Spot {
    const { cols, rows } = this.outline
    const [side, foot] = [Math.min(left, cols - 1 - left), rows - 1 - top]
    const out = Math.floor((cols - 1) / 2) - side
    return { left, side, top, foot, out, off: Math.floor((rows - 1) / 2) - Math.min(top, foot) }
  }

  #has(left: number, top: number): boolean {
    const spot = this.#spotAt(left, top)
    return Math.min(spot.side, top, spot.foot) >= 0 && !this.outline.isHole(spot)
  }

  #depth(left: number, top: number, most: number): number {
    if (!this.#has(left, top)) return -1
    if (most === 0) return 0
    const beside = AXES.flatMap(([x, y]) =>
      [-1, 1].map((way) => this.#depth(left + way * x, top + way * y, most - 1)),
    )
    return 1 + Math.min(...beside)
  }

  /** In how many places a run of three could lie through it. */
  #room({ left, top }: Site): number {
    return AXES.flatMap(([x, y]) =>
      [-1, 0, 1].filter((centre) =>
        [centre - 1, centre, centre + 1].every((step) =>
          this.#has(left + step * x, top + step * y),
        ),
      ),
    ).length
  }
}
