import type { JSX } from 'preact'
import { isRated } from 'gemfall-core/internal/game'
import { FIRST_DUEL_RATING } from 'gemfall-core/internal/progress'
import { describeRating } from '../../text/describe-puzzle.ts'
import { t } from '../../text/text.ts'
import { Curve } from '../../ui/curve.tsx'
import { Figure } from '../../ui/figure.tsx'
import type { Standing } from './opponent.tsx'

export function Rating({ standing: { ladder, duels } }: { standing: Standing }): JSX.Element {
  const { ladder: words, puzzles, duelRecords } = t()
  const { rating, curve } = ladder
  const rated = duels.filter(({ game }) => isRated(game))
  return (
    <div class="card own-rating">
      {rating && <Figure label={puzzles.yourRating} value={describeRating(rating)} />}
      <Curve
        points={[FIRST_DUEL_RATING.rating, ...curve]}
        span={[rated.at(0)?.game.playedAt, rated.at(-1)?.game.playedAt]}
        summary={words.chartSummary}
        empty={duelRecords.noRating}
      />
      <p class="aside">
        {words.fitted} {rating?.provisional && puzzles.provisional}
      </p>
    </div>
  )
}
