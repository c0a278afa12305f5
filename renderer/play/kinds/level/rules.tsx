import type { JSX } from 'preact'
import type { Deal } from 'gemfall-core/internal/game'
import { SIGNS } from '../../../board/art/signs.ts'
import { Picture } from '../../../board/mini-board.tsx'
import { t } from '../../../text/text.ts'
import { Stars } from '../../../ui/stars.tsx'
import { rulesetOf } from '../../rulesets/rulesets.ts'
import { TIP_MS, type Tip } from '../../tips.ts'
import { Rule } from '../../rulesets/rule.tsx'
import { featuresOf } from './features.ts'
import { describeMarks } from './star-marks.tsx'

/** What is on this level's board, how it is won, and then how gems match. */
export function LevelRules({ deal }: { deal: Deal }): JSX.Element | null {
  const { journey } = t()
  const { level, options } = deal
  const { Rules } = rulesetOf(deal)
  if (!level) return null
  return (
    <>
      {featuresOf(deal).map((feature) => (
        <Rule key={feature} picture={<Picture art={SIGNS[feature]} />}>
          {journey.teach[feature]}
        </Rule>
      ))}
      <Rule picture={<Stars count={3} />}>
        {journey.ending(options.moves ?? 0)} {describeMarks(level.stars)}
      </Rule>
      <Rules deal={deal} />
    </>
  )
}

/** The newest feature first. */
export function tipsOn(deal: Deal): Tip[] {
  return featuresOf(deal)
    .toReversed()
    .map((feature) => ({
      topic: feature,
      words: () => t().journey.teach[feature],
      sign: SIGNS[feature],
      lasts: 2 * TIP_MS,
      edge: 'bottom',
    }))
}
