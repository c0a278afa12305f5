import { signal } from '@preact/signals'
import type { Cell } from 'gemfall-core/internal/board'
import { findBestGame } from '../../../engine/collapse.ts'
import { keepAwakeFor } from '../../../state/awake.ts'
import { playAloud } from '../../aloud.ts'
import { lightGroup } from '../../controls.ts'
import type { Demonstration } from '../../demonstration.ts'
import { Round } from '../../round.ts'
import { playScript } from '../../sources.ts'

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
    this.round = Round.of({ ...session.replay(), end: Math.max(1, session.time) })
    void findBestGame(session.deal, session.state, THINK_SECONDS, this.#stop.signal).then(
      ({ moves }) => {
        if (!this.#stop.signal.aborted) this.#play(moves)
      },
    )
  }

  close(): void {
    this.#stop.abort()
    this.round.close()
  }

  #play(cells: readonly Cell[]): void {
    const { round } = this
    const picks = cells.map((cell) => ({ kind: 'pick', cell }) as const)
    this.phase.value = 'playing'
    playAloud(round)
    this.#stop.signal.addEventListener('abort', keepAwakeFor(round.state))
    round.setSpeed(Math.min(MAX_SPEED, Math.max(1, picks.length / UNHURRIED_MOVES)))
    round.listen({ over: () => (this.phase.value = 'done') })
    void playScript(round, picks, POINT_MS, (move) => lightGroup(round, move))
  }
}
