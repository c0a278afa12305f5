import type { JSX } from 'preact'
import type { Hint } from 'gemfall-core/internal/engine'
import type { Deal, Replay } from 'gemfall-core/internal/game'
import type { Figures, Summary } from 'gemfall-core/internal/progress'
import type { State } from 'gemfall-core/internal/rules'
import type { Gem } from '../../board/art/gems.ts'
import type { Controls, Playable } from '../controls.ts'
import type { Demonstration } from '../demonstration.ts'
import type { Round } from '../round.ts'
import type { ReviewRuleset } from './review.ts'

export interface RulesProps {
  readonly deal: Deal
  /** `false` leaves out what earns points. */
  readonly scored?: boolean
}

export interface Warning {
  readonly text: string
  readonly gem: Gem
}

/** All that the window does in one way for one ruleset, and in another for the next. */
export interface Ruleset {
  /** Gems go on moving by themselves, so the game pauses when the player looks away. */
  readonly realTime: boolean
  /** A combo of this much is worth a word. */
  readonly greatCombo: number
  controls(round: Playable): Controls
  /** Tells a screen reader what each move brought. */
  narrate(round: Round): void
  /** Why the game is over, if the board is the reason. */
  describeEnd(state: State): string | null
  /** The board has tiles, and no move. */
  readonly isStuck?: (state: State) => boolean
  /** Harm that a move has done, and that is easily missed. */
  readonly warn?: (before: State, after: State) => Warning | null

  /** `null` if no move can be made just now. */
  findHint(deal: Deal, state: State, at: number, signal: AbortSignal): Promise<Hint | null>
  readonly findPar?: (deal: Deal, signal: AbortSignal) => Promise<number>
  /** "Show me". */
  readonly demonstrate?: (round: Round) => Demonstration

  /** What it keeps in view on the board's edge. A child of `BoardCanvas`. */
  readonly Overlay: (props: { round: Round }) => JSX.Element
  /** The figure that tells most about the board as it stands. */
  readonly BoardFigure: (props: { state: State }) => JSX.Element
  /** Its rules as this deal's options make them, each a `Rule`. */
  readonly Rules: (props: RulesProps) => JSX.Element
  /** How a game for its score ends, if `Rules` leaves that to the kind. */
  readonly EndRule?: (props: { deal: Deal }) => JSX.Element
  /** The largest combo or group. */
  readonly Largest: (props: { largest: number }) => JSX.Element
  /** Its own figures on a game's results. */
  readonly Ending?: (props: { deal: Deal; summary: Summary }) => JSX.Element
  /** Its own figure among the statistics. */
  readonly Totals: (props: { figures: Figures }) => JSX.Element
  /** The same moves, at times that are good to watch. */
  forWatching(replay: Replay): Replay
  readonly review: ReviewRuleset
}
