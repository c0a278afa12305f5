import { type Category, categoryOf, ownersOf } from 'gemfall-core/internal/game'
import type { JSX } from 'preact'
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks'
import { type Summary, addDays } from 'gemfall-core/internal/progress'
import { showStoredGame } from '../../play/show-game.ts'
import { showDeleted } from '../../share/deleting.tsx'
import { bridge } from '../../state/bridge.ts'
import { playerId, players } from '../../state/players.ts'
import { nameDate } from '../../text/dates.ts'
import { t } from '../../text/text.ts'
import { ModePicker } from '../../ui/mode-picker.tsx'
import { Page } from '../../ui/page.tsx'
import { PlayerPicker } from '../../ui/player-picker.tsx'
import { useLoad } from '../../ui/use-load.ts'
import { useToday } from '../../ui/use-today.ts'
import { visitState } from '../../ui/visit-state.ts'
import { Pager } from './pager.tsx'
import { PAGE_SIZE, byDay } from './pages.ts'
import { Row } from './row.tsx'
import './history.css'

interface View {
  readonly mode: Category | null
  /** `null` stands for everyone. */
  readonly player: string | null
  /** The place of the page's first game. */
  readonly first: number
}

const useView = visitState<View>(() => ({ mode: null, player: null, first: 0 }))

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

  useLayoutEffect(
    () => list.current?.closest('.scrolls')?.scrollTo(0, 0),
    [view.mode, view.player, first],
  )

  const pager = games.length > PAGE_SIZE && (
    <Pager games={games} first={first} onChange={(place) => change({ first: place })} />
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
  const { menu, history, data } = t()
  const [{ mode, player }, change] = useView()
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
    <Page
      title={menu.history}
      class="history"
      tools={
        <ModePicker all value={mode} onChange={(chosen) => change({ mode: chosen, first: 0 })} />
      }
    >
      <div class="above">
        {games && players.value.length > 1 && (
          <PlayerPicker
            value={player}
            onChange={(chosen) => change({ player: chosen, first: 0 })}
          />
        )}
        {games && deletions && deletions.length > 0 && (
          <button class="button deleted" onClick={showDeleted}>
            {data.deleted}
          </button>
        )}
      </div>
      {games &&
        (games.length > 0 ? <List games={games} /> : <p class="card empty">{history.empty}</p>)}
    </Page>
  )
}
