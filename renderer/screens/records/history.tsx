import { categoryOf, ownersOf } from 'gemfall-core/internal/game'
import type { JSX } from 'preact'
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks'
import { type Summary, addDays } from 'gemfall-core/internal/progress'
import { showStoredGame } from '../../play/show-game.ts'
import { showDeleted } from '../../share/deleting.tsx'
import { bridge } from '../../state/bridge.ts'
import { playerId } from '../../state/players.ts'
import { nameDate } from '../../text/dates.ts'
import { t } from '../../text/text.ts'
import { Pager } from '../../ui/pager.tsx'
import { useLoad } from '../../ui/use-load.ts'
import { useToday } from '../../ui/use-today.ts'
import { byDay } from './by-day.ts'
import { GameFilter, PlayerFilter } from './filters.tsx'
import { Row } from './history-row.tsx'
import { CATEGORIES, useView } from './view.ts'
import './history.css'

const PAGE_SIZE = 40

function List({ games }: { games: readonly Summary[] }): JSX.Element {
  const { history, format } = t()
  const [view, change] = useView()
  const first = Math.min(view.first, games.length - 1)
  const today = useToday()
  const list = useRef<HTMLDivElement>(null)
  const times = useMemo(
    () => new Intl.DateTimeFormat(format.locale, { timeStyle: 'short' }),
    [format],
  )
  const nameDay = (date: string): string => {
    if (date === today) return history.today
    return date === addDays(today, -1) ? history.yesterday : nameDate(date, 'full', format.locale)
  }

  useLayoutEffect(() => list.current?.closest('.scrolls')?.scrollTo(0, 0), [view.player, first])

  const pager = games.length > PAGE_SIZE && (
    <Pager
      items={games}
      first={first}
      size={PAGE_SIZE}
      words={history}
      onChange={(place) => change({ first: place })}
    />
  )
  return (
    <div class="days" ref={list}>
      {pager}
      {byDay(games.slice(first, first + PAGE_SIZE)).map(([date, ofDay]) => (
        <div key={date}>
          <h2>{nameDay(date)}</h2>
          <ul class="card">
            {ofDay.map((game) => (
              <Row
                key={game.id}
                game={game}
                player={view.player ?? playerId.value}
                time={times.format(new Date(game.playedAt))}
                onOpen={(screen) => void showStoredGame(game.id, screen)}
              />
            ))}
          </ul>
        </div>
      ))}
      {first + PAGE_SIZE < games.length && (
        <button
          class="button"
          onClick={() => {
            change({ first: first + PAGE_SIZE })
            list.current?.querySelector('select')?.focus()
          }}
        >
          {history.older}
        </button>
      )}
    </div>
  )
}

export function History(): JSX.Element {
  const { history, data } = t()
  const [{ mode, player }] = useView()
  const all = useLoad(() => bridge.call('history'))
  const deletions = useLoad(() => bridge.call('deletions'))
  const games = useMemo(
    () =>
      all?.filter(
        (game) =>
          (!mode || categoryOf(game) === mode) && (!player || ownersOf(game).includes(player)),
      ),
    [all, mode, player],
  )
  return (
    <>
      <div class="filters">
        <GameFilter offered={[null, ...CATEGORIES]} value={mode} />
        <PlayerFilter />
        {games && deletions && deletions.length > 0 && (
          <button class="button quiet" onClick={showDeleted}>
            {data.deleted}
          </button>
        )}
      </div>
      {games &&
        (games.length > 0 ? <List games={games} /> : <p class="card empty">{history.empty}</p>)}
    </>
  )
}
