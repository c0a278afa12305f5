import { Rng } from '../base/rng.ts'
import { newDeal } from '../game/deal.ts'
import { Session } from '../game/session.ts'
import type { GameEvent } from '../rules/events.ts'
import type { State } from '../rules/mode.ts'
import { MODES } from '../rules/modes/registry.ts'
import type { Move } from '../rules/move.ts'
import { eagerMove, valueOf } from './play.ts'

/** Its clock starts again. */
const rested = (state: State): State =>
  Object.assign({}, state, { restAt: state.board.tiles.map(() => 0) })

/** The still board before each swap of a duel that is played at random, but never misses a pair. */
export function momentsOf(seed: number): State[] {
  const session = new Session(newDeal('duel', seed))
  const rng = new Rng(seed)
  const moments: State[] = []
  for (let next = eagerMove(session, rng); next; next = eagerMove(session, rng)) {
    moments.push(session.state)
    valueOf(session.play(next))
    session.settle()
  }
  return moments
}

export function swapsIn(state: State): readonly Move[] {
  return state.over ? [] : MODES.duel.moves(rested(state), 0)
}

/** By the rules themselves, until the board is still. */
export function afterSwap(from: State, move: Move): { state: State; events: GameEvent[] } {
  let { state } = valueOf(MODES.duel.play(rested(from), move, 0))
  const events: GameEvent[] = []
  while (state.due !== null) {
    const step = MODES.duel.tick(state)
    state = step.state
    events.push(...step.events)
  }
  return { state, events }
}

/** The same to look at, but with other gems to come after those in sight. */
export function withOtherFuture(state: State, rng: number): State {
  return Object.assign({}, state, { rng })
}
