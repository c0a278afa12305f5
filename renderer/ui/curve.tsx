import type { JSX } from 'preact'
import { t } from '../text/text.ts'
import './curve.css'

const STEP = 100
/** More would not be seen, and would slow the page. */
const MOST_POINTS = 400

interface Props {
  /** The rating at the start, and after each thing that moved it. */
  readonly points: readonly number[]
  /** When it first moved, and last. */
  readonly span: readonly (string | null | undefined)[]
  /** For a screen reader. */
  readonly summary: (moves: number, first: string, last: string) => string
  /** Stands in its place until it has moved. */
  readonly empty: string
}

function Plot({ points, span, summary }: Props): JSX.Element {
  const stride = Math.ceil(points.length / MOST_POINTS)
  const last = points.length - 1
  const ratings = points.filter((_, index) => index % stride === 0 || index === last)
  const low = STEP * Math.floor(Math.min(...ratings) / STEP)
  const high = STEP * (Math.floor(Math.max(...ratings) / STEP) + 1)
  const places = ratings.map(
    (rating, index) =>
      `${(100 * index) / (ratings.length - 1)} ${(100 * (high - rating)) / (high - low)}`,
  )
  const line = `M${places.join('L')}`
  const dates = new Set(span.map((at) => at && t().format.date(at)))
  return (
    <>
      <div class="ticks" aria-hidden="true">
        <span>{high}</span>
        <span>{(high + low) / 2}</span>
        <span>{low}</span>
      </div>
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label={summary(last, String(ratings[0]), String(ratings.at(-1)))}
      >
        <path d="M0 0H100M0 50H100M0 100H100" stroke="var(--edge)" stroke-width="1" />
        <path d={`${line}V100H0Z`} fill="var(--gold)" opacity="0.08" stroke="none" />
        <path d={line} />
        <path d={`M${places.at(-1)}h0`} stroke-width="0.7rem" />
      </svg>
      <div class="dates" aria-hidden="true">
        {Array.from(dates, (date) => (
          <span key={date}>{date}</span>
        ))}
      </div>
    </>
  )
}

/** A rating over time. */
export function Curve(props: Props): JSX.Element {
  return (
    <div class="curve">
      <span class="label">{t().puzzles.overTime}</span>
      {props.points.length > 1 ? <Plot {...props} /> : <p>{props.empty}</p>}
    </div>
  )
}
