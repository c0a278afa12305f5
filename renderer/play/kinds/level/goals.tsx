import type { JSX } from 'preact'
import type { GoalProgress } from 'gemfall-core/internal/rules'
import { goalArt } from '../../../board/art/signs.ts'
import { Picture } from '../../../board/mini-board.tsx'
import { t } from '../../../text/text.ts'
import { Icon } from '../../../ui/icon.tsx'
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
