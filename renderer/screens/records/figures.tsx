import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { RECENT_GAMES, type Summary, figuresOf } from 'gemfall-core/internal/progress'
import type { ModeId } from 'gemfall-core/internal/rules'
import { rulesetOf } from '../../play/rulesets/rulesets.ts'
import { t } from '../../text/text.ts'
import { Figure } from '../../ui/figure.tsx'

export function Figures({ mode, games }: { mode: ModeId; games: readonly Summary[] }): JSX.Element {
  const { statistics: words, common, format } = t()
  const figures = useMemo(() => figuresOf(games), [games])
  const { assisted, best, largest, recentAverage } = figures
  const { Largest, Totals } = rulesetOf({ mode })
  return (
    <div class="totals">
      <Figure label={words.games} value={format.number(figures.games)}>
        {assisted > 0 && <small>{words.assistedCount(assisted)}</small>}
      </Figure>
      <Figure class="best" label={common.best} value={best ? format.number(best.score) : '–'}>
        {best && <small>{format.date(best.playedAt)}</small>}
      </Figure>
      <Figure label={words.average} value={format.number(figures.average)}>
        {recentAverage !== undefined && (
          <small class={recentAverage > figures.average ? 'rising' : ''}>
            {words.recentAverage(RECENT_GAMES, recentAverage)}
          </small>
        )}
      </Figure>
      <Largest largest={largest} />
      <Totals figures={figures} />
    </div>
  )
}
