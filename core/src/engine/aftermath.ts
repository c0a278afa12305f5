// The engine leaves the refill out. Here a move is played by the rules, to see what the refill does to it.
import type { Special } from '../board/board.ts'
import { modeOf } from '../game/deal.ts'
import type { GameEvent, WaveEvent } from '../rules/events.ts'
import { isWon } from '../rules/goals.ts'
import type { State } from '../rules/mode.ts'
import type { Move } from '../rules/move.ts'
import type { Moment } from './attempt.ts'
import { without } from './match/appraisal.ts'

export interface Aftermath {
  readonly state: State
  readonly waves: readonly WaveEvent[]
  readonly made: readonly Special[]
}

/** What follows one of these is no longer the doing of a move. */
const AFTER_CHAIN: ReadonlySet<GameEvent['kind']> = new Set(['finale', 'burst', 'reshuffle'])

/** Each swap is made when the one before has come to rest. `null` if the rules refuse one. */
export function aftermath(
  moment: Moment,
  line: readonly Move[],
  refill: boolean,
): Aftermath | null {
  const mode = modeOf(moment.deal)
  const waves: WaveEvent[] = []
  let { state, at } = moment
  const settle = (): void => {
    while (!state.settled && state.due !== null) {
      const step = mode.tick(state)
      if (step.events.some(({ kind }) => AFTER_CHAIN.has(kind))) return
      waves.push(...step.events.filter((event) => event.kind === 'wave'))
      at = state.due
      state = step.state
    }
  }
  for (const [place, move] of line.entries()) {
    if (place > 0) settle()
    const played = mode.play(state, move, at)
    if (!played.ok) return null
    state = played.value.state
  }
  if (!refill) state = Object.assign({ refill }, state)
  settle()
  const made = waves.flatMap((wave) => wave.made.flatMap(({ tile }) => tile.special ?? []))
  return { state, waves, made }
}

/** New gems can match with a gem that a later wave needed, so that less comes of a swap than was in sight. */
export function isUpsetByRefill(moment: Moment, line: readonly Move[]): boolean {
  if (line[0]?.kind !== 'swap') return false
  const [seen, real] = [false, true].map((refill) => aftermath(moment, line, refill))
  if (!seen || !real) return false
  return (
    real.state.score < seen.state.score ||
    real.waves.length < seen.waves.length ||
    without(seen.made, real.made).length > 0 ||
    (isWon(seen.state) && !isWon(real.state))
  )
}
