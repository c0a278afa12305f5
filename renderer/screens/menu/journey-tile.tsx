import type { JSX } from 'preact'
import { JOURNEY_LENGTH, MAX_STARS, nextOnMap } from 'gemfall-core/internal/progress'
import { loadTravels, unfinishedOnMap } from '../../play/kinds/level/progress.ts'
import { go } from '../../state/routes.ts'
import { describeName } from '../../play/kinds/light.ts'
import { t } from '../../text/text.ts'
import { Star } from '../../ui/stars.tsx'
import { FeatureTile, useAfterLaunch } from './feature-tile.tsx'

export function JourneyTile(): JSX.Element {
  const { journey: words, format } = t()
  const [travels, saved] =
    useAfterLaunch(() => Promise.all([loadTravels(), unfinishedOnMap()])) ?? []
  const own = saved?.[0]
  const journey = travels?.journey
  return (
    <FeatureTile
      title={words.title}
      picture={<Star lit />}
      line={
        travels && journey ? (
          <>
            {own
              ? words.continueLevel(describeName(own.replay.deal))
              : words.level(nextOnMap(travels))}{' '}
            ·{' '}
            <span role="img" aria-label={words.stars(journey.total, JOURNEY_LENGTH * MAX_STARS)}>
              <span class="stars">
                <Star lit />
              </span>
              {`\u00a0${format.number(journey.total)}`}
            </span>
          </>
        ) : (
          '\u00a0'
        )
      }
      calling={own !== undefined || journey?.won === 0}
      onClick={() => go('journey', {})}
    />
  )
}
