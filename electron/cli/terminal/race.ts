import { Race, type Session, type SharedGame } from 'gemfall-core/internal/game'
import { printable } from '../output.ts'
import { describeGoal } from './kinds/arcade.ts'

/** Another game of the same deal, and how the player stands against it. */
export class Rival {
  readonly #name: string
  readonly #race: Race

  constructor({ name, replay }: SharedGame) {
    this.#name = printable(name) || 'Your rival'
    this.#race = new Race(replay)
  }

  describe(session: Session): string {
    const { side, by, points, theirs } = this.#race.lead(session)
    const { score, goals } = this.#race.beside(session)
    const verbs = session.state.over
      ? { ahead: 'win', behind: 'lose' }
      : { ahead: 'lead', behind: 'trail' }
    const margin = by === 'goals' ? 'on the goals' : `by ${Math.abs(points)}`
    const standing = side === 'level' ? side : `you ${verbs[side]} ${margin}`
    const left = goals ? ` (${goals.map(describeGoal).join(', ')})` : ''
    return `${this.#name}: ${score === theirs ? score : `${score} of ${theirs}`}${left}, ${standing}`
  }
}
