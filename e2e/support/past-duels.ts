import { type Game, type Seat, Session, newDeal } from 'gemfall-core/internal/game'
import { DUEL_SWAPS, duelOf, otherSide, sideAhead } from 'gemfall-core/internal/rules'
import { playedGame } from '../../electron/storage/testing/games.ts'

/** Ada's duel, played out with no thought. She is then given the seat that makes this its result. */
export function decidedDuel(number: number, against: Seat, result: 'won' | 'lost'): Game {
  for (let seed = number * 100; ; seed++) {
    const game = playedGame(number, { deal: newDeal('duel', seed), moves: DUEL_SWAPS })
    const winner = sideAhead(duelOf(Session.resume(game.replay).state).scores)
    if (winner !== null)
      return { ...game, versus: { side: result === 'won' ? winner : otherSide(winner), against } }
  }
}
