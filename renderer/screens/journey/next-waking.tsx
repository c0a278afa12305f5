import type { JSX } from 'preact'
import { t } from '../../text/text.ts'
import { WAKES_AT, starsIn, wakingsOf, wokenBy } from './art/place.ts'
import { placeOn } from './places/index.ts'

interface Props {
  readonly page: number
  readonly stars: readonly number[]
  /** As they were, while what has woken since is being shown. */
  readonly before: readonly number[] | undefined
}

/** What has just woken, or else how many stars wake the next thing. */
export function NextWaking({ page, stars, before = stars }: Props): JSX.Element {
  const { map } = t()
  const woken = wokenBy(stars)
  const names = wakingsOf(placeOn(page)).map(({ name }) => map.wakings[name])
  const news = woken > wokenBy(before) && names[woken - 1]
  const [next, needed = 0] = [names[woken], WAKES_AT[woken]]
  return (
    <p class="card next-waking" data-news={news ? true : undefined} aria-live="polite">
      <span class="waking-pips" aria-hidden="true">
        {WAKES_AT.map((each, index) => (
          <i key={each} data-lit={index < woken || undefined} />
        ))}
      </span>
      {news ? map.woke(news) : next ? map.toWake(needed - starsIn(stars), next) : map.awake}
    </p>
  )
}
