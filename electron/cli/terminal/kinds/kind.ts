import type { Deal, Session } from 'gemfall-core/internal/game'
import type { GameEvent, State } from 'gemfall-core/internal/rules'
import type { Finished } from '../../../shared/contract.ts'
import type { MedalTargets } from '../medal-targets.ts'
import type { Results } from '../results.ts'

/** The lines around a board. The figures share one. */
export interface Panel {
  readonly above?: readonly string[]
  readonly figures?: readonly string[]
  readonly below?: readonly string[]
}

/** A game that has been handed in. */
export interface Ended {
  readonly deal: Deal
  readonly state: State
  readonly finished: Finished
  /** The player's best in the same table since the program started, before this game. */
  readonly sessionBest: number | null
  readonly targets: MedalTargets
}

/** What the menu offers after a game, besides a new deal. */
export interface Offers {
  readonly same?: Deal
  readonly next?: Deal | undefined
}

/** A word that leaves a game: it `ends` it, or else the game waits. */
export interface WayOut {
  readonly word: string
  readonly help: string
  readonly ends: boolean
}

/** What is being played, as the terminal tells it. What it has and lacks is the core's `kindRules`. */
export interface Kind {
  title(deal: Deal): string
  /** Said before the first board. */
  opening(deal: Deal): readonly string[]
  /** What help adds to the ruleset's own. */
  rules(session: Session): readonly string[]
  panel(session: Session): Panel
  /** A line for each event that a player would want to hear of. */
  tell(events: readonly GameEvent[], session: Session): string[]
  /** If any of them leaves the game waiting, it is saved as it goes, and waits when cut off too. */
  readonly waysOut: readonly WayOut[]
  results(ended: Ended): Results
  offers(session: Session, before: Offers): Offers | Promise<Offers>
  /** For the review: what a move lost, and what a habit did, from the engine's measure of them. */
  describeLoss(loss: number): string
  describeHabitCost(points: number): string
}

export function canWait({ waysOut }: Kind): boolean {
  return waysOut.some(({ ends }) => !ends)
}
