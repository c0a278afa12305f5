import { COLOUR_NAMES, cellName } from 'gemfall-core/internal/board'
import type { Session } from 'gemfall-core/internal/game'
import { type GameEvent, isWon } from 'gemfall-core/internal/rules'
import { rulesetOf } from './rulesets/rulesets.ts'
import { bold, gem } from './style.ts'

/** A line for each event that a player would want to hear of. */
export function describeEvents(events: readonly GameEvent[], session: Session): string[] {
  const { mode, state } = session
  const ruleset = rulesetOf(mode)
  // A level's closing burst is dozens of waves that nobody chose, so it is told in one line.
  const closing = events.findIndex(({ kind }) => kind === 'burst' || kind === 'finale')
  if (state.board.terrain && closing >= 0) {
    const [before, after] = [events.slice(0, closing), events.slice(closing)]
    const points = after.reduce((sum, event) => sum + (event.kind === 'wave' ? event.points : 0), 0)
    return [
      ...describeEvents(before, session),
      `Every goal is met! The specials and the moves left go off: ${bold(`+${points}`)}`,
    ]
  }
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
      case 'grow':
        return `The moss grows over ${cellName(event.cell)}.`
      case 'stuck':
        return bold('No swap is left, and no shuffle gives one.')
      case 'timeUp':
        return bold('Time is up!')
      case 'finale':
        return 'The special gems that are left go off.'
      case 'over':
        if (isWon(state)) return 'Every goal is met!'
        return (
          ruleset.describeEnd(state) ?? (state.movesLeft === 0 ? bold('No moves are left.') : [])
        )
      default:
        return []
    }
  })
}
