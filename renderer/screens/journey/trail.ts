/** A place on the map, in hundredths from the left and from the top. */
export type Spot = readonly [x: number, y: number]

/** From `10,20 30,40`. */
export function spotsIn(list: string): Spot[] {
  return list.split(' ').map((pair) => {
    const [x = 0, y = 0] = pair.replace('*', '').split(',').map(Number)
    return [x, y]
  })
}

/** A smooth line through each of these spots, with `steps` points from one to the next. */
export function through(spots: readonly Spot[], steps: number, closed = false): Spot[] {
  const at = (index: number): Spot =>
    (closed
      ? spots.at(index % spots.length)
      : spots[Math.max(0, Math.min(spots.length - 1, index))]) ?? [0, 0]
  const length = closed ? spots.length * steps : (spots.length - 1) * steps + 1
  return Array.from({ length }, (_, index) => {
    const [from, t] = [Math.floor(index / steps), (index % steps) / steps]
    const along = (axis: 0 | 1): number => {
      const [a = 0, b = 0, c = 0, d = 0] = [-1, 0, 1, 2].map((step) => at(from + step)[axis])
      return b + (t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))) / 2
    }
    return [along(0), along(1)]
  })
}

export interface Trail {
  readonly line: readonly Spot[]
  readonly stops: readonly Spot[]
  /** For each stop, its index in `line`. */
  readonly marks: readonly number[]
}

const STEPS = 16

/** From a list of the spots that it passes, in which a `*` marks each stop. */
export function trailOf(list: string): Trail {
  const line = through(spotsIn(list), STEPS)
  const marks = list
    .split(' ')
    .flatMap((pair, index) => (pair.startsWith('*') ? index * STEPS : []))
  return { line, marks, stops: line.filter((_, index) => marks.includes(index)) }
}

/** Between two stops, from 0. One before the first is where the trail begins, and one past the last where it ends. */
export function stretchOf({ line, marks }: Trail, from: number, to: number): Spot[] {
  const mark = (stop: number): number => (stop < 0 ? 0 : (marks[stop] ?? line.length))
  return line.slice(mark(from), mark(to) + 1)
}

/** As SVG's path data. */
export const pathOf = (spots: readonly Spot[]): string => `M${spots.join(' ')}`

/** The cosine of the widest angle at which an arrow still points along the trail. */
const ROUGHLY = 0.4

export const ARROWS: readonly Spot[] = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
]

/** The stop before or after `from` that an arrow points at, if any. Spots are in pixels. */
export function stopAlong(stops: readonly Spot[], from: number, arrow: Spot): number | undefined {
  const aim = (to: number, [right, down]: Spot): number => {
    const [here, there] = [stops[from], stops[to]]
    if (!here || !there) return 0
    const [dx, dy] = [there[0] - here[0], there[1] - here[1]]
    return (dx * right + dy * down) / Math.hypot(dx, dy)
  }
  const likelier = (way: Spot): number =>
    aim(from + 1, way) >= aim(from - 1, way) ? from + 1 : from - 1
  const to = likelier(arrow)
  // At a hairpin both lie the same way, and one of them must make do with a worse arrow.
  const best = Math.max(...ARROWS.filter((way) => likelier(way) === to).map((way) => aim(to, way)))
  return best > 0 && aim(to, arrow) >= Math.min(ROUGHLY, best) ? to : undefined
}

/** The style that puts an element at a spot. */
export const placed = ([x, y]: Spot): Record<string, string> => ({ '--x': `${x}%`, '--y': `${y}%` })
