import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import type { Game } from 'gemfall-core/internal/game'
import { REGIONS } from 'gemfall-core/internal/journey'
import {
  FIRST_ENDLESS,
  JOURNEY_LENGTH,
  MAX_STARS,
  type Travels,
  mapNumber,
  nextOnMap,
  placeOnMap,
} from 'gemfall-core/internal/progress'
import { endlessOrder } from 'gemfall-core/internal/workshop'
import { loadTravels, unfinishedOnMap } from '../../play/kinds/level/progress.ts'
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
import { usePlacedLevel } from '../../workshop/use-placed-level.ts'
import { FIRST_BEYOND, Pager, RegionPicker, firstOn, pageOf } from './pages.tsx'
import { EndStop, LevelStop, offerLevel, showEnding } from './stops.tsx'
import { spotsOf, trailThrough } from './trail.ts'
import './journey.css'

const LAST_REGION = REGIONS.length - 1
/** The ending is told once to each player. */
const CROWNED = 'crowned'

/** `null` until the player has turned to another page. */
const useView = visitState<{ page: number | null }>(() => ({ page: null }))

interface Props {
  readonly travels: Travels
  readonly saves: readonly Game[]
}

function Region({
  travels,
  saves,
  page,
  onCrown,
}: Props & { page: number; onCrown: () => void }): JSX.Element {
  const { journey, beyond } = travels
  const hasCrown = page === LAST_REGION
  const spots = spotsOf(page, hasCrown)
  const first = firstOn(page)
  const length = hasCrown && !beyond.crowned ? spots.length : spots.length + 1
  const next = page < FIRST_BEYOND ? (journey.next ?? Infinity) : beyond.next
  const reached = Math.max(0, Math.min(length, next - first + 1))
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
          return hasCrown && number > JOURNEY_LENGTH ? (
            <EndStop key={CROWNED} {...{ spot, journey }} onClick={onCrown} />
          ) : (
            <LevelStop
              key={number}
              {...{ number, spot, travels }}
              saved={saves.some(({ replay }) => mapNumber(replay.deal) === number)}
            />
          )
        })}
      </ol>
    </div>
  )
}

function Onwards({ next, saved }: { next: number; saved?: Game }): JSX.Element {
  const { journey: words } = t()
  const [label, act] = saved
    ? [words.continueLevel(describeName(saved.replay.deal)), () => continueGame(saved)]
    : [words.playLevel(words.level(next)), () => offerLevel(next)]
  return (
    <button class="button primary onwards" onClick={act}>
      <Icon name="play" /> {label}
    </button>
  )
}

function StarCount({ count, most }: { count: number; most?: number }): JSX.Element {
  const { journey, madeLevels, format } = t()
  const label = most ? journey.stars(count, most) : madeLevels.stars(count)
  return (
    <p class="card star-count" role="img" aria-label={label}>
      <Star lit /> <b>{format.number(count)}</b>
      {most && ` / ${format.number(most)}`}
    </p>
  )
}

function JourneyMap({ travels, saves, level }: Props & { level?: number }): JSX.Element {
  const { journey: words, madeLevels, common } = t()
  const { journey, beyond } = travels
  const [view, change] = useView()
  const [saved] = saves
  const savedLevel = saved && mapNumber(saved.replay.deal)
  const next = nextOnMap(travels)
  const here = level ? placeOnMap(travels, level) : (savedLevel ?? next)
  const wanted = view.page ?? pageOf(here)
  // Deleting a game can take the Crown away again.
  const page = beyond.crowned ? wanted : Math.min(LAST_REGION, wanted)
  const region = REGIONS[page]
  const look = page % REGIONS.length
  const main = useRef<HTMLElement>(null)
  const focus = (selector: string) => main.current?.querySelector<HTMLElement>(selector)?.focus()
  const onTurn = (to: number): void => change({ page: to })
  const crown = async (): Promise<void> => {
    if (!(await showEnding(journey))) return
    onTurn(pageOf(next))
    focus('.onwards')
  }
  const likeliest = here >= FIRST_ENDLESS ? here : next
  usePlacedLevel(beyond.crowned ? endlessOrder(likeliest) : undefined)

  useLayoutEffect(() => void (regionShown.value = look), [look])
  useLayoutEffect(() => {
    focus('.onwards')
    if (!saved || (level && here !== savedLevel)) focus(`[data-level="${here}"]`)
    const { taught } = settings.peek()
    if (!beyond.crowned || taught.includes(CROWNED)) return
    changeSettings({ taught: [...taught, CROWNED] })
    onTurn(LAST_REGION)
    sound.cue('record')
    void crown()
  }, [])

  return (
    <main class="journey" ref={main} data-region={REGIONS[look]}>
      <header>
        <IconButton icon="back" label={common.back} onClick={back} />
        <div>
          <h1 class="label">{words.title}</h1>
          <h2 aria-live="polite">
            {region ? words.regions[region] : madeLevels.beyond}
            {!region && <span class="unseen">, {words.level(firstOn(page))}</span>}
          </h2>
        </div>
        <Pager {...{ beyond, page, onTurn }} />
        {region ? (
          <StarCount count={journey.total} most={JOURNEY_LENGTH * MAX_STARS} />
        ) : (
          <StarCount count={beyond.total} />
        )}
      </header>
      <Region {...{ travels, saves, page }} onCrown={crown} />
      <footer>
        <RegionPicker {...{ journey, beyond, page, onTurn }} />
        <Onwards next={next} saved={saved} />
      </footer>
    </main>
  )
}

export function JourneyScreen({ level }: Screens['journey']): JSX.Element {
  const [travels, saves = []] = useLoad(() => Promise.all([loadTravels(), unfinishedOnMap()])) ?? []
  return travels ? (
    <JourneyMap travels={travels} saves={saves} level={level} />
  ) : (
    <main class="journey" aria-busy="true" />
  )
}
