import { signal } from '@preact/signals'
import type { Cell } from 'gemfall-core/internal/board'
import { findBestGame } from '../../../engine/collapse.ts'
import { sound } from '../../../sound/index.ts'
import type { Demonstration } from '../../demonstration.ts'
import { Round } from '../../round.ts'
import { lightGroup } from './controls.ts'

const THINK_SECONDS = 1.2
/** A group is lit for this long before it is picked. */
const POINT_MS = 200
/** A game of more moves than this is played faster, up to `MAX_SPEED` times. */
const UNHURRIED_MOVES = 50
const MAX_SPEED = 4

export class PickDemonstration implements Demonstration {
  readonly phase = signal<'thinking' | 'playing' | 'done'>('thinking')
  readonly round: Round
  readonly #stop = new AbortController()

  constructor(source: Round) {
    const { session } = source
    this.round = new Round({ ...session.replay(), end: Math.max(1, session.time) }, false)
    void findBestGame(session.deal, session.state, THINK_SECONDS, this.#stop.signal).then(
      ({ moves }) => {
        if (!this.#stop.signal.aborted) this.#play([...moves])
      },
    )
  }

  close(): void {
    this.#stop.abort()
    this.round.close()
  }

  #play(moves: Cell[]): void {
    const { round } = this
    let pickAt: number | null = null
    this.phase.value = 'playing'
    round.setSpeed(Math.min(MAX_SPEED, Math.max(1, moves.length / UNHURRIED_MOVES)))
    round.listen({
      events: (events, time) => sound.events(events, time, round.view.size),
      over: () => (this.phase.value = 'done'),
      frame(time) {
        const [next] = moves
        if (!next) return null
        if (time < round.view.scene.movingUntil) return round.view.scene.movingUntil
        pickAt ??= time + POINT_MS
        lightGroup(round, next)
        if (time < pickAt) return pickAt
        pickAt = null
        moves.shift()
        lightGroup(round, null)
        round.play({ kind: 'pick', cell: next })
        return time
      },
    })
    round.wake()
  }
}
