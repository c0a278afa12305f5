import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { type Game, earlierFirst } from 'gemfall-core/internal/game'
import { REGIONS } from 'gemfall-core/internal/journey'
import {
  FIRST_ENDLESS,
  JOURNEY_LENGTH,
  MAX_STARS,
  type Summary,
  type Travels,
  mapNumber,
  nextOnMap,
  placeOnMap,
  travelsOf,
} from 'gemfall-core/internal/progress'
import { endlessOrder } from 'gemfall-core/internal/workshop'
import { unfinishedOnMap } from '../../play/kinds/level/progress.ts'
import { continueGame } from '../../play/start-game.ts'
import { NextReward } from '../../rewards/next-reward.tsx'
import { sound } from '../../sound/index.ts'
import { bridge } from '../../state/bridge.ts'
import { playerId, players } from '../../state/players.ts'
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
import { wokenBy } from './art/place.ts'
import { useHomecoming } from './homecoming.ts'
import { NextWaking } from './next-waking.tsx'
import { LAST_REGION, Pager, RegionPicker, firstOn, pageOf, starsOn } from './pages.tsx'
import { Region } from './region.tsx'
import { offerLevel, showEnding } from './stops.tsx'
import type { Companion } from './travellers.tsx'
import './journey.css'

/** The ending is told once to each player. */
const CROWNED = 'crowned'

/** `null` until the player has turned to another page. */
const useView = visitState<{ page: number | null }>(() => ({ page: null }))

interface Props {
  readonly travels: Travels
  readonly saves: readonly Game[]
  readonly companions: readonly Companion[]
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

/** `earlier` is the map without the last game of `level`. */
function JourneyMap({
  travels,
  saves,
  companions,
  level,
  earlier,
}: Props & { level?: number; earlier: Travels }): JSX.Element {
  const { journey: words, madeLevels, common } = t()
  const { journey, beyond } = travels
  const [view, change] = useView()
  const [saved] = saves
  const savedLevel = saved && mapNumber(saved.replay.deal)
  const next = nextOnMap(travels)
  const here = level ? placeOnMap(travels, level) : (savedLevel ?? next)
  const played = pageOf(level ?? here)
  const wokeOn = (page: number, before: Travels): boolean =>
    wokenBy(starsOn(travels, page)) > wokenBy(starsOn(before, page))
  const { before, lingers } =
    useHomecoming(travels, earlier, (then) => played !== pageOf(here) && wokeOn(played, then)) ?? {}
  const setOutFrom = (then: Travels): number | undefined =>
    nextOnMap(then) < next ? nextOnMap(then) : level
  const standsAt = (lingers && level) || here
  const wanted = view.page ?? pageOf(standsAt)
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
    if (before && wokeOn(page, before)) sound.cue('medal')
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
        <div class="whereabouts">
          <IconButton icon="back" label={common.back} onClick={back} />
          <div class="card">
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
        </div>
        <div class="to-come">
          <NextWaking
            page={page}
            stars={starsOn(travels, page)}
            before={before && starsOn(before, page)}
          />
          <NextReward />
        </div>
      </header>
      <Region
        {...{ travels, saves, companions, page, before }}
        here={standsAt}
        from={before && setOutFrom(before)}
        onCrown={crown}
      />
      <footer>
        <RegionPicker {...{ journey, beyond, page, onTurn }} />
        <Onwards next={next} saved={saved} />
      </footer>
    </main>
  )
}

async function loadMap(): Promise<Props & { games: readonly Summary[] }> {
  const [everyones, saves] = await Promise.all([
    bridge.call('levelGames', 'everyone'),
    unfinishedOnMap(),
  ])
  const gamesOf = (id: string): Summary[] => everyones.filter(({ owner }) => owner === id)
  const games = gamesOf(playerId.peek())
  const companions = players.peek().flatMap((player) => {
    const theirs = travelsOf(gamesOf(player.id))
    const isCompany = player.id !== playerId.peek() && theirs.journey.won > 0
    return isCompany ? { player, level: nextOnMap(theirs) } : []
  })
  return { games, travels: travelsOf(games), saves, companions }
}

export function JourneyScreen({ level }: Screens['journey']): JSX.Element {
  const loaded = useLoad(loadMap)
  if (!loaded) return <main class="journey" aria-busy="true" />
  const { games, ...map } = loaded
  const last = games
    .filter((game) => level && mapNumber(game) === level)
    .toSorted(earlierFirst)
    .at(-1)
  return (
    <JourneyMap {...map} level={level} earlier={travelsOf(games.filter((game) => game !== last))} />
  )
}
