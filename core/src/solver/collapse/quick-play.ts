import type { Line } from './beam.ts'
import type { Budget } from './budget.ts'
import { CLEAR_BONUS, type Grid, points } from './grid.ts'
import type { Judge } from './judge.ts'

/** A whole game at once: sweeps the board for pairs, leaving colour 1 until nothing else will go. */
export function sweep(grid: Grid): Line {
  const { cells, stride } = grid
  const moves: number[] = []
  let score = 0
  const take = (saved: number, limit: number): boolean => {
    const before = moves.length
    for (let at = cells.length - stride - 1; at > 0 && moves.length - before < limit; at--) {
      const colour = cells[at]!
      if (colour === 0 || colour === saved) continue
      if (cells[at + 1] !== colour && cells[at + stride] !== colour) continue
      moves.push(at)
      score += points(grid.play(at))
    }
    return moves.length > before
  }
  while (take(1, Infinity) || take(0, 1));
  return { moves, score: score + (cells.every((colour) => colour === 0) ? CLEAR_BONUS : 0) }
}

/**
 * Plays the best-looking move, with no search, until `tiles` are left: the way through a board that
 * is too large for a beam. `hurry` is the worth of a tile removed, to compare groups of unlike size.
 */
export function playDown(
  grid: Grid,
  judge: Judge,
  budget: Budget,
  start: Line,
  tiles: number,
  hurry: number,
): Line {
  const { groups } = judge
  const moves = [...start.moves]
  let { score } = start
  for (judge.study(); groups.tiles > tiles && groups.count > 0; judge.study()) {
    if (budget.spend(groups.tiles)) break
    let best = 0
    let bestValue = -Infinity
    for (let group = 0; group < groups.count; group++) {
      const size = groups.size[group]!
      const value = points(size) + judge.guess(group, groups.tiles) + hurry * size
      if (value > bestValue) [best, bestValue] = [group, value]
    }
    moves.push(groups.move[best]!)
    score += points(grid.play(groups.move[best]!))
  }
  return { moves, score }
}
