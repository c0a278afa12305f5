/** A place on the map, in hundredths: along the way, and across it. */
export type Spot = readonly [along: number, across: number]

/** How far across each region's ten levels lie. Neighbours are far enough apart for a small window. */
const WINDINGS: readonly (readonly number[])[] = [
  [70, 42, 16, 44, 74, 48, 20, 46, 72, 36],
  [76, 50, 74, 44, 16, 42, 70, 44, 66, 22],
  [78, 54, 76, 50, 24, 60, 36, 12, 50, 18],
  [20, 48, 76, 50, 22, 50, 76, 46, 70, 30],
  [72, 44, 16, 52, 24, 60, 78, 48, 74, 24],
  [24, 52, 78, 50, 18, 46, 74, 42, 14, 66],
]

/** The last region has one more stop than levels: the journey's end. */
export function spotsOf(region: number, withEnd: boolean): Spot[] {
  const across = [...(WINDINGS[region % WINDINGS.length] ?? []), ...(withEnd ? [24] : [])]
  return across.map((each, index) => [7 + (85 * index) / (across.length - 1), each])
}

/** A smooth SVG path from the map's edge through the first `count` spots; past the last, to the other edge. */
export function trailThrough(spots: readonly Spot[], count: number): string {
  const stops: Spot[] = [[-4, 50], ...spots, [104, 50]]
  const at = (index: number): Spot =>
    stops[Math.max(0, Math.min(stops.length - 1, index))] ?? [0, 0]
  const pulled = (index: number, way: number): string => {
    const [[x, y], before, after] = [at(index), at(index - 1), at(index + 1)]
    return `${x + (way * (after[0] - before[0])) / 4} ${y + (way * (after[1] - before[1])) / 6}`
  }
  const curves = stops
    .slice(1, count + 1)
    .map(([x, y], index) => `C${pulled(index, 1)} ${pulled(index + 1, -1)} ${x} ${y}`)
  return `M-4 50${curves.join('')}`
}
