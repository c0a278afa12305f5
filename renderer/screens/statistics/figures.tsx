import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { SPECIALS } from 'gemfall-core/internal/board'
import { RECENT_GAMES, type Summary, figuresOf } from 'gemfall-core/internal/progress'
import { MODES, type ModeId } from 'gemfall-core/internal/rules'
import { PICTURES } from '../../board/achievement-pictures.ts'
import { MiniBoard } from '../../board/mini-board.tsx'
import { t } from '../../text/text.ts'
import { Figure } from '../../ui/figure.tsx'

export function Figures({ mode, games }: { mode: ModeId; games: readonly Summary[] }): JSX.Element {
  const { statistics: words, results, common, board, format } = t()
  const figures = useMemo(() => figuresOf(games), [games])
  const { assisted, best, largest, recentAverage, made, shareOfPar } = figures
  const picks = MODES[mode].input === 'pick'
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
      <Figure
        class="largest"
        label={picks ? results.largestGroup : results.largestCombo}
        value={largest === 0 ? '–' : picks ? format.number(largest) : `×${largest}`}
      />
      {picks ? (
        <Figure class="broad" label={words.boardsCleared} value={format.number(figures.cleared)}>
          {shareOfPar !== undefined && <small>{words.shareOfPar(shareOfPar)}</small>}
        </Figure>
      ) : (
        <Figure
          class="broad"
          label={words.specialsMade}
          value={format.number(made.line + made.bomb + made.wild)}
        >
          <small class="made">
            {SPECIALS.map((special) => (
              <span key={special} title={board.specials[special]}>
                <span class="gem" role="img" aria-label={board.specials[special]}>
                  <MiniBoard board={PICTURES[special]} />
                </span>
                {format.number(made[special])}
              </span>
            ))}
          </small>
        </Figure>
      )}
    </div>
  )
}
