import { coloursIn } from './plans.ts'

/** How large a game is, as its ratings need to know. */
export interface Scale {
  readonly tiles: number
  readonly colours: number
  /** The tiles that the game began with, or might have. */
  readonly full: number
  /** So many points mean about the same on any board. */
  readonly unit: number
}

export function scaleOf(counts: readonly number[], cells: number): Scale {
  const colours = coloursIn(counts)
  const tiles = counts.reduce((sum, count) => sum + count)
  const most = Math.max(...counts)
  // A part-played board is a late stage of the board that its largest colour suggests.
  const full = Math.max(1, tiles, Math.min(cells, 0.8 * most * colours))
  // The unit grows as the points for one more tile of the saved colour do.
  return { tiles, colours, full, unit: 0.6 * most + 20 }
}
