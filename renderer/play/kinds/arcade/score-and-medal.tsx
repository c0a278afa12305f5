import type { ComponentChildren, JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import type { Deal } from 'gemfall-core/internal/game'
import type { Summary } from 'gemfall-core/internal/progress'
import { useStanding } from '../../../medals/awards.ts'
import { MedalBar } from '../../../medals/medal-bar.tsx'
import { Medal } from '../../../medals/medal.tsx'
import { sound } from '../../../sound/index.ts'
import { t } from '../../../text/text.ts'
import { Figure } from '../../../ui/figure.tsx'

/** When the medal strikes, in its animation. */
const LANDING_MS = 380

interface Props {
  readonly deal: Deal
  readonly summary: Summary
  /** The results are being seen for the first time. */
  readonly first: boolean
  /** Under the score. */
  readonly children: ComponentChildren
}

/** The score, the medal that it earned and the way to the next. */
export function ScoreAndMedal({ deal, summary, first, children }: Props): JSX.Element {
  const { common, medals, format } = t()
  const { score } = summary
  const assisted = summary.assists.length > 0
  const standing = useStanding(deal, summary)
  const medal = standing?.medal
  const won = Boolean(medal) && !assisted
  useEffect(() => {
    if (first && won) sound.cue('medal', LANDING_MS)
  }, [won])
  return (
    <div class="score-and-medal" data-medal={won ? medal : undefined}>
      <div class="scored">
        <Figure class="final" label={common.score} value={format.number(score)} />
        {children}
      </div>
      {medal && (
        <div class="earned">
          <Medal medal={medal} look={assisted ? 'hollow' : 'won'} />
          <p class="earned-name" aria-hidden="true">
            {medals.picture[assisted ? 'hollow' : 'won'](medals.full[medal])}
          </p>
        </div>
      )}
      {standing !== null && (
        <MedalBar score={score} targets={standing?.targets} assisted={assisted} figures />
      )}
    </div>
  )
}
