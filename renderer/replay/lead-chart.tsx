import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import {
  type SharedGame,
  type Timeline,
  type TurningPoint,
  leadsOf,
  turningPoint,
} from 'gemfall-core/internal/game'
import { type Side, otherSide } from 'gemfall-core/internal/rules'
import { nameOfSide } from '../duel/names.ts'
import { t } from '../text/text.ts'
import { isolated } from '../ui/player-name.tsx'
import './lead-chart.css'

type Seated = Pick<SharedGame, 'name' | 'versus'>

interface PlotProps {
  readonly game: Seated
  readonly timeline: Timeline
  /** Whose lead is drawn upwards. */
  readonly side: Side
}

/** Of the chart's height of 100: the room above and below the line, and the least that a side has. */
const MARGIN = 10
const LEAST_SHARE = 0.3

export function describeTurningPoint(game: Seated, { kind, side, points }: TurningPoint): string {
  return t().duelReview.turned[kind](isolated(nameOfSide(game, side)), points)
}

/** All that the chart shows, for a screen reader. */
export function describeLead({ game, timeline, side }: PlotProps): string {
  const words = t().duelReview
  const point = turningPoint(timeline, game.versus?.gaveUp)
  const mostOf = (each: Side): string => {
    const most = Math.max(...leadsOf(timeline, each))
    const name = nameOfSide(game, each)
    return most > 0 ? words.ledBy(name, most) : words.neverLed(name)
  }
  const turned = point ? [words.turnedAt(point.last + 1), describeTurningPoint(game, point)] : []
  return [`${words.lead}.`, mostOf(side), mostOf(otherSide(side)), ...turned].join(' ')
}

/** The drawing alone, which fills a positioned parent. Each swap has an equal share of its width. */
export function LeadPlot({ game, timeline, side }: PlotProps): JSX.Element {
  const { duelReview: words, format } = t()
  const leads = useMemo(() => leadsOf(timeline, side), [timeline, side])
  const point = useMemo(() => turningPoint(timeline, game.versus?.gaveUp), [timeline])
  const swaps = Math.max(1, leads.length - 1)
  const [up, down] = [Math.max(0, ...leads), -Math.min(0, ...leads)]
  const least = LEAST_SHARE * Math.max(1, up, down)
  const [above, below] = [Math.max(up, least), Math.max(down, least)]
  const y = (lead: number): number =>
    MARGIN + ((100 - 2 * MARGIN) * (above - lead)) / (above + below)
  const line = `M${leads.map((lead, x) => `${x} ${y(lead).toFixed(1)}`).join('L')}`
  const part = (each: Side, half: string, most: number): JSX.Element => (
    <div class={`lead-half ${half}`} data-side={each}>
      <svg viewBox={`0 0 ${swaps} 100`} preserveAspectRatio="none">
        <path class="area" d={`${line}V${y(0)}H0z`} />
        <path class="line" d={line} />
      </svg>
      <span class="lead-name">
        <bdi>{nameOfSide(game, each)}</bdi> {most > 0 && words.upTo(format.signed(most))}
      </span>
    </div>
  )
  return (
    <div class="lead-plot" style={{ '--level': `${y(0)}%`, '--swaps': swaps }}>
      {part(side, 'above', up)}
      {part(otherSide(side), 'below', down)}
      {point && (
        <span
          class="lead-turn"
          title={words.turningPoint}
          style={{
            '--first': point.first,
            '--count': point.last + 1 - point.first,
            '--height': `${y(leads[point.last + 1] ?? 0)}%`,
          }}
        />
      )}
    </div>
  )
}

/** The lead over a duel's swaps, with its turning point. Its height is `--lead-height`. */
export function LeadChart(plot: PlotProps): JSX.Element {
  const label = useMemo(() => describeLead(plot), [plot.timeline, plot.side, t()])
  return (
    <div class="lead-chart" role="img" aria-label={label}>
      <LeadPlot {...plot} />
    </div>
  )
}
