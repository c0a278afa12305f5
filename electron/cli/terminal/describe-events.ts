import { COLOUR_NAMES } from 'gemfall-core/internal/board'
import type { Session } from 'gemfall-core/internal/game'
import type { GameEvent } from 'gemfall-core/internal/rules'
import { rulesetOf } from './rulesets/rulesets.ts'
import { bold, gem } from './style.ts'

/** A line for each event that a player would want to hear of. */
export function describeEvents(events: readonly GameEvent[], { mode, state }: Session): string[] {
  const ruleset = rulesetOf(mode)
  return events.flatMap((event) => {
    switch (event.kind) {
      case 'wave':
        return ruleset.describeWave(event)
      case 'bonus':
        return `The board is clear! Bonus: ${bold(`+${event.points}`)}`
      case 'newColour':
        return `A new colour joins: ${gem(event.colour, `${event.colour}`)} (${COLOUR_NAMES[event.colour - 1]}).`
      case 'reshuffle':
        return 'No swap would match, so the board is reshuffled.'
      case 'timeUp':
        return bold('Time is up!')
      case 'finale':
        return 'The special gems that are left go off.'
      case 'over':
        return (
          ruleset.describeEnd(state) ?? (state.movesLeft === 0 ? bold('No moves are left.') : [])
        )
      default:
        return []
    }
  })
}
