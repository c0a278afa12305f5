import type { JSX } from 'preact'
import { useRef } from 'preact/hooks'
import type { Game } from 'gemfall-core/internal/game'
import { JOURNEY_LENGTH, type Travels, mapNumber, nextOnMap } from 'gemfall-core/internal/progress'
import { useActions } from '../../input/actions.ts'
import { player } from '../../state/players.ts'
import { look } from '../../state/settings.ts'
import { Landscape } from './landscape.tsx'
import { LAST_REGION, firstOn, pageOf, starsOn } from './pages.tsx'
import { placeOn } from './places/index.ts'
import { EndStop, LevelStop } from './stops.tsx'
import { type Spot, pathOf, stopAlong, stretchOf, trailOf } from './trail.ts'
import { type Companion, Traveller } from './travellers.tsx'

interface Props {
  readonly travels: Travels
  readonly saves: readonly Game[]
  readonly companions: readonly Companion[]
  readonly page: number
  /** The level that the player stands at, and the one that they are walking from. */
  readonly here: number
  readonly from: number | undefined
  /** The map as it was, while what has changed is being shown. */
  readonly before: Travels | undefined
  readonly onCrown: () => void
}

/** An arrow that points along the trail follows it, though another stop may be nearer. */
function followTrail(list: HTMLElement | null, arrow: Spot): boolean {
  const buttons = [...(list?.querySelectorAll('button') ?? [])]
  const spots = buttons.map((button): Spot => {
    const { x, y, width, height } = button.getBoundingClientRect()
    return [x + width / 2, y + height / 2]
  })
  const from = buttons.findIndex((button) => button === document.activeElement)
  const to = buttons[stopAlong(spots, from, arrow) ?? -1]
  if (!to || to.disabled) return false
  to.focus()
  return true
}

export function Region({
  travels,
  saves,
  companions,
  page,
  here,
  from,
  before,
  onCrown,
}: Props): JSX.Element {
  const list = useRef<HTMLOListElement>(null)
  useActions(
    (action) =>
      action.kind === 'move' &&
      action.col * action.row === 0 &&
      followTrail(list.current, [action.col, -action.row]),
  )
  const trail = trailOf(placeOn(page).trail)
  const first = firstOn(page)
  const next = nextOnMap(travels)
  const standsAt = [here, next].find((number) => pageOf(number) === page)
  const face = player.value?.face
  return (
    <div class="region">
      <svg class="trail" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="road" d={pathOf(trail.line)} />
        {next >= first && <path class="walked" d={pathOf(stretchOf(trail, -1, next - first))} />}
      </svg>
      {!look.value.highContrast && (
        <Landscape
          page={page}
          stars={starsOn(travels, page)}
          before={before && starsOn(before, page)}
        />
      )}
      <ol ref={list}>
        {trail.stops.map((spot, index) => {
          const number = first + index
          return page === LAST_REGION && number > JOURNEY_LENGTH ? (
            <EndStop key="crown" spot={spot} journey={travels.journey} onClick={onCrown} />
          ) : (
            <LevelStop
              key={number}
              {...{ number, spot, travels }}
              saved={saves.some(({ replay }) => mapNumber(replay.deal) === number)}
              pinned={!face || number !== standsAt}
              companions={companions.filter(({ level }) => level === number)}
            />
          )
        })}
      </ol>
      {face && standsAt && (
        <Traveller
          key={page}
          {...{ face, trail }}
          at={standsAt - first}
          from={from && from - first}
        />
      )}
    </div>
  )
}
