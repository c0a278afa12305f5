import type { JSX } from 'preact'
import type { Deal } from 'gemfall-core/internal/game'
import { type GoalProgress, starsFor } from 'gemfall-core/internal/rules'
import { goalArt } from '../../../board/art/signs.ts'
import { Picture } from '../../../board/mini-board.tsx'
import { t } from '../../../text/text.ts'
import { Icon } from '../../../ui/icon.tsx'
import { Star } from '../../../ui/stars.tsx'
import { describeGoals, leftOf, nameGoal } from './goal-words.ts'
import './goals.css'

function Left({ left }: { left: number }): JSX.Element {
  return left > 0 ? <b>{t().format.number(left)}</b> : <Icon name="check" />
}

/** Each goal's picture, what is left of it, and its name. */
export function GoalList({ goals }: { goals: readonly GoalProgress[] }): JSX.Element {
  const { journey } = t()
  return (
    <ul class="goal-list" aria-label={journey.goals}>
      {goals.map((goal, index) => (
        <li key={index} class="goal">
          <span class="unseen">{describeGoals([goal])}</span>
          <Picture art={goalArt(goal)} />
          <span aria-hidden="true">
            <Left left={leftOf(goal)} />
          </span>
          <small aria-hidden="true">{nameGoal(goal)}</small>
        </li>
      ))}
    </ul>
  )
}

/** What is left to do, in one line. */
export function GoalLine({ goals }: { goals: readonly GoalProgress[] }): JSX.Element {
  return (
    <span class="goal-line" role="img" aria-label={describeGoals(goals)}>
      {goals.map((goal, index) => (
        <span key={index} class="goal" title={nameGoal(goal)}>
          <Picture art={goalArt(goal)} />
          <Left left={leftOf(goal)} />
        </span>
      ))}
    </span>
  )
}

interface FigureProps {
  readonly goals: readonly GoalProgress[]
  /** For each goal, how much of what is done has not been seen to arrive. */
  readonly onTheWay?: readonly number[]
}

export function GoalsFigure({ goals, onTheWay = [] }: FigureProps): JSX.Element {
  const { journey } = t()
  return (
    <div class="card figure goals" style={{ '--goals': goals.length }}>
      <span class="label" aria-hidden="true">
        {journey.goals}
      </span>
      <output class="unseen" aria-label={journey.goals} aria-live="off">
        {describeGoals(goals)}
      </output>
      <div aria-hidden="true">
        {goals.map((goal, index) => {
          const left = leftOf(goal) + (onTheWay[index] ?? 0)
          return (
            <span key={index} class="goal" title={nameGoal(goal)}>
              <Picture art={goalArt(goal)} />
              <Left left={left} />
            </span>
          )
        })}
      </div>
    </div>
  )
}

/** The score on its way to the second star and the third. The first is for the win. */
export function StarBar({
  deal,
  score,
  won,
}: {
  deal: Deal
  score: number
  won: boolean
}): JSX.Element | null {
  const { level } = deal
  if (!level) return null
  const [second, third] = level.stars
  const share = (points: number): number => Math.min(1, points / Math.max(1, third))
  // Where the two scores are close, their stars would cover each other.
  const middle = Math.min(0.8, Math.max(0.2, share(second)))
  const filled =
    score < second
      ? (middle * score) / second
      : middle + (1 - middle) * Math.min(1, (score - second + 1) / Math.max(1, third - second + 1))
  const lit = starsFor(level, true, score)
  const words = t().journey.starScores(second, third)
  return (
    <span
      class="star-bar"
      role="img"
      aria-label={words}
      title={words}
      style={{ '--filled': filled }}
    >
      {[0, middle, 1].map((at, index) => (
        <span key={at} style={{ '--at': at }}>
          <Star lit={index === 0 ? won : index < lit} />
        </span>
      ))}
    </span>
  )
}
