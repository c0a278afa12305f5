import type { JSX } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import type { Analysis } from 'gemfall-core/internal/engine'
import { categoryOf } from 'gemfall-core/internal/game'
import { type Summary, axisTicks, seriesOf, setsOf } from 'gemfall-core/internal/progress'
import type { ModeId } from 'gemfall-core/internal/rules'
import { bridge } from '../../state/bridge.ts'
import { isGentle, playerId } from '../../state/players.ts'
import { settings } from '../../state/settings.ts'
import { describeOptions } from '../../play/kinds/light.ts'
import { t } from '../../text/text.ts'
import { ModePicker, scoredMode } from '../../ui/mode-picker.tsx'
import { Page } from '../../ui/page.tsx'
import { PlayerPicker } from '../../ui/player-picker.tsx'
import { Select } from '../../ui/select.tsx'
import { useLoad } from '../../ui/use-load.ts'
import { visitState } from '../../ui/visit-state.ts'
import { Achievements } from './achievements.tsx'
import { Chart } from './chart.tsx'
import { Duels } from './duels.tsx'
import { Figures } from './figures.tsx'
import { useAnalysis } from './use-analysis.ts'
import './statistics.css'

interface View {
  readonly mode: ModeId
  /** `null` stands for everyone. */
  readonly player: string | null
  /** If the player has no games with these options, the most played are shown. */
  readonly table?: string | null
}

const useView = visitState<View>(() => ({
  mode: settings.value.lastMode === 'duel' ? 'duel' : scoredMode(),
  player: playerId.value || null,
}))

interface ChartsProps {
  readonly games: readonly Summary[]
  readonly onAnalysis: (id: string, analysis: Analysis) => void
}

function Charts({ games, onAnalysis }: ChartsProps): JSX.Element {
  const { statistics, format } = t()
  const scores = useMemo(() => seriesOf(games, 'score'), [games])
  const accuracy = useMemo(() => seriesOf(games, 'accuracy'), [games])
  const left = useAnalysis(games, onAnalysis)
  return (
    <div class="charts">
      <Chart
        class="score"
        title={statistics.scoreChart}
        series={scores}
        ticks={axisTicks(scores?.high ?? 0)}
        write={format.number}
        opens="viewer"
      />
      {!isGentle.value && (
        <Chart
          class="accuracy"
          title={statistics.accuracyChart}
          series={accuracy}
          ticks={axisTicks(100)}
          write={format.percent}
          opens="review"
          status={left > 0 ? statistics.analysing(left) : undefined}
        >
          {statistics.noAccuracy}
        </Chart>
      )}
    </div>
  )
}

function Sheet({ history }: { history: readonly Summary[] }): JSX.Element {
  const { statistics: words, scores, history: historyWords } = t()
  const [view, change] = useView()
  const [all, setAll] = useState(() => history.toReversed())
  const players = useMemo(() => setsOf(all, ({ owner }) => owner), [all])
  const { player } = view
  const theirs = useMemo(
    () => (player === null ? all : (players.get(player) ?? [])),
    [players, player],
  )
  const tables = useMemo(() => {
    const ofMode = theirs.filter((game) => categoryOf(game) === view.mode && !game.scores)
    return setsOf(ofMode, ({ table }) => table)
  }, [theirs, view.mode])
  const [mostPlayed = null] = tables.keys()
  const table = view.table !== undefined && tables.has(view.table) ? view.table : mostPlayed
  const games = tables.get(table)

  const nameTable = ([game]: readonly Summary[]): string =>
    game?.table ? describeOptions(game) : historyWords.boardFile
  const keep = (id: string, analysis: Analysis): void =>
    setAll((before) => before.map((game) => (game.id === id ? { ...game, ...analysis } : game)))

  return (
    <>
      <div class="filters">
        <PlayerPicker value={player} onChange={(chosen) => change({ player: chosen })} />
        {games && (
          <Select
            label={scores.table}
            value={table}
            choices={Array.from(tables, ([key, set]) => [
              key,
              `${nameTable(set)} (${words.gameCount(set.length)})`,
            ])}
            onChange={(chosen) => change({ table: chosen })}
          />
        )}
      </div>
      {view.mode === 'duel' ? (
        <Duels games={all} player={player} />
      ) : games ? (
        <>
          <Figures mode={view.mode} games={games} />
          <Charts games={games} onAnalysis={keep} />
        </>
      ) : (
        <p class="card empty">{words.empty}</p>
      )}
      <Achievements player={player} games={all} />
    </>
  )
}

export function Statistics(): JSX.Element {
  const { menu } = t()
  const [{ mode }, change] = useView()
  const history = useLoad(() => bridge.call('history'))
  return (
    <Page
      title={menu.statistics}
      class="statistics"
      tools={
        <ModePicker also="duel" value={mode} onChange={(chosen) => change({ mode: chosen })} />
      }
    >
      {history && <Sheet history={history} />}
    </Page>
  )
}
