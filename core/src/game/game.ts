import type { Replay } from './replay.ts'

/** What keeps a game from setting a record. `seen` is a deal that the player had met before. */
export const ASSISTS = ['undo', 'hint', 'seen'] as const
export type Assist = (typeof ASSISTS)[number]

/** A replay, with who played it and how. */
export interface Game {
  /** Lower-case letters, digits and dashes. It stays the same through saving and resuming. */
  readonly id: string
  readonly name: string
  /** When it ended or was saved, as an ISO 8601 time in UTC. */
  readonly playedAt: string
  readonly assists: readonly Assist[]
  /** The calendar date, as `YYYY-MM-DD`, if it was played as that day's deal. */
  readonly daily: string | null
  readonly replay: Replay
}

/** A game as a replay file holds it. One that a program played has no id or date. */
export type SharedGame = Omit<Game, 'id' | 'playedAt'> & Partial<Pick<Game, 'id' | 'playedAt'>>
