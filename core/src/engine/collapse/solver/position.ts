import type { Board } from '../../../board/board.ts'
import type { Cell } from '../../../board/cell.ts'

/** A Collapse position of up to 50×50, new or part-played. */
export interface Position {
  readonly board: Board
  readonly closeColumns: boolean
}

/** A game played to its end. */
export interface Solution {
  readonly moves: readonly Cell[]
  /** Includes the bonus for an empty board. */
  readonly score: number
  readonly cleared: boolean
  /** Whether the search proved that no game scores more. */
  readonly exact: boolean
}

export interface SearchControl {
  /** Which of the `lanes` searches this is, from 0. Each tries different things. */
  readonly lane: number
  readonly lanes: number
  shouldStop(): boolean
  onBest(solution: Solution): void
  /** Milliseconds until `shouldStop`. A search that knows this plans its passes to fit, and scores more. */
  timeLeft?(): number
}
