import type { Move } from '../rules/move.ts'

/** All that has been done in a puzzle: what is recorded of a try, and where it is resumed from. */
export interface TrySteps {
  /** Only those that were accepted, and in a duel the replies to them. */
  readonly moves: readonly Move[]
  readonly mistakes: number
  readonly hints: number
  /** The solution was asked for. */
  readonly shown: boolean
  readonly solved: boolean
}

export const NO_STEPS: TrySteps = { moves: [], mistakes: 0, hints: 0, shown: false, solved: false }

/** It has failed from the first wrong move, hint or solution, so leaving escapes nothing. */
export function resultOf(steps: TrySteps): 'passed' | 'failed' | null {
  if (steps.mistakes > 0 || steps.hints > 0 || steps.shown) return 'failed'
  return steps.solved ? 'passed' : null
}

export function isOpen({ solved, shown }: TrySteps): boolean {
  return !solved && !shown
}
