import type { Deal } from '../game/deal.ts'
import type { Replay } from '../game/replay.ts'
import { Session } from '../game/session.ts'
import type { Player } from './engine.ts'
import { engineOf } from './engines.ts'

export const MOVE_MS = 1000
/** How much is played of a mode that has no end. */
const ENDLESS_SECONDS = 120

/** Asks for one move a second. A match game with no end of its own stops after its mode's default time. */
export function playEachSecond(deal: Deal, player: Player): Replay {
  const session = new Session(deal)
  const { seconds: clock, moves } = deal.options
  const usual = session.mode.seedFrom ? ENDLESS_SECONDS : session.mode.defaults.seconds
  const seconds = clock ?? (moves ? null : usual) ?? Infinity
  for (let at = MOVE_MS; at < seconds * 1000 && !session.state.over; at += MOVE_MS) {
    session.advance(at)
    const move = player(session)
    if (move) session.play(move)
    // With no clock to wait for, a player that passes on a still board would pass for ever.
    else if (seconds === Infinity && session.state.settled) break
  }
  if (seconds < Infinity) session.advance(seconds * 1000)
  session.settle()
  return session.replay()
}

/** The engine's own game. It uses no clock, so a deal always gives the same one. */
export function autoplay(deal: Deal): Replay {
  return playEachSecond(deal, engineOf(deal).player(deal))
}
