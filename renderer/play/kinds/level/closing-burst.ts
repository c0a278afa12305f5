import { type GameEvent, type State, isWon } from 'gemfall-core/internal/rules'
import { sound } from '../../../sound/index.ts'
import { t } from '../../../text/text.ts'
import { announce } from '../../../ui/announce.tsx'
import type { Round } from '../../round.ts'

/** Any faster, and the beams would come more than about three times a second. */
const SPEED = 2

/** The winning move has been played out, and these events are of what follows it. */
export function closesWin(events: readonly GameEvent[], state: State): boolean {
  return isWon(state) && events.some(({ kind }) => ['burst', 'finale', 'over'].includes(kind))
}

/** What follows a win: the moves left over go off, briskly, unless the player would rather not wait. */
export class ClosingBurst {
  readonly #round: Round
  #begun = false

  constructor(round: Round) {
    this.#round = round
    round.listen({
      events: (events) => {
        if (this.#begun || !closesWin(events, round.session.state)) return
        this.#begun = true
        announce(t().journey.met)
        sound.cue('levelWon')
        round.setSpeed(SPEED)
      },
    })
  }

  skip(): void {
    if (!this.#begun || this.#round.session.state.over) return
    sound.stop()
    this.#round.skipToEnd()
  }
}
