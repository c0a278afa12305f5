import type { JSX } from 'preact'
import { groupPoints } from 'gemfall-core/internal/board'
import { EMPTY_BOARD_BONUS } from 'gemfall-core/internal/rules'
import { Diagram } from '../../../board/diagram.tsx'
import { t } from '../../../text/text.ts'
import { Icon } from '../../../ui/icon.tsx'
import { Rule, Sums } from '../rule.tsx'
import type { RulesProps } from '../ruleset.ts'

export function CollapseRules({ deal, scored = true }: RulesProps): JSX.Element {
  const { options } = deal
  const { rules, format } = t()
  const groups = [2, 5, 10, 20].map(
    (size) => [String(size), `+${format.number(groupPoints(size))}`] as const,
  )
  const columns = (
    <>
      <Diagram rows="213/312" move="b1" />
      <Icon name="next" />
      <Diagram rows={options.closeColumns ? '23./32.' : '2.3/3.2'} />
    </>
  )
  return (
    <>
      <Rule picture={<Diagram rows="2132/3114/2213" move="b2" />}>{rules.pick}</Rule>
      {scored && <Rule picture={<Sums sums={groups} />}>{rules.groupPoints}</Rule>}
      <Rule picture={columns}>{options.closeColumns ? rules.columnsClose : rules.columnsStay}</Rule>
      {scored && (
        <Rule picture={<b>{format.signed(EMPTY_BOARD_BONUS)}</b>}>
          {rules.lastGroup(EMPTY_BOARD_BONUS)}{' '}
          <strong>{options.clearable ? rules.clearable : rules.maybeClearable}</strong>
        </Rule>
      )}
    </>
  )
}
