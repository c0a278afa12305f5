import type { JSX } from 'preact'
import type { Deal } from 'gemfall-core/internal/game'
import { SIGNS } from '../../../board/art/signs.ts'
import { Picture } from '../../../board/mini-board.tsx'
import { t } from '../../../text/text.ts'
import { Stars } from '../../../ui/stars.tsx'
import { Rule } from '../rule.tsx'
import { featuresOf } from '../../level/features.ts'

/** What is on this level's board, and how it is won. */
export function LevelRules({ deal }: { deal: Deal }): JSX.Element | null {
  const { journey } = t()
  const { level, options } = deal
  if (!level) return null
  return (
    <>
      {featuresOf(deal).map((feature) => (
        <Rule key={feature} picture={<Picture art={SIGNS[feature]} />}>
          {journey.teach[feature]}
        </Rule>
      ))}
      <Rule picture={<Stars count={3} />}>
        {journey.ending(options.moves ?? 0)} {journey.starScores(...level.stars)}
      </Rule>
    </>
  )
}
