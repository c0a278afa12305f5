import type { JSX } from 'preact'
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks'
import type { Game } from 'gemfall-core/internal/game'
import { LEVELS_IN_REGION, REGIONS, regionOf } from 'gemfall-core/internal/journey'
import {
  JOURNEY_LENGTH,
  type Journey,
  MAX_STARS,
  mayPlayLevel,
  placeAfter,
} from 'gemfall-core/internal/progress'
import { SIGNS } from '../../board/art/signs.ts'
import { Picture } from '../../board/mini-board.tsx'
import { journeyDeal } from '../../play/kinds/level/deals.ts'
import { loadJourney, unfinishedLevels } from '../../play/kinds/level/progress.ts'
import { offerGame } from '../../play/show-game.ts'
import { continueGame } from '../../play/start-game.ts'
import { sound } from '../../sound/index.ts'
import { regionShown } from '../../state/region.ts'
import { type Screens, back } from '../../state/routes.ts'
import { changeSettings, settings } from '../../state/settings.ts'
import { describeName } from '../../play/kinds/light.ts'
import { t } from '../../text/text.ts'
import { IconButton } from '../../ui/buttons.tsx'
import { Icon } from '../../ui/icon.tsx'
import { Star } from '../../ui/stars.tsx'
import { useLoad } from '../../ui/use-load.ts'
import { visitState } from '../../ui/visit-state.ts'
import { EndStop, LevelStop, showEnding } from './stops.tsx'
import { spotsOf, trailThrough } from './trail.ts'
import './journey.css'

const LAST_REGION = REGIONS.length - 1
/** The ending is told once to each player. */
const CROWNED = 'crowned'

/** `null` until the player has turned to another region. */
const useView = visitState<{ region: number | null }>(() => ({ region: null }))

function starsIn({ stars }: Journey, region: number): number {
  const first = region * LEVELS_IN_REGION
  return stars.slice(first, first + LEVELS_IN_REGION).reduce((sum, count) => sum + count, 0)
}

interface RegionProps {
  readonly journey: Journey
  readonly region: number
}

function Region({ journey, region, saves }: RegionProps & { saves: readonly Game[] }): JSX.Element {
  const last = region === LAST_REGION
  const spots = spotsOf(region, last)
  const first = region * LEVELS_IN_REGION + 1
  const length = last ? spots.length : spots.length + 1
  const reached = Math.max(0, Math.min(length, (journey.next ?? Infinity) - first + 1))
  return (
    <div class="region">
      <svg class="trail" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="road" d={trailThrough(spots, length)} />
        <path class="ahead" d={trailThrough(spots, length)} />
        {reached > 0 && <path class="walked" d={trailThrough(spots, reached)} />}
      </svg>
      <ol>
        {spots.map((spot, index) => {
          const number = first + index
          return number > JOURNEY_LENGTH ? (
            <EndStop key={number} {...{ spot, journey }} />
          ) : (
            <LevelStop
              key={number}
              {...{ number, spot, journey }}
              saved={saves.some(({ replay }) => replay.deal.level?.number === number)}
            />
          )
        })}
      </ol>
    </div>
  )
}

function RegionPicker({
  journey,
  region,
  onChange,
}: RegionProps & { onChange: (region: number) => void }): JSX.Element {
  const { journey: words, format } = t()
  return (
    <div class="card regions" role="group" aria-label={words.region}>
      {REGIONS.map((id, index) => (
        <button
          key={id}
          aria-label={words.regions[id]}
          aria-description={words.stars(starsIn(journey, index), LEVELS_IN_REGION * MAX_STARS)}
          aria-pressed={index === region}
          title={words.regions[id]}
          data-ahead={!mayPlayLevel(journey, index * LEVELS_IN_REGION + 1) || undefined}
          onClick={() => onChange(index)}
        >
          <Picture art={SIGNS[id]} />
          <small>
            <Star lit={starsIn(journey, index) > 0} />
            {format.number(starsIn(journey, index))}
          </small>
        </button>
      ))}
    </div>
  )
}

function Onwards({ journey, saved }: { journey: Journey; saved?: Game }): JSX.Element {
  const { journey: words } = t()
  const { next } = journey
  const [label, act] = saved
    ? [words.continueLevel(describeName(saved.replay.deal)), () => continueGame(saved)]
    : next
      ? [words.playLevel(words.level(next)), () => offerGame(journeyDeal(next))]
      : [words.crowned, () => showEnding(journey)]
  return (
    <button class="button primary onwards" onClick={act}>
      <Icon name={saved || next ? 'play' : 'trophy'} /> {label}
    </button>
  )
}

function JourneyMap({
  journey,
  saves,
  level,
}: {
  journey: Journey
  saves: readonly Game[]
  level?: number
}): JSX.Element {
  const { journey: words, common, format } = t()
  const [view, change] = useView()
  const [saved] = saves
  const savedLevel = saved?.replay.deal.level?.number
  const here = level ? placeAfter(journey, level) : (savedLevel ?? journey.next ?? JOURNEY_LENGTH)
  const region = view.region ?? Math.min(LAST_REGION, regionOf(here))
  const main = useRef<HTMLElement>(null)
  const focus = (selector: string) => main.current?.querySelector<HTMLElement>(selector)?.focus()
  const most = JOURNEY_LENGTH * MAX_STARS

  useLayoutEffect(() => void (regionShown.value = region), [region])
  useLayoutEffect(() => {
    focus('.onwards')
    if (!saved || (level && here !== savedLevel)) focus(`[data-level="${here}"]`)
  }, [])
  useEffect(() => {
    const { taught } = settings.peek()
    if (journey.next !== null || taught.includes(CROWNED)) return
    changeSettings({ taught: [...taught, CROWNED] })
    sound.cue('record')
    void showEnding(journey)
  }, [])

  return (
    <main class="journey" ref={main} data-region={REGIONS[region]}>
      <header>
        <IconButton icon="back" label={common.back} onClick={back} />
        <div>
          <h1 class="label">{words.title}</h1>
          <h2 aria-live="polite">{words.regions[REGIONS[region] ?? 'hole']}</h2>
        </div>
        <p class="card star-count" role="img" aria-label={words.stars(journey.total, most)}>
          <Star lit /> <b>{format.number(journey.total)}</b> / {format.number(most)}
        </p>
      </header>
      <Region journey={journey} region={region} saves={saves} />
      <footer>
        <RegionPicker
          journey={journey}
          region={region}
          onChange={(chosen) => change({ region: chosen })}
        />
        <Onwards journey={journey} saved={saved} />
      </footer>
    </main>
  )
}

export function JourneyScreen({ level }: Screens['journey']): JSX.Element {
  const [journey, saves = []] =
    useLoad(() => Promise.all([loadJourney(), unfinishedLevels()])) ?? []
  return journey ? (
    <JourneyMap journey={journey} saves={saves} level={level} />
  ) : (
    <main class="journey" aria-busy="true" />
  )
}
