import type { JSX } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { spareMoves } from 'gemfall-core/internal/game'
import { MAX_STARS } from 'gemfall-core/internal/progress'
import { type GoalProgress, isWon, starsOfWin } from 'gemfall-core/internal/rules'
import { goalArt } from '../../../board/art/signs.ts'
import { Picture } from '../../../board/mini-board.tsx'
import { t } from '../../../text/text.ts'
import { Icon } from '../../../ui/icon.tsx'
import { Star } from '../../../ui/stars.tsx'
import type { Parting } from '../../curtain.ts'
import type { Round } from '../../round.ts'
import type { InPlay } from '../kind.ts'
import { closesWin } from './closing-burst.ts'
import { closenessOf, leftOf } from './goal-words.ts'
import '../moment.css'
import './last-word.css'

const LOOK_MS = 1000

export function parting({ round }: InPlay): Parting {
  return isWon(round.session.state)
    ? { lookMs: LOOK_MS, gems: 'fly', cue: null }
    : { lookMs: LOOK_MS, gems: 'drop', cue: 'levelLost' }
}

/** Each goal in a ring that shows how much of it was done, with its tick or what is left. */
function Tally({ goals }: { goals: readonly GoalProgress[] }): JSX.Element {
  return (
    <div class="level-tally">
      {goals.map((goal, index) => (
        <span key={index} style={{ '--place': index, '--done': goal.done / goal.count }}>
          <Picture art={goalArt(goal)} />
          {leftOf(goal) > 0 ? (
            <b>{t().format.number(leftOf(goal))}</b>
          ) : (
            <b class="ticked">
              <Icon name="check" />
            </b>
          )}
        </span>
      ))}
    </div>
  )
}

/** Where stars go by the score, the closing burst may yet send up another. */
function Ribbon({ round }: { round: Round }): JSX.Element {
  const { deal, moveCount } = round.session
  const { score, goals = [] } = round.state.value
  const spare = spareMoves({ options: deal.options, moves: moveCount })
  const stars = deal.level ? starsOfWin(deal.level.stars, { score, spare }) : 1
  return (
    <div class="moment-of level-won" aria-hidden="true">
      <div class="level-stars">
        {Array.from({ length: MAX_STARS }, (_, place) => (
          <span key={place} style={{ '--place': place }}>
            <Star lit={false} />
            {place < stars && <Star lit />}
          </span>
        ))}
      </div>
      <p class="level-ribbon">
        <strong>{t().journey.met}</strong>
      </p>
      <Tally goals={goals} />
    </div>
  )
}

function Shortfall({ goals }: { goals: readonly GoalProgress[] }): JSX.Element {
  const { endings } = t()
  return (
    <div class="moment-of level-lost" aria-hidden="true">
      <div class="moment-plate">
        <strong>{endings.closeness[closenessOf(goals)]}</strong>
        <small>{endings.stillToGo}</small>
        <Tally goals={goals} />
      </div>
    </div>
  )
}

/** Over the board, from the win or from the loss until the results. End game has neither. */
export function LastWord({ live: { round } }: { live: InPlay }): JSX.Element | null {
  const [end, show] = useState<'won' | 'lost' | null>(null)
  useLayoutEffect(
    () =>
      round.listen({
        events(events) {
          const { state } = round.session
          const isSpent = state.movesLeft === 0 || events.some(({ kind }) => kind === 'stuck')
          if (closesWin(events, state)) show('won')
          else if (state.over && isSpent && !isWon(state)) show('lost')
        },
      }),
    [round],
  )
  if (end === 'won') return <Ribbon round={round} />
  return end && <Shortfall goals={round.session.state.goals ?? []} />
}
