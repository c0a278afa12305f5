import type { JSX } from 'preact'
import type { Deal } from 'gemfall-core/internal/game'
import { IN_SIGHT, swapsLeftFor } from 'gemfall-core/internal/rules'
import { Diagram } from '../../../board/diagram.tsx'
import { t } from '../../../text/text.ts'
import { Icon } from '../../../ui/icon.tsx'
import { MatchRules } from '../../rulesets/match/rules.tsx'
import { Rule } from '../../rulesets/rule.tsx'

export function DuelRules({ deal }: { deal: Deal }): JSX.Element {
  const { rules } = t().duel
  const each = swapsLeftFor(0, deal.options.moves ?? 0)
  return (
    <>
      <Rule picture={<b>{each}</b>}>
        <strong>{rules.aim(each)}</strong> {rules.turns}
      </Rule>
      <Rule picture={<Diagram rows="2135" sight="42/43/41/26" />}>
        <strong>{rules.sight(IN_SIGHT)}</strong> {rules.leave}
      </Rule>
      <MatchRules deal={deal} />
      <Rule
        picture={
          <b>
            <Icon name="chart" />
          </b>
        }
      >
        {rules.rated}
      </Rule>
    </>
  )
}
