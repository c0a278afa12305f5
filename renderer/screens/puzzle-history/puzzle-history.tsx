import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { type PastPuzzle, addDays, localDate } from 'gemfall-core/internal/progress'
import {
  favourites,
  loadPast,
  loadRecord,
  playPast,
  showSolution,
} from '../../play/kinds/puzzle/start.ts'
import { PuzzleTile, nameTile } from '../../play/kinds/puzzle/tile.tsx'
import { bridge } from '../../state/bridge.ts'
import type { PastList } from '../../state/series.ts'
import { nameDate } from '../../text/dates.ts'
import { t } from '../../text/text.ts'
import { Choice } from '../../ui/fields.tsx'
import { Icon } from '../../ui/icon.tsx'
import { Page } from '../../ui/page.tsx'
import { Pager } from '../../ui/pager.tsx'
import { useLoad } from '../../ui/use-load.ts'
import { useToday } from '../../ui/use-today.ts'
import { visitState } from '../../ui/visit-state.ts'
import './puzzle-history.css'

const PAGE_SIZE = 24
const LISTS = ['all', 'failed', 'favourites'] as const

const HOLDS: Readonly<Record<PastList, (past: PastPuzzle) => boolean>> = {
  all: ({ result }) => result !== 'unfinished',
  failed: ({ result }) => result === 'missed',
  favourites: ({ id }) => Boolean(favourites.value[id]),
}

const useView = visitState<{ list: PastList; first: number }>(() => ({ list: 'all', first: 0 }))

async function loadHistory(): Promise<readonly PastPuzzle[]> {
  const [past] = await Promise.all([bridge.call('pastPuzzles'), loadRecord()])
  return past
}

interface Listed {
  readonly list: PastList
  readonly listed: readonly PastPuzzle[]
  readonly first: number
}

/** The year is given once the day has come round again. */
function nameDay(playedAt: string, today: string): string {
  const { puzzleHistory, format } = t()
  const date = localDate(new Date(playedAt))
  if (date === today) return puzzleHistory.today
  const isRecent = date > addDays(today, -365)
  return isRecent ? nameDate(date, 'short', format.locale) : format.date(playedAt)
}

/** Only a page's puzzles are loaded, and the page before stays until they have come. */
function Tiles(wanted: Listed): JSX.Element {
  const { puzzleHistory } = t()
  const today = useToday()
  const page = useLoad(async () => {
    const { list, listed, first } = wanted
    const loading = listed.slice(first, first + PAGE_SIZE).map(async (past, place) => {
      const series = (): readonly PastPuzzle[] => listed.slice(first + place)
      return { past, list, series, puzzle: await loadPast(past) }
    })
    return Promise.all(loading)
  }, [wanted.listed, wanted.first])
  return (
    <ul class="puzzle-tiles">
      {page?.map(({ past: { id, result, playedAt }, puzzle, list, series }) => {
        if (!puzzle) return null
        const day = nameDay(playedAt, today)
        return (
          <PuzzleTile
            key={id}
            puzzle={puzzle}
            result={result}
            label={[nameTile(puzzle, result), puzzleHistory.results[result], day].join(', ')}
            caption={day}
            onPlay={() => playPast(list, series())}
            onSolution={() => showSolution(puzzle, { past: { list, left: series() } })}
          />
        )
      })}
    </ul>
  )
}

function List({ past }: { past: readonly PastPuzzle[] }): JSX.Element {
  const { puzzleHistory: words, format } = t()
  const [{ list, first: wanted }, change] = useView()
  // A favourite that loses its heart stays until the list is next chosen, so that a slip can be undone.
  const listed = useMemo(() => past.filter(HOLDS[list]), [past, list])
  const first = wanted < listed.length ? wanted : 0
  const series = list === 'favourites' ? list : 'failed'
  const toPlay = past.filter(HOLDS[series])
  const tab = (each: PastList): JSX.Element => (
    <>
      {words.lists[each]} <small>{format.number(past.filter(HOLDS[each]).length)}</small>
    </>
  )
  return (
    <>
      <div class="lists">
        <Choice
          label={words.show}
          value={list}
          choices={LISTS.map((each) => [each, tab(each)] as const)}
          onChange={(chosen) => change({ list: chosen, first: 0 })}
        />
        {toPlay.length > 0 && (
          <button class="button primary" onClick={() => void playPast(series, toPlay)}>
            <Icon name="play" /> {words.play[series]}
          </button>
        )}
      </div>
      {(listed.length > PAGE_SIZE || first > 0) && (
        <Pager
          items={listed}
          first={first}
          size={PAGE_SIZE}
          words={words}
          onChange={(place) => change({ first: place })}
        />
      )}
      {listed.length > 0 ? (
        <Tiles list={list} listed={listed} first={first} />
      ) : (
        <p class="card empty">{words.empty[list]}</p>
      )}
    </>
  )
}

export function PuzzleHistory(): JSX.Element {
  const past = useLoad(loadHistory)
  return (
    <Page title={t().puzzleHistory.title} class="puzzle-history">
      {past && <List past={past} />}
    </Page>
  )
}
