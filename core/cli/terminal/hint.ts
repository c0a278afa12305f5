import { type Cell, cellName } from '../../src/cell.ts'
import { groupAt } from '../../src/groups.ts'
import { cellsOf, moveName } from '../../src/move.ts'
import type { Session } from '../../src/session.ts'
import { par } from '../../src/solver/collapse/index.ts'
import { bestSwap } from '../../src/solver/match/index.ts'
import { bold } from './style.ts'

export interface Hint {
  readonly text: string
  readonly cells: readonly Cell[]
}

function pickHint({ state }: Session): Hint | null {
  const { board, options, score } = state
  const best = par({ board, closeColumns: options.closeColumns === true })
  const [cell] = best.moves
  if (!cell) return null
  const cells = groupAt(board, cell)
  const outlook = `${best.exact ? 'The best game' : 'The best game found'} from here ends on ${score + best.score}`
  return { text: `Hint: ${bold(cellName(cell))}, a group of ${cells.length}. ${outlook}.`, cells }
}

function swapHint({ deal, state, time }: Session): Hint | null {
  const best = bestSwap(deal, state, time)
  if (!best) return null
  const then = best.sequel ? `, then ${bold(moveName(best.sequel))}` : ''
  return { text: `Hint: ${bold(moveName(best.swap))}${then}.`, cells: cellsOf(best.swap) }
}

export function findHint(session: Session): Hint | null {
  return session.mode.input === 'pick' ? pickHint(session) : swapHint(session)
}
