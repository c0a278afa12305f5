import { type Cell, cellName, groupAt } from 'gemfall-core/internal/board'
import { bestSwap, par } from 'gemfall-core/internal/engine'
import type { Session } from 'gemfall-core/internal/game'
import { cellsOf, moveName } from 'gemfall-core/internal/rules'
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
