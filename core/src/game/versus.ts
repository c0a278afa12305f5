// Who plays a duel, and who has won it.
import { type BySide, SIDES, type Side, otherSide, sideAhead } from '../rules/sides.ts'
import { type Deal, isSeeded } from './deal.ts'

/** The ladder, from the bottom. */
export const RUNGS = [1, 2, 3, 4, 5, 6, 7, 8] as const
export type Rung = (typeof RUNGS)[number]
/** `greedy` takes the swap that scores most. It is a yardstick, and not on the ladder. */
export const DUEL_BOTS = [...RUNGS, 'greedy'] as const
export type DuelBot = (typeof DUEL_BOTS)[number]

/** They are the same in every language. */
export const DUEL_BOT_NAMES: Readonly<Record<DuelBot, string>> = {
  1: 'Pip',
  2: 'Garnet',
  3: 'Mole',
  4: 'Cascade',
  5: 'Fuse',
  6: 'Clam',
  7: 'Vesper',
  8: 'Obsidian',
  greedy: 'Greedy',
}

export interface Person {
  /** When the duel was played. */
  readonly name: string
  /** Their player's id, which never leaves the data folder. */
  readonly owner?: string
}

export type Seat = Person | { readonly bot: DuelBot }

/** What a duel's game says besides its replay. */
export interface Versus {
  /** Of the game's own player. */
  readonly side: Side
  readonly against: Seat
  readonly gaveUp?: Side
}

/** A game or a summary. */
export interface Seated extends Person {
  readonly versus?: Versus
}

export function seatName(seat: Seat): string {
  return 'bot' in seat ? DUEL_BOT_NAMES[seat.bot] : seat.name
}

/** A replay that a program wrote may name nobody for the other side. */
export function seatsOf({ name, owner, versus }: Seated): BySide<Seat> {
  const own = { name, ...(owner && { owner }) }
  const other = versus?.against ?? { name: '' }
  return versus?.side === 1 ? [other, own] : [own, other]
}

export function isPlayer(seat: Seat, player: string): boolean {
  return !('bot' in seat) && (seat.owner ?? '') === player
}

export function sameSeat(a: Seat, b: Seat): boolean {
  if ('bot' in a || 'bot' in b) return 'bot' in a && 'bot' in b && a.bot === b.bot
  return a.owner === undefined ? b.owner === undefined && a.name === b.name : a.owner === b.owner
}

/** The side to show it from: this player's, or else that of the game's own player. */
export function sideOf(game: Seated, player: string): Side {
  const own = game.versus?.side ?? 0
  const seats = seatsOf(game)
  return [own, ...SIDES].find((side) => isPlayer(seats[side], player)) ?? own
}

/** Whether this opponent sits on either side, since a duel of two people waits for both. */
export function isAgainst(game: Seated, opponent: Seat): boolean {
  return game.versus !== undefined && seatsOf(game).some((seat) => sameSeat(seat, opponent))
}

/** The players whose record it is: its owner, and in a duel the other person. */
export function ownersOf({ owner, versus }: { owner: string; versus?: Versus }): string[] {
  const other = versus && 'owner' in versus.against ? versus.against.owner : undefined
  return other === undefined || other === owner ? [owner] : [owner, other]
}

/** The rung that it was played against, if any. */
export function rungOf({ versus }: Pick<Seated, 'versus'>): Rung | undefined {
  const against = versus?.against
  return RUNGS.find((rung) => against && 'bot' in against && against.bot === rung)
}

/** What a game and a summary each say of their deal. */
type Dealt =
  | { readonly replay: { readonly deal: Deal } }
  | { readonly code: string | null; readonly headStart?: BySide<number> }

/** Its board is a seed's, and both sides start from nothing. */
function isEven(game: Dealt): boolean {
  const { headStart = [0, 0] } = 'replay' in game ? game.replay.deal : game
  const isDrawn = 'replay' in game ? isSeeded(game.replay.deal) : game.code !== null
  return isDrawn && headStart.every((points) => points === 0)
}

/** It moves its player's rating: it is against the ladder, on a fresh, even deal and with no help. */
export function isRated(
  game: Pick<Seated, 'versus'> & { readonly assists: readonly unknown[] } & Dealt,
): boolean {
  return rungOf(game) !== undefined && game.assists.length === 0 && isEven(game)
}

/** `null` for a draw, or for a duel that neither ran to its end nor was given up. */
export function winnerOf(
  { versus }: Pick<Seated, 'versus'>,
  { scores, complete }: { readonly scores?: BySide<number>; readonly complete: boolean },
): Side | null {
  if (complete && scores) return sideAhead(scores)
  return versus?.gaveUp === undefined ? null : otherSide(versus.gaveUp)
}
