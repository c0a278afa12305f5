import { cellName } from 'gemfall-core/internal/board'
import { MOVE_WORTH } from 'gemfall-core/internal/engine'
import { levelDeal } from 'gemfall-core/internal/formats'
import type { Deal, Session } from 'gemfall-core/internal/game'
import { type GameEvent, type Level, isWon, starsFor } from 'gemfall-core/internal/rules'
import { randomSeed } from '../../deal-flags.ts'
import { printable } from '../../output.ts'
import { obstacleLegend } from '../board-view.ts'
import type { Results } from '../results.ts'
import { bold } from '../style.ts'
import { arcade, describeGoal, tellEvent } from './arcade.ts'
import type { Ended, Kind, Offers } from './kind.ts'

function levelIn({ level }: Deal): Level {
  if (!level) throw new RangeError('this deal is no level')
  return level
}

export function levelTitle({ number, name }: Level): string {
  return `${number ? `Level ${number}, ` : ''}${printable(name)}`
}

/** The closing burst is dozens of waves that nobody chose, so it is told in one line. */
function tell(events: readonly GameEvent[], session: Session): string[] {
  const closing = events.findIndex(({ kind }) => kind === 'burst' || kind === 'finale')
  if (closing < 0) {
    return events.flatMap((event) =>
      event.kind === 'grow'
        ? `The moss grows over ${cellName(event.cell)}.`
        : tellEvent(event, session),
    )
  }
  const points = events
    .slice(closing)
    .reduce((sum, event) => sum + (event.kind === 'wave' ? event.points : 0), 0)
  return [
    ...tell(events.slice(0, closing), session),
    `Every goal is met! The specials and the moves left go off: ${bold(`+${points}`)}`,
  ]
}

function results({ deal, state }: Ended): Results {
  const { score, goals = [] } = state
  const stars = starsFor(levelIn(deal), isWon(state), score)
  if (stars === 0) {
    const left = goals.filter(({ done, count }) => done < count).map(describeGoal)
    return { headline: `Not won: ${left.join(', ')}. Your score: ${score}` }
  }
  const next = levelIn(deal).stars[stars - 1]
  return {
    headline: `Won! ${'★'.repeat(stars).padEnd(3, '☆')} ${stars} of 3 stars. Your score: ${score}`,
    notes: next === undefined ? [] : [`The next star is at ${next}.`],
  }
}

async function offers({ deal, state }: Session, before: Offers): Promise<Offers> {
  const { number } = levelIn(deal)
  if (!number) return { same: deal }
  // Another go at a level that has been won does not take the next one away.
  if (!isWon(state))
    return { same: deal, next: before.same?.level?.number === number ? before.next : undefined }
  const { LEVEL_COUNT, journeyLevel } = await import('gemfall-core/internal/journey')
  const next = number < LEVEL_COUNT ? levelDeal(journeyLevel(number + 1), randomSeed()) : undefined
  return { same: deal, next }
}

export const level: Kind = {
  ...arcade,
  title: (deal) => levelTitle(levelIn(deal)),
  opening: (deal) => [
    `A win gives a star, and scores of ${levelIn(deal).stars.join(' and ')} one more each.`,
  ],
  rules: (session) => [
    'Meet every goal before the moves run out.',
    ...arcade.rules(session),
    ...obstacleLegend(session.state.board),
  ],
  tell,
  results,
  offers,
  describeLoss: (loss) => `about ${(loss / MOVE_WORTH).toFixed(1)} moves lost`,
  describeHabitCost: () => '',
}
