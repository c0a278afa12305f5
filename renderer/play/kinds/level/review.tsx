import type { JSX } from 'preact'
import { MOVE_WORTH } from 'gemfall-core/internal/engine'
import { t } from '../../../text/text.ts'
import { Figure } from '../../../ui/figure.tsx'
import type { Measure } from '../../rulesets/review.ts'
import type { MomentProps } from '../kind.ts'
import { GoalsFigure } from './goals.tsx'

export function inMoves(): Measure {
  const { about, lost, misses } = t().levels.measure
  const moves = (worth: number): number => Math.max(1, Math.round((10 * worth) / MOVE_WORTH)) / 10
  return {
    about,
    lost: (worth) => lost(moves(worth)),
    // A chance that is left standing is missed anew at each move, so a sum would mislead.
    habitCost: () => '',
    misses: (worth) => misses(moves(worth)),
  }
}

/** What was still to be done, and in how many moves. */
export function Standing({ state: { goals = [], movesLeft = 0 } }: MomentProps): JSX.Element {
  const { viewer, format } = t()
  return (
    <>
      <GoalsFigure goals={goals} />
      <Figure label={viewer.moves} value={format.number(movesLeft)} />
    </>
  )
}
