import { Rng } from 'gemfall-core/internal/base'
import { type Board, boardToRows } from 'gemfall-core/internal/board'
import { Grid, points } from '../../core/src/engine/collapse/solver/grid.ts'
import { Groups } from '../../core/src/engine/collapse/solver/groups.ts'
import { listOrders } from '../../core/src/engine/collapse/solver/plans.ts'
import { EMPTY_BOARD_BONUS } from 'gemfall-core/internal/rules'
import { commandOf } from './checkout.ts'

/** The best of as many random games as fit the time, each leaving the commonest colour until last. */
export function randomPlayouts(board: Board, seconds: number): number {
  const end = performance.now() + seconds * 1000
  const rng = new Rng(0)
  const grid = new Grid({ board, closeColumns: true }, EMPTY_BOARD_BONUS)
  const groups = new Groups(grid)
  const order = listOrders(grid.countColours())[0]!
  let best = 0
  do {
    grid.reset(order)
    let score = 0
    for (groups.find(); groups.count > 0; groups.find()) {
      const moves: number[] = []
      for (let i = 0; i < groups.count; i++) {
        if (grid.cells[groups.move[i]!] !== 1) moves.push(groups.move[i]!)
      }
      score += points(grid.play(moves.length > 0 ? rng.pick(moves) : groups.move[0]!))
      if (grid.isEmpty()) score += grid.bonus
    }
    best = Math.max(best, score)
  } while (performance.now() < end)
  return best
}

/** The solver of another checkout, already built, through the command that every release has. */
export function otherGemfall(checkout: string): (board: Board, seconds: number) => number {
  const command = commandOf(checkout)
  return (board, seconds) => {
    // A board that is solved at once comes first, so that starting the threads is not counted.
    const input = ['112', '122', '', ...boardToRows(board)].join('\n')
    const printed = command(['solve', '-', '--json', '--time', String(seconds)], input)
    return (JSON.parse(printed.trim().split('\n')[1] ?? '') as { score: number }).score
  }
}
