import { type Path, positionWork } from './beam.ts'
import type { Budget } from './budget.ts'
import { type Grid, points } from './grid.ts'
import { type Kernel, gridMove, putBoard } from './kernel.ts'

/**
 * Takes `count` tiles or as many as it can, with no thought but to leave colour 1 until nothing
 * else will go. It finishes the largest board in about a millisecond.
 */
export function sweep(grid: Grid, start: Path, count: number): Path {
  const { cells, stride } = grid
  const moves = [...start.moves]
  let { score } = start
  let taken = 0
  const take = (saved: number, most: number): boolean => {
    const limit = moves.length + most
    const before = taken
    for (
      let at = cells.length - stride - 1;
      at > 0 && taken < count && moves.length < limit;
      at--
    ) {
      const colour = cells[at]!
      if (colour === 0 || colour === saved) continue
      if (cells[at + 1] !== colour && cells[at + stride] !== colour) continue
      const size = grid.play(at)
      moves.push(at)
      score += points(size)
      taken += size
    }
    return taken > before
  }
  while (take(1, Infinity) || take(0, 1));
  return { moves, score }
}

/**
 * Plays without search until the board is small enough for a beam to finish within `work`.
 * The narrowest beam over n tiles costs n²/2, and taking the best-rated move each time a third of that.
 */
export function open(grid: Grid, kernel: Kernel, budget: Budget, start: Path, work: number): Path {
  const beamFrom = Math.sqrt(0.7 * work)
  const rateFrom = Math.sqrt(4 * work)
  const tiles = grid.cells.reduce((count, colour) => count + Math.sign(colour), 0)
  if (tiles <= beamFrom) return start
  const swept = sweep(grid, start, tiles - rateFrom)
  const moves = [...swept.moves]
  let { score } = swept
  putBoard(kernel, grid)
  while (kernel.tilesLeft() > beamFrom && !budget.spend(positionWork(kernel.tilesLeft()))) {
    const best = kernel.playBest()
    if (best < 0) break
    const move = gridMove(grid, best)
    moves.push(move)
    score += points(grid.play(move))
  }
  return { moves, score }
}
