import { type Session, type SharedGame, Timeline } from 'gemfall-core/internal/game'
import { printable } from '../output.ts'

/** Another game of the same deal, kept level move for move. */
export class Race {
  readonly #name: string
  readonly #timeline: Timeline

  constructor({ name, replay }: SharedGame) {
    this.#name = printable(name) || 'Your rival'
    this.#timeline = Timeline.of(replay)
  }

  /** Once the player's game is over, the rival's last moves count too. */
  describe({ state, moveCount }: Session): string {
    const { score } = this.#timeline.stateBefore(state.over ? Infinity : moveCount)
    const lead = state.score - score
    const [ahead, behind] = state.over ? ['win', 'lose'] : ['lead', 'trail']
    const standing = lead === 0 ? 'level' : `you ${lead > 0 ? ahead : behind} by ${Math.abs(lead)}`
    return `${this.#name}: ${score}, ${standing}`
  }
}
