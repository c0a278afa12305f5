import { type Signal, signal } from '@preact/signals'
import { type Replay, Session } from 'gemfall-core/internal/game'
import type { State } from 'gemfall-core/internal/rules'
import type { Round } from './round.ts'

/** Another game, kept level with a round: second for second if timed, else move for move. */
export class Ghost {
  readonly state: Signal<State>
  readonly #replay: Replay
  #session: Session

  constructor(replay: Replay, round: Round) {
    this.#replay = replay
    this.#session = new Session(replay.deal)
    this.state = signal(this.#session.state)
    // A game that is continued may wait, paused, for its first frame.
    if (replay.deal.options.seconds === null) {
      // Once the round is over, the other game's last moves are shown too.
      const { session } = round
      const keepLevel = (): void => this.#toMove(session.state.over ? Infinity : session.moveCount)
      keepLevel()
      round.listen({ events: keepLevel })
    } else {
      this.#toTime(round.session.time)
      round.listen({ frame: (time) => this.#toTime(time) })
    }
  }

  #playWhile(wanted: (at: number) => boolean): void {
    const session = this.#session
    for (
      let next = this.#replay.moves[session.moveCount];
      next && wanted(next.at);
      next = this.#replay.moves[session.moveCount]
    ) {
      session.advance(next.at)
      if (!session.play(next.move).ok) return
    }
  }

  /** Gives the time of its next change. */
  #toTime(time: number): number | null {
    const { moves, end } = this.#replay
    const session = this.#session
    this.#playWhile((at) => at <= time)
    session.advance(Math.min(time, end))
    this.state.value = session.state
    return time >= end
      ? null
      : Math.min(moves[session.moveCount]?.at ?? end, session.state.due ?? end)
  }

  #toMove(count: number): void {
    if (this.#session.moveCount > count) this.#session = new Session(this.#replay.deal)
    const session = this.#session
    this.#playWhile(() => session.moveCount < count)
    session.advance(this.#replay.moves[session.moveCount]?.at ?? this.#replay.end)
    this.state.value = session.state
  }
}
