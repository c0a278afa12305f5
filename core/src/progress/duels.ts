// What follows from a household's finished duels.
import { earlierFirst } from '../game/owned.ts'
import { type Seat, isPlayer, sameSeat, seatsOf, winnerOf } from '../game/versus.ts'
import { SIDES, type Side, otherSide } from '../rules/sides.ts'
import type { Summary } from './summary.ts'

export type DuelResult = 'won' | 'drawn' | 'lost'
export type Tally = Readonly<Record<DuelResult, number>>

/** A duel as one of its players saw it. */
export interface OwnDuel {
  readonly game: Summary
  readonly side: Side
  readonly against: Seat
  readonly result: DuelResult
}

export function resultFor(side: Side, winner: Side | null): DuelResult {
  return winner === null ? 'drawn' : winner === side ? 'won' : 'lost'
}

/** In either seat, the earliest first. After a merge one may be in both, and that counts for nothing. */
export function duelsOf(games: readonly Summary[], player: string): OwnDuel[] {
  const duels = games.filter(({ scores }) => scores).sort(earlierFirst)
  return duels.flatMap((game) => {
    const seats = seatsOf(game)
    const [side, also] = SIDES.filter((each) => isPlayer(seats[each], player))
    if (side === undefined || also !== undefined) return []
    const result = resultFor(side, winnerOf(game, game))
    return { game, side, against: seats[otherSide(side)], result }
  })
}

export function duelsAgainst(duels: readonly OwnDuel[], seat: Seat): OwnDuel[] {
  return duels.filter(({ against }) => sameSeat(against, seat))
}

export function tallyOf(duels: readonly OwnDuel[]): Tally {
  const count = (wanted: DuelResult): number =>
    duels.filter(({ result }) => result === wanted).length
  return { won: count('won'), drawn: count('drawn'), lost: count('lost') }
}

/** After these duels against one opponent: the player opens the first, and then they take turns. */
export function nextSide(duels: readonly OwnDuel[]): Side {
  return otherSide(duels.at(-1)?.side ?? 1)
}
