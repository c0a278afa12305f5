import { COLOUR_NAMES } from 'gemfall-core/internal/board'
import type { GameEvent, Mode, WaveEvent } from 'gemfall-core/internal/rules'
import { plural } from '../output.ts'
import { bold, gem } from './style.ts'

function describeWave({ cleared, combo, points, made, pairs }: WaveEvent, mode: Mode): string {
  const tiles = plural(cleared.length, 'tile')
  if (mode.input === 'pick') return `Removed ${tiles}: ${bold(`+${points}`)}`
  const fired = cleared.flatMap(({ tile }) => tile.special ?? [])
  const specials = made.flatMap(({ tile }) => tile.special ?? [])
  const notes = [
    ...pairs.map((pair) => `swapped ${pair.replace('+', ' and ')}`),
    ...(pairs.length === 0 && fired.length > 0 ? [`set off ${count(fired)}`] : []),
    ...(specials.length > 0 ? [`made ${count(specials)}`] : []),
  ]
  return `Wave ×${combo}: ${tiles}, ${bold(`+${points}`)}${notes.length > 0 ? ` (${notes.join('; ')})` : ''}`
}

/** Such as `2 lines, a bomb`. */
function count(nouns: readonly string[]): string {
  return [...new Set(nouns)]
    .map((noun) =>
      plural(nouns.filter((other) => other === noun).length, noun).replace(/^1 /, 'a '),
    )
    .join(', ')
}

/** A line for each event that a player would want to hear of. */
export function describeEvents(events: readonly GameEvent[], mode: Mode): string[] {
  return events.flatMap((event) => {
    switch (event.kind) {
      case 'wave':
        return describeWave(event, mode)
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
        return mode.input === 'pick' ? 'No group is left.' : []
      default:
        return []
    }
  })
}
