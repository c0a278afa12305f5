// What the panel, the board and the results all say of a duel's two sides.
import { type Seat, type SharedGame, isPlayer, seatsOf } from 'gemfall-core/internal/game'
import { type OwnDuel, duelsAgainst, tallyOf } from 'gemfall-core/internal/progress'
import { type BySide, SIDES, type Side, otherSide, sideAhead } from 'gemfall-core/internal/rules'
import { nameOfSide } from '../../../duel/names.ts'
import { playerId } from '../../../state/players.ts'
import { t } from '../../../text/text.ts'
import { isolated } from '../../../ui/player-name.tsx'

export const isBot = (seat: Seat): seat is Extract<Seat, { bot: unknown }> => 'bot' in seat

export const isAgainstBot = (game: SharedGame): boolean => seatsOf(game).some(isBot)

/** From left to right. Whoever began the duel keeps the left, whichever side opens. */
export function placesOf({ versus }: SharedGame): BySide<Side> {
  const own = versus?.side ?? 0
  return [own, otherSide(own)]
}

export const nameOf = (game: SharedGame, side: Side): string => isolated(nameOfSide(game, side))

/** Against a bot the player is "you". Two people go by their names. */
export const isYou = (game: SharedGame, side: Side): boolean =>
  isAgainstBot(game) && !isBot(seatsOf(game)[side])

export function describeTurn(game: SharedGame, side: Side): string {
  return isYou(game, side) ? t().duel.yourTurn : t().duel.turnOf(nameOf(game, side))
}

export function describeLead(game: SharedGame, scores: BySide<number>): string {
  const { duel } = t()
  const [ahead, by] = [sideAhead(scores), Math.abs(scores[0] - scores[1])]
  if (ahead === null) return duel.level
  return isYou(game, ahead) ? duel.youLead(by) : duel.leads(nameOf(game, ahead), by)
}

export function describeWinner(game: SharedGame, winner: Side | null): string {
  const { duel } = t()
  if (winner === null) return duel.drawn
  return isYou(game, winner) ? duel.youWin : duel.wins(nameOf(game, winner))
}

export function describeScores(game: SharedGame, scores: BySide<number>): string {
  const parts = placesOf(game).map(
    (side) => `${nameOf(game, side)} ${t().format.number(scores[side])}`,
  )
  return `${parts.join(', ')}.`
}

/** How many duels each side has won against the other, from those of whoever is playing. */
export function winsOf(game: SharedGame, duels: readonly OwnDuel[]): BySide<number> | null {
  const seats = seatsOf(game)
  const own = SIDES.find((side) => isPlayer(seats[side], playerId.peek()))
  if (own === undefined) return null
  const { won, lost } = tallyOf(duelsAgainst(duels, seats[otherSide(own)]))
  return own === 0 ? [won, lost] : [lost, won]
}
