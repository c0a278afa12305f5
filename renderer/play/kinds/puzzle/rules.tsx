import { t } from '../../../text/text.ts'
import { rulesetOf } from '../../rulesets/rulesets.ts'
import { arcade } from '../arcade/kind.tsx'
import type { RulesSheet } from '../kind.ts'

/** Only its goal counts, so nothing is said of points. */
export const puzzleRules: RulesSheet = {
  ...arcade,
  describeOptions: () => t().puzzles.puzzle,
  Rules({ deal }) {
    const { Rules } = rulesetOf(deal)
    return <Rules deal={deal} scored={false} />
  },
}
