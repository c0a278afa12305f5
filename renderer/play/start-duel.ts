import { type Deal, type Game, type Seat, seatsOf, wasPlayed } from 'gemfall-core/internal/game'
import { duelsAgainst, duelsOf, isPlayer, nextSide, sameSeat } from 'gemfall-core/internal/progress'
import { type Side, leadOf, otherSide } from 'gemfall-core/internal/rules'
import { whileBusy } from '../input/busy.ts'
import { whoPlays } from '../players/who-plays.ts'
import { bridge } from '../state/bridge.ts'
import { playerId } from '../state/players.ts'
import { continueGame, dealGame, randomDeal } from './start-game.ts'

export interface DuelRequest {
  readonly against: Seat
  /** The player's points to start with or, below zero, the other side's. */
  readonly headStart?: number
  readonly deal?: Deal | undefined
  /** The player's. Without it, they take turns to open. */
  readonly side?: Side
}

/** Of whoever is playing, who may sit in either seat. */
function ownSide(game: Game): Side {
  const side = game.versus?.side ?? 0
  return isPlayer(seatsOf(game)[otherSide(side)], playerId.peek()) ? otherSide(side) : side
}

const opponentIn = (game: Game): Seat => seatsOf(game)[otherSide(ownSide(game))]

/** A duel that waits against the same opponent goes on instead. */
export function startDuel({ against, headStart = 0, deal, side }: DuelRequest): Promise<void> {
  return whileBusy(async () => {
    if (!(await whoPlays())) return
    const waiting = (await bridge.call('savedGames')).find(
      ({ game }) => game.versus && wasPlayed(game) && sameSeat(opponentIn(game), against),
    )
    if (waiting) return continueGame(waiting.game)
    const past = duelsAgainst(duelsOf(await bridge.call('history'), playerId.peek()), against)
    const own = side ?? nextSide(past)
    const lead = own === 0 ? headStart : -headStart
    const start = lead !== 0 && { headStart: [Math.max(lead, 0), Math.max(-lead, 0)] as const }
    await dealGame({
      deal: { ...(deal ?? randomDeal('duel')), ...start },
      random: !deal,
      versus: { side: own, against },
    })
  })
}

/** A new deal, with the same head start for the same person. The other side opens. */
export function rematch(game: Game): Promise<void> {
  const side = ownSide(game)
  const headStart = leadOf(side, game.replay.deal.headStart ?? [0, 0])
  return startDuel({ against: opponentIn(game), headStart, side: otherSide(side) })
}
