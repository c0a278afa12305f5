import type { JSX } from 'preact'
import { MAX_STARS } from 'gemfall-core/internal/progress'
import { t } from '../text/text.ts'
import './stars.css'

const OUTLINE = 'M12 2l3.1 6.3 6.9 1-5 4.9 1.2 6.9-6.2-3.3-6.2 3.3 1.2-6.9-5-4.9 6.9-1z'
const SHADED_FACETS =
  'M12 12.4V2l3.1 6.3zl10-3.1-5 4.9zl6.2 8.7-6.2-3.3zl-6.2 8.7 1.2-6.9zL2 9.3l6.9-1z'

/** One em wide. */
export function Star({ lit }: { lit: boolean }): JSX.Element {
  return (
    <svg class={lit ? 'star lit' : 'star'} viewBox="0 0 24 24" aria-hidden="true">
      <path d={OUTLINE} />
      {lit && <path class="facets" d={SHADED_FACETS} />}
    </svg>
  )
}

export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={t().journey.stars(count, MAX_STARS)}>
      {Array.from({ length: MAX_STARS }, (_, index) => (
        <Star key={index} lit={index < count} />
      ))}
    </span>
  )
}
