import { Rng } from 'gemfall-core/internal/base'
import { type Replay, Session, newDeal } from 'gemfall-core/internal/game'
import { allSwaps } from 'gemfall-core/internal/rules'

const MOVE_MS = 500

/** Untimed Gem Match, the one mode that can go on for as long as a replay may. */
export function longReplay(moves: number): Replay {
  const session = new Session(newDeal('gemmatch', 1, { seconds: null }))
  const swaps = [...allSwaps(session.state.board, true)]
  const rng = new Rng(1)
  while (session.moveCount < moves) {
    session.advance(session.time + MOVE_MS)
    session.play(rng.pick(swaps))
  }
  session.settle()
  return session.replay()
}

export function firstMoves(replay: Replay, count: number): Replay {
  return {
    ...replay,
    moves: replay.moves.slice(0, count),
    end: replay.moves[count]?.at ?? replay.end,
  }
}
