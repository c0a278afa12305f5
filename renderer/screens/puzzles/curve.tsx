import type { JSX } from 'preact'
import { FIRST_RATING, type PuzzleRecord } from 'gemfall-core/internal/progress'
import { t } from '../../text/text.ts'

const STEP = 100
/** More would not be seen, and would slow the page. */
const MOST_POINTS = 400

interface Props {
  readonly record: PuzzleRecord
}

function Plot({ record: { curve, firstRatedAt, latest } }: Props): JSX.Element {
  const points = [FIRST_RATING.rating, ...curve]
  const { puzzles, format } = t()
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
  const dates = new Set([firstRatedAt, latest?.at].map((at) => at && format.date(at)))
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
        aria-label={puzzles.chartSummary(last, String(ratings[0]), String(ratings.at(-1)))}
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

export function Curve({ record }: Props): JSX.Element {
  const { puzzles } = t()
  return (
    <div class="curve">
      <span class="label">{puzzles.overTime}</span>
      {record.latest ? <Plot record={record} /> : <p>{puzzles.noChart}</p>}
    </div>
  )
}
