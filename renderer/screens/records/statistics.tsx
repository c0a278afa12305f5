import type { JSX } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import type { Analysis } from 'gemfall-core/internal/engine'
import { categoryOf, modesWith } from 'gemfall-core/internal/game'
import { type Summary, axisTicks, seriesOf, setsOf } from 'gemfall-core/internal/progress'
import { bridge } from '../../state/bridge.ts'
import { isGentle } from '../../state/players.ts'
import { describeOptions } from '../../play/kinds/light.ts'
import { t } from '../../text/text.ts'
import { useLoad } from '../../ui/use-load.ts'
import { Chart } from './chart.tsx'
import { Duels } from './duels.tsx'
import { Figures } from './figures.tsx'
import { GameFilter, OptionsFilter, PlayerFilter } from './filters.tsx'
import { useAnalysis } from './use-analysis.ts'
import { oneOf, useView } from './view.ts'
import './statistics.css'

const COUNTED = [...modesWith('table'), 'duel'] as const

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

export function Statistics(): JSX.Element {
  const { statistics: words, history: historyWords } = t()
  const [view] = useView()
  const mode = oneOf(COUNTED, view.mode)
  const history = useLoad(() => bridge.call('history'))
  const [found, setFound] = useState<Readonly<Record<string, Analysis>>>({})
  const all = useMemo(
    () =>
      history
        ?.map((game) => (found[game.id] ? { ...game, ...found[game.id] } : game))
        .toReversed() ?? [],
    [history, found],
  )
  const players = useMemo(() => setsOf(all, ({ owner }) => owner), [all])
  const { player } = view
  const theirs = useMemo(
    () => (player === null ? all : (players.get(player) ?? [])),
    [players, player],
  )
  const tables = useMemo(() => {
    const ofMode = theirs.filter((game) => categoryOf(game) === mode && !game.scores)
    return setsOf(ofMode, ({ table }) => table)
  }, [theirs, mode])
  const [mostPlayed = null] = tables.keys()
  const table = view.table !== undefined && tables.has(view.table) ? view.table : mostPlayed
  const games = tables.get(table)

  const nameTable = ([game]: readonly Summary[]): string =>
    game?.table ? describeOptions(game) : historyWords.boardFile
  const keep = (id: string, analysis: Analysis): void =>
    setFound((before) => ({ ...before, [id]: analysis }))

  return (
    <>
      <div class="filters">
        <GameFilter offered={COUNTED} value={mode} />
        <PlayerFilter />
        {games && (
          <OptionsFilter
            value={table}
            choices={Array.from(tables, ([key, set]) => [
              key,
              `${nameTable(set)} (${words.gameCount(set.length)})`,
            ])}
          />
        )}
      </div>
      {history && mode === 'duel' ? (
        <Duels games={all} player={player} />
      ) : games ? (
        <>
          <Figures mode={mode} games={games} />
          <Charts games={games} onAnalysis={keep} />
        </>
      ) : (
        history && <p class="card empty">{words.empty}</p>
      )}
    </>
  )
}
