import { isWon } from '../rules/goals.ts'
import type { State } from '../rules/mode.ts'
import type { Replay } from './replay.ts'
import { Session } from './session.ts'

/** How a player stands against another game. When their own is over, it is the verdict. */
export interface Lead {
  readonly side: 'ahead' | 'level' | 'behind'
  /** Meeting the goals beats any score that does not. */
  readonly by: 'goals' | 'points'
  /** The player's score, less `theirs`. */
  readonly points: number
  readonly theirs: number
}

type Playing = Pick<Session, 'state' | 'time' | 'moveCount'>

export function leadOver(own: State, other: State): Lead {
  const goals = Number(isWon(own)) - Number(isWon(other))
  const points = own.score - other.score
  const margin = goals || points
  const side = margin === 0 ? 'level' : margin > 0 ? 'ahead' : 'behind'
  return { side, by: goals === 0 ? 'points' : 'goals', points, theirs: other.score }
}

/** Another game of the same deal, played alongside: second for second if timed, else move for move. */
export class Race {
  readonly #replay: Replay
  #session: Session
  #end: State | undefined

  constructor(replay: Replay) {
    this.#replay = replay
    this.#session = new Session(replay.deal)
  }

  get end(): State {
    return (this.#end ??= Session.resume(this.#replay).state)
  }

  /** The other game at the player's second or move. Once theirs is over, so is this. */
  beside({ state, time, moveCount }: Playing): State {
    if (state.over) return this.end
    const { deal, moves, end } = this.#replay
    const timed = deal.options.seconds !== null
    if (!timed && this.#session.moveCount > moveCount) this.#session = new Session(deal)
    const session = this.#session
    let next = moves[session.moveCount]
    while (next && (timed ? next.at <= time : session.moveCount < moveCount)) {
      session.advance(next.at)
      if (!session.play(next.move).ok) break
      next = moves[session.moveCount]
    }
    session.advance(timed ? Math.min(time, end) : (next?.at ?? end))
    return session.state
  }

  /** In a timed game, when what `beside` gave last will change by itself. */
  get due(): number | null {
    const { deal, moves, end } = this.#replay
    const { state, time, moveCount } = this.#session
    if (deal.options.seconds === null || state.over || time >= end) return null
    return Math.min(moves[moveCount]?.at ?? end, state.due ?? end)
  }

  /**
   * Only a running clock makes two games end together. Without one the other may last longer or
   * save its points for the end, so the lead is over its final state, which is what decides.
   */
  lead(own: Playing): Lead {
    const { seconds } = this.#replay.deal.options
    const running = seconds !== null && own.time < seconds * 1000
    return leadOver(own.state, running ? this.beside(own) : this.end)
  }

  /** For a game that has ended, by itself or by End game. */
  verdict(own: Replay): Lead {
    return leadOver(Session.resume(own).state, this.end)
  }
}
