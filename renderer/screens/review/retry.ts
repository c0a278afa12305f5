import { signal } from '@preact/signals'
import { type Attempt, type Tried, atRest } from 'gemfall-core/internal/engine'
import { modeOf } from 'gemfall-core/internal/game'
import type { Move } from 'gemfall-core/internal/rules'
import { runJob } from '../../engine/workers.ts'
import type { Controls } from '../../play/controls.ts'
import { tellRefusal } from '../../play/refusals.ts'
import { rulesetOf } from '../../play/rulesets/rulesets.ts'
import { StillRound } from './still-round.ts'

export type Stage = Tried | { readonly kind: 'asking' | 'checking' | 'failed' | 'answer' }

/** "Try it": one move of a reviewed game, asked for again and judged. */
export class Retry {
  readonly index: number
  readonly task: Omit<Attempt, 'move' | 'sequel'>
  readonly round: StillRound
  readonly controls: Controls
  readonly stage = signal<Stage>({ kind: 'asking' })
  /** The first swap of a set-up, while the second is awaited. */
  #begun: Move | null = null
  #wasDone = false
  #checking = new AbortController()

  constructor(index: number, task: Retry['task']) {
    const { deal, state, at } = task
    this.index = index
    this.task = { ...task, state: atRest(state) }
    this.round = new StillRound(modeOf(deal), state, at, {
      played: (move, shown) => void this.#check(move, shown),
      refused: tellRefusal,
    })
    this.controls = rulesetOf(deal).controls(this.round)
    this.again()
  }

  get wantsMove(): boolean {
    const { kind } = this.stage.value
    return kind === 'asking' || kind === 'begun'
  }

  /** A move as good as the best has been found, or shown. */
  get isDone(): boolean {
    return ['answer', 'found', 'best', 'right'].includes(this.stage.value.kind)
  }

  /** Now, or before it was tried again. */
  get knowsAnswer(): boolean {
    return this.#wasDone || this.isDone
  }

  again(): void {
    this.#wasDone = this.knowsAnswer
    this.close()
    this.round.offer(this.task.state)
    this.stage.value = { kind: 'asking' }
  }

  showAnswer(): void {
    this.close()
    this.round.show(this.task.state)
    this.stage.value = { kind: 'answer' }
  }

  close(): void {
    this.#checking.abort()
    this.#checking = new AbortController()
    this.#begun = null
    this.round.close()
  }

  async #check(move: Move, shown: Promise<void>): Promise<void> {
    const { signal: stop } = this.#checking
    const moves = this.#begun ? { move: this.#begun, sequel: move } : { move }
    this.stage.value = { kind: 'checking' }
    try {
      const tried = await runJob({ name: 'attempt', input: { ...this.task, ...moves } }, stop)
      if (tried.kind === 'begun') {
        await shown
        stop.throwIfAborted()
        this.#begun = move
        this.round.offerNext()
      }
      this.stage.value = tried
    } catch (error) {
      if (stop.aborted) return
      console.error(error)
      this.stage.value = { kind: 'failed' }
    }
  }
}
