import { Diagram } from '../../../board/diagram.tsx'
import { t } from '../../../text/text.ts'
import { Rule } from '../../rulesets/rule.tsx'
import { rulesetOf } from '../../rulesets/rulesets.ts'
import { arcade } from '../arcade/kind.tsx'
import type { RulesSheet } from '../kind.ts'

/** Only its goal counts, so nothing is said of points unless it is a duel. */
export const puzzleRules: RulesSheet = {
  ...arcade,
  describeOptions: () => t().puzzles.puzzle,
  Rules({ deal }) {
    const { Rules } = rulesetOf(deal)
    const { puzzles, duel } = t()
    return (
      <>
        {deal.sight && (
          <Rule picture={<Diagram rows="2135" sight="42/43/41/26" />}>
            <strong>{puzzles.duel.rule}</strong> {duel.rules.leave}
          </Rule>
        )}
        <Rules deal={deal} scored={Boolean(deal.sight)} />
      </>
    )
  },
}
