import { type Deal, sameBoardKey } from './deal.ts'
import type { Move } from '../rules/move.ts'
import { kindRules } from './kinds.ts'
import type { Replay } from './replay.ts'
import { type Versus, isRated } from './versus.ts'

/** What keeps a game from setting a record. `seen` is a deal that the player had met before. */
export const ASSISTS = ['undo', 'hint', 'seen', 'show-me', 'gentle'] as const
export type Assist = (typeof ASSISTS)[number]

/** Why a game is being played. `activity.ts` says what follows from each. */
export type Activity =
  /** A deal from a code or a file. */
  | { readonly kind: 'chosen' }
  /** A try at a level, of the journey or from a file. */
  | { readonly kind: 'level' }
  /** The same, by its maker, straight from the editor. */
  | { readonly kind: 'trial' }
  /** `arcade` is a random deal. The rival's game is played alongside, and not kept once it is over. */
  | { readonly kind: 'arcade' | 'daily' | 'race'; readonly rival?: SharedGame }
  /** It goes on from the end of `from`, a position of a game under review. */
  | { readonly kind: 'practice'; readonly from: Replay }

/** A replay, with who played it and how. */
export interface Game {
  /** Lower-case letters, digits and dashes. It stays the same through saving and resuming. */
  readonly id: string
  /** Its player's, when it was played. */
  readonly name: string
  /** Its player's id, and its place among the stored games. Neither leaves the data folder. */
  readonly owner?: string
  readonly order?: number
  /** When it ended or was saved, as an ISO 8601 time in UTC. */
  readonly playedAt: string
  /** When its first move was made, likewise. Only a daily has it, or a day's level on its day. */
  readonly begunAt?: string
  readonly assists: readonly Assist[]
  /** The indices of the moves that followed a hint. */
  readonly hinted?: readonly number[]
  /** The calendar date, as `YYYY-MM-DD`, if it was played as that day's deal. */
  readonly daily: string | null
  /** Read it with `activityOf`: the first release stored none. */
  readonly activity?: Activity
  /** Only in a duel. */
  readonly versus?: Versus
  readonly replay: Replay
  /** Only while it is unfinished: the moves that can be redone, the next one last. */
  readonly undone?: readonly Move[]
}

/** A game as a replay file holds it. One that a program played has no id or date. */
export interface SharedGame extends Omit<Game, 'id' | 'playedAt'> {
  readonly id?: string
  readonly playedAt?: string
  /** The bot that played it, if it is a rival made here. No replay file can say so. */
  readonly bot?: string
}

/** A move was made in it, even if that was undone, or a rating is at stake. Any other game is not recorded. */
export function wasPlayed(game: SharedGame): boolean {
  const { replay, undone = [], begunAt } = game
  return replay.moves.length > 0 || undone.length > 0 || begunAt !== undefined || isRated(game)
}

/** Without the ids and the order that never leave the data folder. */
export function forExport({ owner: _owner, order: _order, ...game }: SharedGame): SharedGame {
  const { versus } = game
  if (!versus || 'bot' in versus.against) return game
  return { ...game, versus: { ...versus, against: { name: versus.against.name } } }
}

/** The one way to mark a game. It is the same game if it has them all, or if its kind has no marks. */
export function withAssists<G extends SharedGame>(game: G, more: readonly (Assist | false)[]): G {
  const added = more.flatMap((assist) => (assist && !game.assists.includes(assist) ? assist : []))
  const counts = added.length > 0 && kindRules(game.replay.deal).assists
  return counts ? { ...game, assists: [...game.assists, ...added] } : game
}

/** Whether this unfinished game would count as seen, were that deal's board shown, and does not yet. */
export function isUnspoiltOn(game: SharedGame, deal: Deal): boolean {
  return (
    withAssists(game, ['seen']) !== game && sameBoardKey(game.replay.deal) === sameBoardKey(deal)
  )
}
