// The map's pages, counted from 0: the six regions, and then ten levels at a time beyond the Crown.
import type { JSX } from 'preact'
import { LEVELS_IN_REGION, REGIONS } from 'gemfall-core/internal/journey'
import {
  type Beyond,
  type Journey,
  MAX_STARS,
  type Travels,
  furthestOf,
  mayPlayLevel,
  starsOnMap,
} from 'gemfall-core/internal/progress'
import { SIGNS } from '../../board/art/signs.ts'
import { Picture } from '../../board/mini-board.tsx'
import { t } from '../../text/text.ts'
import { IconButton } from '../../ui/buttons.tsx'
import { Star } from '../../ui/stars.tsx'
import { starsIn } from './art/place.ts'
import { Crown } from './stops.tsx'

export const LAST_REGION = REGIONS.length - 1
const FIRST_BEYOND = REGIONS.length
/** In pages. */
const LEAP = 10

export const pageOf = (number: number): number => Math.floor((number - 1) / LEVELS_IN_REGION)
export const firstOn = (page: number): number => page * LEVELS_IN_REGION + 1

/** Of each of a page's ten levels. */
export const starsOn = (travels: Travels, page: number): number[] =>
  Array.from({ length: LEVELS_IN_REGION }, (_, index) => starsOnMap(travels, firstOn(page) + index))

interface Props {
  readonly journey: Journey
  readonly beyond: Beyond
  readonly page: number
  readonly onTurn: (page: number) => void
}

export function RegionPicker({ journey, beyond, page, onTurn }: Props): JSX.Element {
  const { journey: words, madeLevels, format } = t()
  const starsAt = (region: number): number => starsIn(starsOn({ journey, beyond }, region))
  return (
    <div class="card regions" role="group" aria-label={words.region}>
      {REGIONS.map((id, index) => (
        <button
          key={id}
          aria-label={words.regions[id]}
          aria-description={words.stars(starsAt(index), LEVELS_IN_REGION * MAX_STARS)}
          aria-pressed={index === page}
          title={words.regions[id]}
          data-ahead={!mayPlayLevel(journey, firstOn(index)) || undefined}
          onClick={() => onTurn(index)}
        >
          <Picture art={SIGNS[id]} />
          <small>
            <Star lit={starsAt(index) > 0} />
            {format.number(starsAt(index))}
          </small>
        </button>
      ))}
      {beyond.crowned && (
        <button
          aria-label={madeLevels.beyond}
          aria-description={madeLevels.stars(beyond.total)}
          aria-pressed={page >= FIRST_BEYOND}
          title={madeLevels.beyond}
          onClick={() => onTurn(pageOf(beyond.next))}
        >
          <span class="gem">
            <Crown />
          </span>
          <small aria-hidden="true">∞</small>
        </button>
      )}
    </div>
  )
}

/** Beyond the Crown, as far as the player has come. */
export function Pager({ beyond, page, onTurn }: Omit<Props, 'journey'>): JSX.Element | null {
  const { madeLevels } = t()
  const last = pageOf(furthestOf(beyond))
  if (page < FIRST_BEYOND || last === FIRST_BEYOND) return null
  const turning = (pages: number) => ({
    disabled: page === (pages < 0 ? FIRST_BEYOND : last),
    onClick: () => onTurn(Math.max(FIRST_BEYOND, Math.min(last, page + pages))),
  })
  const isLong = last - FIRST_BEYOND > LEAP
  const leap = LEAP * LEVELS_IN_REGION
  return (
    <nav class="map-pager" aria-label={madeLevels.beyond}>
      {isLong && (
        <IconButton icon="stepBack" label={madeLevels.farBack(leap)} {...turning(-LEAP)} />
      )}
      <IconButton icon="back" label={madeLevels.earlier} {...turning(-1)} />
      <IconButton icon="next" label={madeLevels.later} {...turning(1)} />
      {isLong && <IconButton icon="stepOn" label={madeLevels.farOn(leap)} {...turning(LEAP)} />}
    </nav>
  )
}
