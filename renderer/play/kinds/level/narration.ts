import { type Obstacle, cellName } from 'gemfall-core/internal/board'
import { isWon } from 'gemfall-core/internal/rules'
import { t } from '../../../text/text.ts'
import { announce } from '../../../ui/announce.tsx'
import type { Round } from '../../round.ts'
import { describeGoals, leftOf } from './goal-words.ts'

/** Adds to what is said of each chain: the obstacles that it hit, and the goals that it changed. */
export function narrateLevel(round: Round): void {
  const { session } = round
  let told = session.state.goals ?? []
  const hits = new Map<Obstacle, number>()
  const grown: string[] = []
  announce(describeGoals(told))

  const sumUp = (): void => {
    const { journey, format } = t()
    const { goals = [] } = session.state
    const things = Array.from(
      hits,
      ([kind, count]) => `${journey.names[kind]} ×${format.number(count)}`,
    )
    const changed = goals.filter((goal, index) => leftOf(goal) !== leftOf(told[index] ?? goal))
    if (things.length > 0) announce(journey.broke(things))
    for (const cell of grown.splice(0)) announce(journey.grew(cell))
    if (changed.length > 0) announce(describeGoals(changed))
    hits.clear()
    told = goals
  }

  round.listen({
    events(events) {
      for (const event of events) {
        if (event.kind === 'grow') grown.push(cellName(event.cell))
        if (event.kind !== 'wave') continue
        for (const { obstacle } of [
          ...event.cleared.map(({ tile }) => tile),
          ...(event.struck ?? []),
        ])
          if (obstacle) hits.set(obstacle, (hits.get(obstacle) ?? 0) + 1)
      }
      if (session.state.settled && !isWon(session.state)) sumUp()
    },
    refused: (refusal) => refusal === 'fixed' && announce(t().journey.fixed),
  })
}
