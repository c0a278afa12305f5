import { isWon } from 'gemfall-core/internal/rules'
import { sound } from '../../../sound/index.ts'
import { t } from '../../../text/text.ts'
import { announce } from '../../../ui/announce.tsx'
import type { Banners } from '../../banners.ts'
import type { Round } from '../../round.ts'

/** Any faster, and the beams would come more than about three times a second. */
const SPEED = 2

/** What follows a win: the moves left over go off, briskly, unless the player would rather not wait. */
export class ClosingBurst {
  readonly #round: Round
  #begun = false

  constructor(round: Round, banners: Banners) {
    this.#round = round
    round.listen({
      events: (events) => {
        const closing = events.some(({ kind }) => ['burst', 'finale', 'over'].includes(kind))
        if (this.#begun || !closing || !isWon(round.session.state)) return
        this.#begun = true
        banners.show(t().journey.met, 'top')
        announce(t().journey.met)
        sound.cue('medal')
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
