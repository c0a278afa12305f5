import { startDeal } from '../../game/deal.ts'
import type { State } from '../../rules/mode.ts'
import type { Engine } from '../engine.ts'
import { judgePickAttempt } from './attempt.ts'
import { reviewPicks } from './review.ts'
import { type Solution, par } from './solver/search.ts'

function bestGame({ board, options }: State): Solution {
  return par({ board, closeColumns: options.closeColumns === true })
}

export const collapseEngine: Engine = {
  hint(_deal, state) {
    const { moves, score, exact } = bestGame(state)
    const [cell] = moves
    return cell
      ? { move: { kind: 'pick', cell }, outlook: { score: state.score + score, exact } }
      : null
  },
  player(deal) {
    const { moves } = bestGame(startDeal(deal).state)
    return ({ moveCount }) => {
      const cell = moves[moveCount]
      if (!cell) throw new RangeError('the solver stopped before the end of the game')
      return { kind: 'pick', cell }
    }
  },
  judge: reviewPicks,
  judgeAttempt: judgePickAttempt,
}
