import type { ComponentChildren, JSX, TargetedMouseEvent } from 'preact'
import { useState } from 'preact/hooks'
import type { Dot, Point, Series } from 'gemfall-core/internal/progress'
import { showStoredGame } from '../../play/show-game.ts'
import { t } from '../../text/text.ts'
import { visitState } from '../../ui/visit-state.ts'
import './chart.css'

/** How near the pointer must be to a game, in pixels. */
const REACH = 40
const MANY_DOTS = 60

interface Props {
  readonly title: string
  readonly series: Series
  /** From the lowest up. */
  readonly ticks: readonly number[]
  readonly write: (value: number) => string
  /** Where a click on a game leads. */
  readonly opens: 'viewer' | 'review'
}

/** Of each chart, the game that was opened from it last. */
const useOpened = visitState<Partial<Record<Props['opens'], string>>>(() => ({}))

function Plot({ title, series, ticks, write, opens }: Props): JSX.Element {
  const { statistics, format } = t()
  const { dots, trend, count, low, high } = series
  const [pointed, setPointed] = useState<Dot>()
  const [opened, noteOpened] = useOpened()
  const [bottom, top] = [ticks[0] ?? 0, ticks.at(-1) ?? 1]
  const y = (value: number): number => 100 - (100 * (value - bottom)) / (top - bottom)
  const place = ({ x, value }: Point): string => `${(100 * x).toFixed(2)} ${y(value).toFixed(2)}`
  // A stroke of no length with round ends is a dot that stays round however the plot is stretched.
  const marks = (assisted: boolean): string =>
    dots
      .filter(({ game }) => game.assists.length > 0 === assisted)
      .map((dot) => `M${place(dot)}h0`)
      .join('')
  const line = `M${trend.map(place).join('L')}`
  const trendAt = (index: number): string => write(Math.round(trend.at(index)?.value ?? 0))

  const nearest = (event: TargetedMouseEvent<SVGSVGElement>): Dot | undefined => {
    const box = event.currentTarget.getBoundingClientRect()
    const distance = ({ x, value }: Dot): number =>
      Math.hypot(
        box.left + x * box.width - event.clientX,
        box.top + (y(value) / 100) * box.height - event.clientY,
      )
    return dots
      .filter((dot) => distance(dot) < REACH)
      .toSorted((a, b) => distance(a) - distance(b))[0]
  }
  const shown = pointed && dots.find(({ game }) => game.id === pointed.game.id)
  const current = shown ?? dots.find(({ game }) => game.id === opened[opens]) ?? dots.at(-1)
  const open = (): void => {
    if (!shown) return
    noteOpened({ [opens]: shown.game.id })
    void showStoredGame(shown.game.id, opens)
  }

  return (
    <div class={count > MANY_DOTS ? 'plot crowded' : 'plot'}>
      <div class="plot-ticks" aria-hidden="true">
        {ticks.map((tick) => (
          <span>{write(tick)}</span>
        ))}
      </div>
      <div class="plot-area">
        <svg
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          role="img"
          aria-label={`${title}: ${statistics.chartSummary(count, write(low), write(high), trendAt(0), trendAt(-1))}`}
          class={shown && 'pointing'}
          onMouseMove={(event) => setPointed(nearest(event))}
          onMouseLeave={() => setPointed(undefined)}
          onClick={open}
        >
          <path class="grid-lines" d={ticks.map((tick) => `M0 ${y(tick)}H100`).join('')} />
          {count > 1 && <path class="under" d={`${line}V100H0Z`} />}
          <path class="dots assisted" d={marks(true)} />
          <path class="dots" d={marks(false)} />
          {count > 1 && <path class="trend" d={line} />}
          {shown && <path class="dots pointed" d={`M${place(shown)}h0`} />}
        </svg>
        {current && (
          <input
            type="range"
            aria-label={`${title}: ${statistics.games}`}
            aria-valuetext={`${write(current.value)}, ${format.dateTime(current.game.playedAt)}`}
            max={dots.length - 1}
            value={dots.indexOf(current)}
            onFocus={() => setPointed(current)}
            onBlur={() => setPointed(undefined)}
            onInput={(event) => setPointed(dots[event.currentTarget.valueAsNumber])}
            onClick={open}
          />
        )}
        {shown && (
          <p class="plot-tip" style={{ '--x': `${100 * shown.x}%`, top: `${y(shown.value)}%` }}>
            <b>{write(shown.value)}</b> {format.dateTime(shown.game.playedAt)}
          </p>
        )}
      </div>
      <div class="plot-dates" aria-hidden="true">
        {(count > 1 ? [dots[0], dots.at(-1)] : dots).map((dot) => (
          <span>{dot && format.date(dot.game.playedAt)}</span>
        ))}
      </div>
    </div>
  )
}

interface ChartProps extends Omit<Props, 'series'> {
  readonly series: Series | null
  readonly class: string
  /** Takes the place of the key. */
  readonly status?: string
  /** Shown when there is nothing to draw. */
  readonly children?: ComponentChildren
}

/** Games as dots in the order of play, and their trend as a line. */
export function Chart({ series, class: name, status, children, ...plot }: ChartProps): JSX.Element {
  const { statistics, common } = t()
  return (
    <div class={`card chart ${name}`}>
      <div class="chart-head">
        <h2 class="label">{plot.title}</h2>
        {status && <span class="chart-status">{status}</span>}
        {!status && series?.dots.some(({ game }) => game.assists.length > 0) && (
          <span class="key assisted">{common.assisted}</span>
        )}
        {!status && series && series.count > 1 && <span class="key">{statistics.trend}</span>}
      </div>
      {series ? <Plot series={series} {...plot} /> : <p class="plot blank">{children}</p>}
    </div>
  )
}
