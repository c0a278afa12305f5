import { type Seat, type Seated, seatName, seatsOf } from 'gemfall-core/internal/game'
import { type OwnDuel, suggestedHeadStart, tallyOf } from 'gemfall-core/internal/progress'
import { type BySide, SIDES, type Side } from 'gemfall-core/internal/rules'
import { printable } from '../../output.ts'

export const nameOf = (seat: Seat): string => printable(seatName(seat)) || 'Player'

/** How the two sides of a duel are spoken of. Someone who plays a bot is "You". */
export class Sides {
  readonly seats: BySide<Seat>
  /** The side of the one person, if the other is a bot's. */
  readonly you: Side | undefined

  constructor(game: Seated) {
    const { versus } = game
    this.seats = seatsOf(game)
    this.you = versus && 'bot' in versus.against ? versus.side : undefined
  }

  name(side: Side): string {
    return side === this.you ? 'You' : nameOf(this.seats[side])
  }

  /** Such as `You lead` or `Pip leads`. */
  does(side: Side, verb: string): string {
    return `${this.name(side)} ${verb}${side === this.you ? '' : 's'}`
  }

  /** The same way round in every duel against a bot, whoever opens. */
  get order(): readonly Side[] {
    return this.you === 1 ? SIDES.toReversed() : SIDES
  }

  scores(scores: BySide<number>): string {
    return this.order.map((side) => `${this.name(side)} ${scores[side]}`).join(', ')
  }
}

/** Of a player's duels against one opponent, such as `Ann 2, Bo 1, drawn 1`. */
export function describeTally(duels: readonly OwnDuel[], player: string, against: Seat): string {
  const { won, lost, drawn } = tallyOf(duels)
  return `${player} ${won}, ${nameOf(against)} ${lost}${drawn > 0 ? `, drawn ${drawn}` : ''}`
}

/** From the same duels: who should have a head start in the next, and of how much. */
export function suggestion(
  duels: readonly OwnDuel[],
  player: Seat,
  against: Seat,
): { readonly name: string; readonly points: number } | null {
  const points = 'bot' in against ? 0 : suggestedHeadStart(duels)
  return points ? { name: seatName(points > 0 ? player : against), points: Math.abs(points) } : null
}
