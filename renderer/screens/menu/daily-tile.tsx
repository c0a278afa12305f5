import type { JSX } from 'preact'
import { dailyResults, streakTries, streaks } from 'gemfall-core/internal/progress'
import { modesWith } from 'gemfall-core/internal/game'
import type { ModeId } from 'gemfall-core/internal/rules'
import { ModeGem } from '../../board/mode-pictures.tsx'
import { bridge } from '../../state/bridge.ts'
import { playerId } from '../../state/players.ts'
import { go } from '../../state/routes.ts'
import { nameDate } from '../../text/dates.ts'
import { t } from '../../text/text.ts'
import { Icon } from '../../ui/icon.tsx'
import { useToday } from '../../ui/use-today.ts'
import { FeatureTile, useAfterLaunch } from './feature-tile.tsx'

interface Day {
  readonly played: readonly ModeId[]
  readonly streak: number
  /** Today already counts in the streak. */
  readonly safe: boolean
}

async function loadDay(player: string, today: string): Promise<Day> {
  const [games, saves, puzzles] = await Promise.all([
    bridge.call('dailyGames'),
    bridge.call('savedGames'),
    bridge.call('puzzleRecord', player),
  ])
  const unfinished = saves.map(({ game }) => game)
  const tries = streakTries(player, games, unfinished, puzzles)
  const results = dailyResults(games.filter((game) => game.owner === player)).get(today)
  return {
    played: modesWith('daily').filter((mode) => results?.[mode]),
    streak: streaks(tries, today).current,
    safe: tries.some(({ daily }) => daily === today),
  }
}

function describeDay({ streak, safe }: Day): string {
  const { menu, daily } = t()
  if (streak === 0) return menu.startStreak
  return safe ? menu.streak(daily.days(streak)) : menu.keepStreak(daily.days(streak))
}

export function DailyTile(): JSX.Element {
  const { menu, format } = t()
  const today = useToday()
  const day = useAfterLaunch(() => loadDay(playerId.peek(), today), [today])
  const played = day?.played ?? []
  return (
    <FeatureTile
      title={menu.daily}
      picture={
        day?.streak ? (
          <span class="alight">
            <Icon name="flame" />
          </span>
        ) : (
          <Icon name="calendar" />
        )
      }
      line={day ? `${nameDate(today, 'short', format.locale)} · ${describeDay(day)}` : '\u00a0'}
      marks={
        <>
          <span class="unseen">{menu.dailiesPlayed(played.length, modesWith('daily').length)}</span>
          {modesWith('daily').map((mode) => (
            <span key={mode} class={played.includes(mode) ? 'daily-mark played' : 'daily-mark'}>
              <ModeGem mode={mode} />
              {played.includes(mode) && <Icon name="check" />}
            </span>
          ))}
        </>
      }
      calling={day && day.streak > 0 && !day.safe}
      onClick={() => go('daily', {})}
    />
  )
}
