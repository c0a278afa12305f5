import { type Signal, batch, signal } from '@preact/signals'
import { type Lead, Race, type Replay } from 'gemfall-core/internal/game'
import type { State } from 'gemfall-core/internal/rules'
import type { Round } from './round.ts'

/** Another game, kept level with a round. */
export class Ghost {
  readonly state: Signal<State>
  readonly lead: Signal<Lead>

  constructor(replay: Replay, round: Round) {
    const race = new Race(replay)
    const { session } = round
    // A game that is continued may wait, paused, for its first frame.
    this.state = signal(race.beside(session))
    this.lead = signal(race.lead(session))
    const keepLevel = (): number | null =>
      batch(() => {
        const [lead, shown] = [race.lead(session), this.lead.peek()]
        this.state.value = race.beside(session)
        if (JSON.stringify(lead) !== JSON.stringify(shown)) this.lead.value = lead
        return session.state.over ? null : race.due
      })
    round.listen({ events: keepLevel, frame: keepLevel })
  }
}
