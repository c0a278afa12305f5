import type { Choice, Moment } from 'gemfall-core/internal/engine'
import type { Move, State } from 'gemfall-core/internal/rules'
import { t } from '../../text/text.ts'

/** How a review measures a move, and what it calls a loss. */
export interface Measure {
  readonly about: string
  readonly lost: (worth: number) => string
  readonly habitCost: (worth: number) => string
  readonly misses: (worth: number) => string
}

export function inPoints(about: 'aboutSwaps' | 'aboutClassic' | 'aboutPicks'): Measure {
  const { review } = t()
  const { lost, habitCost, attempt } = review
  return { about: review[about], lost, habitCost, misses: attempt.misses }
}

/** A ruleset's part in a review. A kind may have its own way with any of it. */
export interface ReviewRuleset {
  describeWorth(worth: number): readonly [label: string, figure: string]
  readonly measure: () => Measure
  /** A bar's height in the chart, from its share of the tallest. */
  scale(share: number): number
  describeChoice(choice: Choice, state: State): string
  /** What comes of a choice. */
  describeResult(choice: Choice, moment: Moment): string[]
  /** What pressing a choice will show, if that is more than it names. */
  inviteToWatch?(choice: Choice): string[]
  /** The moves of a choice that are drawn on the board. */
  drawn(choice: Choice): readonly [Move, ...Move[]]
  /** The position as a choice is shown and tried in it, if that is not as it was. */
  staged?(state: State): State
}
