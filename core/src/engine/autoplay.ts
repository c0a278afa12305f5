import { type Deal, modeOf } from '../game/deal.ts'
import type { Replay } from '../game/replay.ts'
import { Session } from '../game/session.ts'
import type { Move } from '../rules/move.ts'
import { PAR_WORK, solveWithWork } from './collapse/solver/search.ts'
import { bestSwap } from './match/ranking.ts'

const MOVE_MS = 1000

/** Gives the next move, or nothing to let this second pass. */
export type Player = (session: Session) => Move | undefined

/** Asks for one move a second. An untimed match game stops after its mode's default time. */
export function playEachSecond(deal: Deal, player: Player): Replay {
  const session = new Session(deal)
  const seconds = deal.options.seconds ?? session.mode.defaults.seconds ?? Infinity
  for (let at = MOVE_MS; at < seconds * 1000 && !session.state.over; at += MOVE_MS) {
    session.advance(at)
    const move = player(session)
    if (move) session.play(move)
  }
  if (seconds < Infinity) session.advance(seconds * 1000)
  session.settle()
  return session.replay()
}

function collapsePlayer(deal: Deal): Player {
  const closeColumns = deal.options.closeColumns === true
  const { moves } = solveWithWork({ board: new Session(deal).state.board, closeColumns }, PAR_WORK)
  return ({ moveCount }) => {
    const cell = moves[moveCount]
    if (!cell) throw new RangeError('the solver stopped before the end of the game')
    return { kind: 'pick', cell }
  }
}

/** The engine's own game. It uses no clock, so a deal always gives the same one. */
export function autoplay(deal: Deal): Replay {
  const matchPlayer: Player = ({ state, time }) => bestSwap(deal, state, time)?.swap
  return playEachSecond(deal, modeOf(deal).input === 'pick' ? collapsePlayer(deal) : matchPlayer)
}
