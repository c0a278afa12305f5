// What is played in one part of a board seldom matters in another until late. So a search can keep
// what a game did well elsewhere, and look again at a few columns alone.
import { COLOURS } from '../../../board/board.ts'
import type { Grid, Step } from './grid.ts'

/** The columns to play again, numbered as in the first position, and the first move to leave out. */
export interface Stretch {
  readonly first: number
  readonly last: number
  readonly from: number
}

export interface Opening {
  readonly moves: readonly number[]
  /** The tiles that they take. */
  readonly taken: number
}

export function stepsOf(grid: Grid, moves: readonly number[]): Step[] {
  grid.reset(COLOURS)
  return moves.map((move) => {
    const step = grid.stepAt(move)
    grid.play(move)
    return step
  })
}

/** The moves of a game that take the same tiles without those in a stretch. */
export function reopen(grid: Grid, steps: readonly Step[], stretch: Stretch): Opening {
  grid.reset(COLOURS)
  /** By column: whether it differs from the game's, because a move in it was left out. */
  const differs = new Uint8Array(grid.cols + 1)
  const moves: number[] = []
  let taken = 0
  steps.forEach((step, index) => {
    if (index === stretch.from) differs.fill(1, Math.max(1, stretch.first), stretch.last + 1)
    const move = grid.moveFor(step)
    if (
      differs.subarray(step.first, step.last + 1).includes(1) ||
      !isSame(grid.stepAt(move), step)
    ) {
      differs.fill(1, step.first, step.last + 1)
      return
    }
    moves.push(move)
    taken += grid.play(move)
  })
  return { moves, taken }
}

/** Within columns that do not differ, a group is known by its first and last. */
function isSame(one: Step, other: Step): boolean {
  return one.first === other.first && one.last === other.last
}
