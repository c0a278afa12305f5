import { isDecided } from '../rules/goals.ts'
import { waitsForRest } from '../rules/match/state.ts'
import { type State, settledState } from '../rules/mode.ts'
import type { Replay } from './replay.ts'
import type { Session } from './session.ts'

/** Where no swap is taken while a chain runs, the state that it leads to is certain. */
export function foreseenState({ mode, state }: Session): State {
  return waitsForRest(state) ? settledState(mode, state) : state
}

/** No move can change the result any more, though tiles may still be falling. */
export function hasBeenDecided(session: Session): boolean {
  const { deal, time } = session
  const { seconds } = deal.options
  const state = foreseenState(session)
  return state.over || isDecided(state) || (seconds !== null && time >= seconds * 1000)
}

/** Runs a game that has been decided on to its end. Gives `null` for any other. */
export function playedOut(session: Session): Replay | null {
  if (!hasBeenDecided(session)) return null
  while (!session.state.over && session.state.due !== null) session.advance(session.state.due)
  return session.replay()
}
