// What could ever happen on a level's board. It errs on the hopeful side, so that only a goal that
// no luck can meet is refused.
import type { Board, Special } from '../../board/board.ts'
import { cellAt, indexOf } from '../../board/cell.ts'
import { neighbours } from '../../board/groups.ts'
import { type Obstacle, groundAt } from '../../board/terrain.ts'

export interface Reach {
  /** The specials that there is room to make. */
  readonly makes: ReadonlySet<Special>
  /** The indices of those that can never be removed. */
  stuck(obstacle: Obstacle): number[]
}

function spread(starts: Iterable<number>, onward: (index: number) => number[]): Set<number> {
  const found = new Set(starts)
  for (const index of found) for (const next of onward(index)) found.add(next)
  return found
}

export function reachOf(board: Board): Reach {
  const { rows, cols, tiles } = board
  const cells = [...tiles.keys()].filter((index) => !groundAt(board, index).hole)
  const real = new Set(cells)
  const beside = (index: number): number[] =>
    neighbours(board, cellAt(board, index))
      .map((cell) => indexOf(board, cell))
      .filter((each) => real.has(each))
  const below = (index: number): number[] =>
    Array.from({ length: index % rows }, (_, step) => index - step - 1).filter((i) => real.has(i))
  const linesOf = (length: number): number[][] =>
    cells.flatMap((index) => {
      const { col, row } = cellAt(board, index)
      const strides = [
        ...(row + length <= rows ? [1] : []),
        ...(col + length <= cols ? [rows] : []),
      ]
      return strides
        .map((stride) => Array.from({ length }, (_, step) => index + step * stride))
        .filter((line) => line.every((each) => real.has(each)))
    })

  const hit = new Set<number>()
  const inRun = new Set<number>()
  const makes = new Set<Special>()
  const stirred = (index: number): boolean => hit.has(index) || below(index).some((i) => hit.has(i))
  const holdsGem = (index: number): boolean => {
    const obstacle = tiles[index]?.obstacle
    if (obstacle === 'moss') return hit.has(index)
    return obstacle !== 'rock' || stirred(index)
  }
  const free = (index: number): boolean =>
    holdsGem(index) && (!groundAt(board, index).cage || hit.has(index))
  const canForm = (line: readonly number[]): boolean =>
    line.every(holdsGem) &&
    line.some(
      (index) =>
        free(index) && (stirred(index) || beside(index).some((i) => free(i) && !line.includes(i))),
    )
  const given = cells.filter((index) => tiles[index]?.special)
  const [threes, fours, fives] = [linesOf(3), linesOf(4), linesOf(5)]

  for (let known = -1; known < hit.size + inRun.size;) {
    known = hit.size + inRun.size
    const runs = threes.filter(canForm)
    const upright = new Set(runs.filter(([a = 0, b]) => b === a + 1).flat())
    if (fours.some(canForm)) makes.add('line')
    if (fives.some(canForm)) makes.add('wild')
    if (runs.some((run) => run[1] !== (run[0] ?? 0) + 1 && run.some((i) => upright.has(i))))
      makes.add('bomb')
    for (const index of runs.flat()) inRun.add(index)
    for (const index of inRun) {
      hit.add(index)
      for (const each of beside(index))
        if (['rock', 'moss'].includes(tiles[each]?.obstacle ?? '')) hit.add(each)
    }
    const has = (special: Special): boolean =>
      makes.has(special) || given.some((index) => tiles[index]?.special === special)
    const [line, bomb, wild] = [has('line'), has('bomb'), has('wild')]
    const carriers = spread([...given, ...(makes.size > 0 ? inRun : [])], (index) =>
      [...beside(index), ...below(index)].filter(free),
    )
    for (const index of cells.filter((each) => !hit.has(each))) {
      const { col, row } = cellAt(board, index)
      const blasts = (carrier: number): boolean => {
        const from = cellAt(board, carrier)
        const gaps = [Math.abs(from.col - col), Math.abs(from.row - row)]
        return (line && Math.min(...gaps) <= Number(bomb)) || (bomb && Math.max(...gaps) <= 2)
      }
      if (wild || [...carriers].some(blasts)) hit.add(index)
    }
  }

  const fallsTo = (index: number): number[] => below(index).filter((i) => free(i) && stirred(i))
  const relicWays = (index: number): number[] => [
    ...fallsTo(index),
    ...(inRun.has(index) ? beside(index).filter(free) : []),
  ]
  const isStuck: Record<Obstacle, (index: number) => boolean> = {
    frost: (index) => Boolean(groundAt(board, index).frost) && !hit.has(index),
    cage: (index) => Boolean(groundAt(board, index).cage) && !hit.has(index),
    moss: (index) => tiles[index]?.obstacle === 'moss' && !hit.has(index),
    rock: (index) =>
      tiles[index]?.obstacle === 'rock' && !hit.has(index) && fallsTo(index).length === 0,
    relic: (index) =>
      tiles[index]?.obstacle === 'relic' &&
      [...spread([index], relicWays)].every((each) => below(each).length > 0),
  }
  return { makes, stuck: (obstacle) => cells.filter(isStuck[obstacle]) }
}
