import type { Board, Colour } from '../../board/board.ts'
import { duelOf, leadOf } from '../../rules/sides.ts'
import type { State } from '../../rules/mode.ts'

/** All that a player can see of a still duel. Bots and hints are given this, and never the state. */
export interface DuelView {
  readonly board: Board
  /** Each column's gems to come, the next one first. */
  readonly sight: readonly (readonly Colour[])[]
  /** Of both sides. It says whose turn it is, too. */
  readonly swapsLeft: number
  /** Of the side to move. */
  readonly lead: number
}

export function viewOf(state: State): DuelView {
  const { sight, scores, mover } = duelOf(state)
  return {
    board: state.board,
    sight: sight.map((gems) => gems.flatMap(({ colour }) => colour ?? [])),
    swapsLeft: state.movesLeft ?? 0,
    lead: leadOf(mover, scores),
  }
}
