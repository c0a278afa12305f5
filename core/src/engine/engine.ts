import type { Deal } from '../game/deal.ts'
import type { Session } from '../game/session.ts'
import type { Timeline } from '../game/timeline.ts'
import type { State } from '../rules/mode.ts'
import type { Move } from '../rules/move.ts'
import type { Attempt, Tried } from './attempt.ts'
import type { Judged, Progress } from './verdict.ts'

/** It rises with any change that alters a par or an accuracy. Each stored one names its own. */
export const ENGINE_VERSION = 3

export interface Hint {
  readonly move: Move
  /** If the move is a set-up, the move that completes it. */
  readonly sequel?: Move
  /** The final score that it leads to, where that can be known; `exact` if none is higher. */
  readonly outlook?: { readonly score: number; readonly exact: boolean }
}

/** Gives the next move, or nothing to let this turn pass. */
export type Player = (session: Session) => Move | undefined

/** A ruleset's engine. It uses a fixed amount of work and no clock, so its answers never vary. */
export interface Engine {
  /** `null` if no move can be made just now. */
  hint(deal: Deal, state: State, at: number): Hint | null
  /** Plays this deal from its start. */
  player(deal: Deal): Player
  /** `hinted` holds the indices of the moves that followed a hint. */
  judge(timeline: Timeline, hinted: ReadonlySet<number>, onProgress: Progress): Judged
  /** Judges another try at a move, on the scale of its verdict. */
  judgeAttempt(attempt: Attempt): Tried
}
