import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { modesWith, wasPlayed } from 'gemfall-core/internal/game'
import {
  type PuzzleRecord,
  type Summary,
  asDailyTry,
  bestsOfDayLevel,
  dailyResults,
  dayLevelResults,
  mayPlayDay,
  resultsOfDay,
  streakTries,
  streaks,
} from 'gemfall-core/internal/progress'
import type { SavedGame } from '../../../electron/shared/contract.ts'
import { bridge } from '../../state/bridge.ts'
import { playerId, playerName } from '../../state/players.ts'
import { monthOf, nameDate } from '../../text/dates.ts'
import { t } from '../../text/text.ts'
import { Figure } from '../../ui/figure.tsx'
import { Icon } from '../../ui/icon.tsx'
import { Page } from '../../ui/page.tsx'
import { PlayerName } from '../../ui/player-name.tsx'
import { useLoad } from '../../ui/use-load.ts'
import { useToday } from '../../ui/use-today.ts'
import { visitState } from '../../ui/visit-state.ts'
import { Calendar } from './calendar.tsx'
import { DealCard } from './deal-card.tsx'
import { LevelCard } from './level-card.tsx'
import { PuzzleCard } from './puzzle-card.tsx'
import './daily.css'

/** What is `null` follows today, past midnight too. */
const useView = visitState<{ date: string | null; month: string | null }>(() => ({
  date: null,
  month: null,
}))

interface Props {
  readonly games: readonly Summary[]
  readonly saves: readonly SavedGame[]
  readonly puzzles: PuzzleRecord
  readonly today: string
}

function Days({ games: everyones, saves, puzzles, today }: Props): JSX.Element {
  const { daily, format } = t()
  const player = playerId.value
  const games = useMemo(
    () => everyones.filter(({ owner }) => owner === player),
    [everyones, player],
  )
  const [view, change] = useView()
  const date = view.date ?? today
  const results = useMemo(() => dailyResults(games), [games])
  const levels = useMemo(() => dayLevelResults(games), [games])
  const tries = useMemo(
    () =>
      streakTries(
        player,
        everyones,
        saves.map(({ game }) => game),
        puzzles,
      ),
    [player, everyones, saves, puzzles],
  )
  const { current, longest } = useMemo(() => streaks(tries, today), [tries, today])
  const safe = tries.some((game) => game.daily === today)
  const advice = current > 0 ? daily.keepStreak : daily.startStreak
  return (
    <>
      <div class="deals">
        <div class="deals-head">
          <h2>{nameDate(date, 'day', format.locale)}</h2>
          <p>{date === today ? daily.rule : daily.lateRule}</p>
        </div>
        {modesWith('daily').map((mode) => (
          <DealCard
            key={mode}
            {...{ mode, date, today, games, saves }}
            household={resultsOfDay(everyones, mode, date)}
            result={results.get(date)?.[mode]}
          />
        ))}
        <PuzzleCard date={date} record={puzzles} />
        {mayPlayDay([...games, ...saves.map(({ game }) => game.replay.deal)], date, today) && (
          <LevelCard
            {...{ date, saves }}
            result={levels.get(date)}
            household={bestsOfDayLevel(everyones, date)}
          />
        )}
      </div>
      <div class="streak">
        <Figure
          class={current > 0 ? 'alight' : ''}
          label={daily.currentStreak}
          value={daily.days(current)}
        />
        <Figure label={daily.longestStreak} value={daily.days(longest)} />
        <p>
          <strong>
            <PlayerName name={playerName.value} />
          </strong>{' '}
          · {safe ? daily.streakSafe : advice}
        </p>
        <Calendar
          month={view.month ?? monthOf(date)}
          today={today}
          chosen={date}
          results={results}
          levels={levels}
          games={games}
          puzzles={puzzles.dailies}
          unfinishedDays={
            new Set(saves.map(({ game }) => (wasPlayed(game) ? asDailyTry(game).daily : null)))
          }
          onMonth={(month) => change({ month })}
          onChoose={(chosen) => change({ date: chosen === today ? null : chosen, month: null })}
        />
      </div>
    </>
  )
}

export function Daily(): JSX.Element {
  const { menu, daily } = t()
  const today = useToday()
  const [{ date, month }, change] = useView()
  const loaded = useLoad(() =>
    Promise.all([
      bridge.call('history'),
      bridge.call('savedGames'),
      bridge.call('puzzleRecord', playerId.peek()),
    ]),
  )
  const away = (date ?? today) !== today || (month ?? monthOf(today)) !== monthOf(today)
  return (
    <Page
      title={menu.daily}
      class="daily"
      tools={
        away && (
          <button class="button" onClick={() => change({ date: null, month: null })}>
            <Icon name="calendar" /> {daily.backToToday}
          </button>
        )
      }
    >
      {loaded && <Days games={loaded[0]} saves={loaded[1]} puzzles={loaded[2]} today={today} />}
    </Page>
  )
}
