import type { JSX } from 'preact'
import { RUNGS, seatName } from 'gemfall-core/internal/game'
import { JOURNEY_LENGTH, MAX_STARS, mapNumber } from 'gemfall-core/internal/progress'
import { describeName } from '../../play/kinds/light.ts'
import { startMode } from '../../play/start-game.ts'
import { isGentle } from '../../state/players.ts'
import { go } from '../../state/routes.ts'
import { describeRating } from '../../text/describe-puzzle.ts'
import { t } from '../../text/text.ts'
import { Icon } from '../../ui/icon.tsx'
import { isolated } from '../../ui/player-name.tsx'
import { Star } from '../../ui/stars.tsx'
import type { Overview } from './overview.ts'
import { SeatPicture } from './seat-picture.tsx'
import { Tile } from './tile.tsx'
import { describeSaves, rivalIn, savesOf } from './waiting.ts'

interface Props {
  /** `undefined` while it loads. */
  readonly overview: Overview | undefined
}

function Travelled({ levels, stars }: Overview): JSX.Element {
  const { journey, menu, format } = t()
  if (stars === 0) return <>{menu.ways.journey}</>
  return (
    <>
      {journey.level(levels.next)} ·{' '}
      <b role="img" aria-label={journey.stars(stars, JOURNEY_LENGTH * MAX_STARS)}>
        <span class="stars">
          <Star lit />
        </span>
        {`\u00a0${format.number(stars)}`}
      </b>
    </>
  )
}

export function JourneyTile({ overview }: Props): JSX.Element {
  const { journey } = t()
  const begun = overview?.saves.map(({ game }) => game.replay.deal).find(mapNumber)
  return (
    <Tile
      title={journey.title}
      tint="journey"
      picture={<Star lit />}
      waiting={begun && journey.continueLevel(describeName(begun))}
      onClick={() => go('journey', {})}
    >
      {overview && <Travelled {...overview} />}
    </Tile>
  )
}

export function PuzzlesTile({ overview }: Props): JSX.Element {
  const { puzzles, menu } = t()
  const record = overview?.puzzles
  return (
    <Tile
      title={puzzles.title}
      tint="puzzles"
      picture={<Icon name="puzzle" />}
      onClick={() => go('puzzles', {})}
    >
      {record &&
        (record.latest && !isGentle.value
          ? puzzles.ratingOf(describeRating(record.rating))
          : menu.ways.puzzles)}
    </Tile>
  )
}

function describeDay({ streak: { days, safe }, dailiesPlayed }: Overview): string {
  const { menu, daily } = t()
  if (days === 0) return menu.ways.daily
  if (!safe) return menu.keepStreak(daily.days(days))
  const played = menu.dailiesPlayed(dailiesPlayed.filter(Boolean).length, dailiesPlayed.length)
  return `${menu.streak(daily.days(days))} · ${played}`
}

export function DailyTile({ overview }: Props): JSX.Element {
  return (
    <Tile
      title={t().menu.daily}
      tint="daily"
      picture={<Icon name={overview?.streak.days ? 'flame' : 'calendar'} />}
      onClick={() => go('daily', {})}
    >
      {overview && describeDay(overview)}
    </Tile>
  )
}

function describeLadder({ duels: { next, played } }: Overview): string {
  const { ladder, menu, modes } = t()
  if (played === 0) return modes.duel.rule
  return next ? menu.nextMedal(seatName({ bot: next })) : ladder.allBeaten
}

export function DuelTile({ overview }: Props): JSX.Element {
  const saves = savesOf('duel', overview)
  const bot = overview && (overview.duels.next ?? RUNGS.at(-1))
  const rival = saves[0] && rivalIn(saves[0])
  const seat = rival ?? (bot && { bot })
  return (
    <Tile
      title={t().modes.duel.title}
      tint="duel"
      picture={seat && <SeatPicture seat={seat} />}
      waiting={rival && `${isolated(seatName(rival))}, ${describeSaves(saves)}`}
      onClick={() => startMode('duel')}
    >
      {overview && describeLadder(overview)}
    </Tile>
  )
}

export function WorkshopTile(): JSX.Element {
  const { workshop, menu } = t()
  return (
    <Tile
      title={workshop.title}
      tint="workshop"
      picture={<Icon name="hammer" />}
      onClick={() => go('workshop', {})}
    >
      {menu.ways.workshop}
    </Tile>
  )
}
