import type { JSX } from 'preact'
import {
  type Finish,
  type StarMarks,
  isBySpare,
  nextMark,
  starMeasure,
  starsOfWin,
} from 'gemfall-core/internal/rules'
import { t } from '../../../text/text.ts'
import { Star } from '../../../ui/stars.tsx'
import './star-marks.css'

export function describeMarks(marks: StarMarks): string {
  const { starSpares, starScores } = t().journey
  return (isBySpare(marks) ? starSpares : starScores)(marks[0], marks[1])
}

/** What a win lacked for its next star, unless it has them all. */
export function describeNextStar(marks: StarMarks, finish: Finish): string | undefined {
  const { sooner, nextStar } = t().journey
  const next = nextMark(marks, starsOfWin(marks, finish))
  if (next === undefined) return undefined
  return (isBySpare(marks) ? sooner : nextStar)(next - starMeasure(marks, finish))
}

export function LitStars({ count }: { count: number }): JSX.Element {
  return (
    <span class="stars">
      {Array.from({ length: count }, (_, index) => (
        <Star key={index} lit />
      ))}
    </span>
  )
}

/** What two stars and three ask for. */
export function Marks({ marks }: { marks: StarMarks }): JSX.Element {
  const { journey, format } = t()
  const words = describeMarks(marks)
  return (
    <span class="star-marks" role="img" aria-label={words} title={words}>
      {[marks[0], marks[1]].map((mark, place) => (
        <small key={place}>
          <LitStars count={place + 2} />{' '}
          {isBySpare(marks) ? journey.toSpare(mark) : format.number(mark)}
        </small>
      ))}
    </span>
  )
}

/** How far along a bar this value lies, where each of its rising stops has a place of its own. */
function along(value: number, stops: readonly (readonly [value: number, at: number])[]): number {
  const passed = stops.findLastIndex(([least]) => value >= least)
  const [[from, start] = [0, 0], next] = [stops[passed], stops[passed + 1]]
  return next ? start + ((next[1] - start) * (value - from)) / (next[0] - from) : start
}

interface BarProps {
  readonly marks: StarMarks
  readonly finish: Finish
  /** The level's moves. */
  readonly limit: number
  readonly won: boolean
}

/**
 * A score fills the bar, towards the stars. Moves drain it, and a star stays lit while a win could
 * still earn it. The first star is for the win.
 */
export function StarBar({ marks, finish, limit, won }: BarProps): JSX.Element {
  const [second, third] = marks
  const isSpare = isBySpare(marks)
  // Not to scale, or close marks would cover each other.
  const places = isSpare ? [0, 0.3, 0.6] : [0, Math.min(0.8, Math.max(0.2, second / third)), 1]
  const stops = [0, second, third, Math.max(third, limit)].map(
    (value, index) => [value, places[index] ?? 1] as const,
  )
  const lit = starsOfWin(marks, won ? finish : { ...finish, spare: finish.spare - 1 })
  const words = describeMarks(marks)
  return (
    <span
      class="star-bar"
      role="img"
      aria-label={words}
      title={words}
      style={{ '--filled': along(starMeasure(marks, finish), stops) }}
    >
      {places.map((at, index) => (
        <span key={at} style={{ '--at': at }}>
          <Star lit={index > 0 ? index < lit : won || (isSpare && finish.spare > 0)} />
          {isSpare && index > 0 && <small>{t().format.number(index === 1 ? second : third)}</small>}
        </span>
      ))}
    </span>
  )
}
