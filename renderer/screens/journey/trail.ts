/** A place on the map, in hundredths from the left and from the top. */
export type Spot = readonly [x: number, y: number]

/** The road doubles back twice. Its stops are far enough apart for the smallest window. */
const BENDS: readonly Spot[] = [
  [9, 76],
  [27, 82],
  [46, 75],
  [66, 80],
  [79, 57],
  [59, 45],
  [39, 46],
  [25, 21],
]
const LAST_STRETCH: readonly Spot[] = [
  [54, 13],
  [84, 19],
]
/** The last region has one more stop than levels: the journey's end. */
const TO_THE_END: readonly Spot[] = [
  [46, 13],
  [67, 15],
  [89, 20],
]
const SWAY = 3

/** Regions go down and up in turn, so that each begins where the last one ended. */
export function spotsOf(region: number, withEnd: boolean): Spot[] {
  return [...BENDS, ...(withEnd ? TO_THE_END : LAST_STRETCH)].map(([x, y], index) => [
    x + SWAY * Math.sin(2.1 * region + 0.9 * index) * Number(index > 0 && index < BENDS.length),
    (region % 2 === 0 ? 94 - y : y) + SWAY * Math.cos(1.7 * region * (index + 1)),
  ])
}

/** A smooth SVG path from the map's edge through the first `count` spots; past the last, to the other edge. */
export function trailThrough(spots: readonly Spot[], count: number): string {
  const stops: Spot[] = [[-4, spots[0]?.[1] ?? 0], ...spots, [104, spots.at(-1)?.[1] ?? 0]]
  const at = (index: number): Spot =>
    stops[Math.max(0, Math.min(stops.length - 1, index))] ?? [0, 0]
  const pulled = (index: number, way: number): string => {
    const [[x, y], before, after] = [at(index), at(index - 1), at(index + 1)]
    return `${x + (way * (after[0] - before[0])) / 5} ${y + (way * (after[1] - before[1])) / 5}`
  }
  const curves = stops
    .slice(1, count + 1)
    .map(([x, y], index) => `C${pulled(index, 1)} ${pulled(index + 1, -1)} ${x} ${y}`)
  return `M${at(0).join(' ')}${curves.join('')}`
}
